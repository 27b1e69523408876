"""`unsugar explain`: what it shows, where it writes, and how it ends."""

import json
import os
import sys

import pytest
from conftest import ROOT, behaviour, case_id, cases, command, python
from explaining import run_script, sources, steps

pytestmark = pytest.mark.usefixtures("project")

SCRIPT = """
    class Money:
        def __add__(self, other): return 0
    n = 1
    n + n; "-" * n; [n][0]
    n in [1]
    Money() + n
    n + 0.5
    try: n / 0
    except ZeroDivisionError: pass
"""


@pytest.mark.parametrize(
    "flags, shown",
    [
        ([], ["n in [1]", "Money() + n", "n + 0.5", "n / 0"]),
        (["--all"], ["n + n", '"-" * n', "[n][0]", "n in [1]", "Money() + n", "n + 0.5", "n / 0"]),
        (["--line", "4"], ["n + n", '"-" * n', "[n][0]"]),
        (["--line", "5,7"], ["n in [1]", "n + 0.5"]),
        (["--select", "subscript"], ["[n][0]"]),
        (["--ignore", "binary"], ["n in [1]"]),
    ],
)
def test_what_is_shown(flags, shown):
    _, report = run_script(SCRIPT, *flags)
    assert sources(report) == shown


def test_what_is_hidden_is_counted():
    script = """
        class Point:
            def __init__(self): self.x = 1.5
            @property
            def y(self): return 2
        point, row = Point(), [1, 2]
        for n in range(4):
            if point.x * 2.0 < point.y: pass
            if n < 2 or 0 < n <= 2: row[n] += n + 0.5 > n
            found = n == 2
            if found: print(row[-1] // 2, "a" + "b" * n == "ab")
            try: row[n], 1 % n
            except (IndexError, ZeroDivisionError): pass
            if n == 1: row += [3]
    """
    result, report = run_script(script)
    whole_result, whole = run_script(script, "--all")
    shown, every = (sum(it["count"] for it in each["operations"]) for each in (report, whole))
    assert behaviour(result) == behaviour(whole_result) == behaviour(python("main.py"))
    assert (result.returncode, whole["hidden"]) == (0, 0)
    assert report["hidden"] == every - shown > 20


def test_code_on_the_command_line_is_shown_whole():
    report = json.loads(command("explain", "--format=json", "-c", "n = 1; n + n").stdout)
    assert sources(report) == ["n + n"]


def test_the_json_of_the_example():
    result = command("explain", "--format=json", "examples/deck.py", cwd=ROOT)
    printed, text = result.stdout.splitlines()
    report = json.loads(text)
    (operation,) = report["operations"]
    assert (printed, report["version"]) == ("True", 1)
    assert (
        operation.items()
        >= {
            "file": "examples/deck.py",
            "line": 7,
            "column": 7,
            "rule": "membership",
            "source": '"K" in deck',
            "unravelled": 'operator.contains(deck, "K")',
            "opcodes": ["CONTAINS_OP"],
            "count": 1,
            "result": "True",
        }.items()
    )
    assert [(it["method"], it["owner"]) for it in steps(operation, "lookup")][:3] == [
        ("__contains__", None),
        ("__iter__", None),
        ("__getitem__", "Deck"),
    ]


def test_columns_count_characters():
    _, report = run_script('"é🂡"; 1 in []')
    assert report["operations"][0]["column"] == 7


@pytest.mark.parametrize(
    "saved",
    [
        "x = 'é'\r\nx in [\r\n]\r\n".encode(),
        "x = 'é'\nx in [\n]".encode("utf-8-sig"),
        "x = 'é'\rx in [\r]\r".encode(),
    ],
)
def test_a_file_is_explained_however_it_was_saved(project, saved):
    project({"main.py": "x = 'é'\nx in [\n]\n"})
    clean = command("explain", "main.py").stdout
    project({"main.py": saved})
    assert command("explain", "main.py").stdout == clean
    assert "main.py:2  x in []  →  False" in clean


def test_a_program_that_raises_is_explained():
    result, report = run_script("1 in [1]\nraise KeyError('k')")
    assert (result.returncode, sources(report)) == (1, ["1 in [1]"])
    assert report["error"] == {"type": "KeyError", "message": "'k'"}
    assert result.stderr == python("main.py").stderr


def test_the_report_comes_last_and_the_status_is_the_programs(project):
    project(
        {
            "main.py": """
        import atexit, io, sys
        atexit.register(lambda: print(1 in [], file=sys.__stdout__))
        sys.stdout = io.StringIO()
        sys.exit(7)
    """
        }
    )
    result = command("explain", "main.py")
    assert result.returncode == 7
    assert result.stdout.startswith("False\n\nmain.py:2  1 in []  →  False\n")


def test_a_module_and_the_packages_that_are_included(project):
    project({"main.py": "import shop, other\n0 in []", "shop.py": "1 in []", "other.py": "2 in []"})
    result = command("explain", "--format=json", "--include=shop", "-m", "main")
    places = [(it["file"], it["source"]) for it in json.loads(result.stdout)["operations"]]
    assert places == [("shop.py", "1 in []"), ("main.py", "0 in []")]


@pytest.mark.parametrize("output", ["main.py", "missing/report.txt"])
def test_an_output_that_cannot_be_written_stops_it_before_it_runs(project, output):
    root = project({"main.py": "print('ran')"})
    result = command("explain", "--output", output, "main.py")
    assert behaviour(result) == ("", 2)
    assert "cannot write the report" in result.stderr
    assert (root / "main.py").read_text() == "print('ran')"


def test_invalid_source_fails_as_in_python_and_has_no_report(project):
    project({"main.py": "1 in"})
    result, natively = command("explain", "main.py"), python("main.py")
    assert (behaviour(result), result.stderr) == (behaviour(natively), natively.stderr)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_writes_no_report():
    result = command("explain", "-c", "import os\n1 in []\nif os.fork(): os.wait()")
    assert result.stdout.count("1 in []  →") == 1


def in_terminal(**environment):
    pty = pytest.importorskip("pty")
    import subprocess

    ours, theirs = pty.openpty()
    inherited = {name: it for name, it in os.environ.items() if "COLOR" not in name}
    arguments = [sys.executable, "-m", "unsugar", "explain", "-c", "1 in []"]
    subprocess.run(arguments, stdout=theirs, env={**inherited, "TERM": "xterm", **environment})
    os.close(theirs)
    with open(ours, "rb", buffering=0) as terminal:
        return terminal.read(4096).decode()


def test_colour_follows_the_terminal():
    assert "\x1b[" in in_terminal()
    for plain in in_terminal(NO_COLOR="1"), command("explain", "-c", "1 in []").stdout:
        assert "1 in []  →  False" in plain
        assert "\x1b" not in plain


def test_the_programs_text_cannot_drive_the_terminal():
    code = "class A:\n def __contains__(s, x): raise OSError('\\x1b[2J\\nx')\n'\x1b\u202e' in A()"
    shown = command("explain", "-c", code).stdout
    assert "OSError: \\u{1b}[2J\\nx" in shown
    assert not {"\x1b", "\u202e"} & set(shown)


@pytest.mark.parametrize(
    "path", cases("membership", "expressions", "statements", "observers", "reported"), ids=case_id
)
def test_a_program_behaves_the_same_when_explained(path, tmp_path):
    page = tmp_path / "report.html"
    result = command("explain", "--all", "--format=html", "--output", page, path)
    assert behaviour(result) == behaviour(python(path)), result.stderr
    assert "the whole file is left as written" not in result.stderr
    assert page.read_bytes().endswith(b"</html>\n")
