"""Recording changes nothing and the report arrives, under `explain` and `why` alike."""

import os
import signal
import sys

import pytest
from conftest import behaviour, command, posix_only, python

pytestmark = pytest.mark.parametrize("recorder", ["explain", "why"])

ASKED = "\nprint(2 in [1, 2])"
PROGRAMS = {
    "a signal arrives within an operation": """
import _thread, signal
try:
    for _ in map(_thread.interrupt_main, [signal.SIGINT]):
        pass
    for _ in range(1000):
        pass
except KeyboardInterrupt:
    print("interrupted")""",
    "a signal's handler raises within an operation": """
import _thread, signal
def give_up(*_): raise TimeoutError
signal.signal(signal.SIGINT, give_up)
try:
    for _ in zip(map(_thread.interrupt_main, [signal.SIGINT]), [range(3)]):
        pass
    for _ in range(1000):
        pass
except TimeoutError:
    print("timed out")""",
    "a set and a dict are drained": """
numbers, table = set(range(200_000)), dict.fromkeys(range(200_000))
for n in range(200_000):
    if n in numbers and n in table:
        numbers.remove(n), table.pop(n)""",
    "values are huge": """
giant = 1 << 2_000_000
print(5 in range(giant), giant in [slice(giant), OSError(giant)], not range(giant))""",
    "exceptions cannot be worded": """
giant = 1 << 40_000
for error in [
    OSError(giant, giant), OSError(2, giant), OSError(2, "lost", giant), SyntaxError(giant),
    UnicodeEncodeError("ascii", "é", -1, 0, "odd"),
    UnicodeDecodeError("ascii", b"", -2**30, 1 - 2**30, ""),
]:
    try:
        print(error in [error, 1.5])
        raise error
    except type(error):
        print("caught")""",
    "an object has no dict yet": """
from functools import partial
inner = partial(max, 1)
print(inner in [inner], partial(inner, 2).args)""",
    "a thread waits while another recurses": """
import queue, sys, threading
sys.setrecursionlimit(10**5)
jobs = queue.SimpleQueue()
threading.Thread(target=lambda: [job for job in iter(jobs.get, None)]).start()
def depth(n): return n and depth(n - 1) + 1
print(depth(20_000 if sys.version_info >= (3, 11) else 500))
jobs.put(None)""",
    "stdout is detached": "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())",
    "stdout is replaced": "import io, sys\nsys.stdout = io.StringIO()",
    "stdout is deleted": "import sys\n2 in [1, 2]\ndel sys.stdout",
    "modules have standard names": "import dis, json, opcode, textwrap",
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_program_is_as_it_was_and_the_report_follows(project, recorder, name):
    project(dict.fromkeys(["dis.py", "json.py", "opcode.py", "textwrap.py"], "mine = True"))
    project({"main.py": PROGRAMS[name] + ASKED})
    line = (PROGRAMS[name].lstrip() + ASKED).count("\n") + 1 - ("deleted" in name) * 2
    buffered = {"PYTHONUNBUFFERED": ""}
    plain = python("main.py", env=buffered)
    result = command(recorder, f"--line={line}", "main.py", env=buffered, timeout=120)
    assert result.returncode == plain.returncode
    assert result.stdout.startswith(plain.stdout)
    assert "2 in [1, 2]" in result.stdout.removeprefix(plain.stdout)


def test_bytes_in_an_exception_do_not_warn(recorder):
    source = "error = OSError(2, b'lost')\nprint(error in [error])"
    result = python("-bb", "-m", "unsugar", recorder, "-c", source)
    assert (result.stdout[:5], result.stderr, result.returncode) == ("True\n", "", 0)


@posix_only
def test_an_interrupt_ends_it_by_the_signal(recorder):
    result = command(recorder, "-c", "1 in [1]\nraise KeyboardInterrupt")
    assert result.returncode == -signal.SIGINT
    assert "KeyboardInterrupt" in result.stdout


def test_a_report_replaces_the_file_whole(project, recorder):
    project({"report": "old"})
    with open("report", encoding="utf-8") as before:
        result = command(recorder, "--output=report", "-c", "print(open('report').read() in 'old')")
        assert behaviour(result) == ("True\n", 0)
        assert before.read() == "old" or sys.platform == "win32"
    assert os.listdir() == ["report"] and os.path.getsize("report") > len("old")


def test_a_report_that_cannot_be_written_shows_in_the_status(project, recorder):
    project({})
    result = command(recorder, "--output=report", "-c", "import os; os.mkdir('report')")
    assert result.returncode == 2
    assert "the report was not written" in result.stderr


def test_a_misspelt_package_gets_a_warning(recorder):
    result = command(recorder, "--include=jsno,json", "-c", "1")
    assert result.stderr == "unsugar: warning: --include jsno names nothing that can be imported\n"


def test_a_line_of_another_file(project, recorder):
    project({"main.py": "import shop\n1 in [1]", "shop.py": "\nx = 0\n2 in [2]"})
    shown = command(recorder, "--line=shop.py:2", "main.py").stdout
    assert "shop.py:2  2 in [2]" in shown and "1 in [1]" not in shown
