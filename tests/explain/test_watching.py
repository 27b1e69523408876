"""How a recording tells objects apart, and sees what built-in code calls back."""

import re
import sys

import pytest
from conftest import behaviour, python
from explaining import calls, run_script, steps

pytestmark = pytest.mark.usefixtures("project")

MISSED = "it may have called Python functions that could not be seen"


def notes(operation):
    return [step.get("note") for step in steps(operation)]


def numbers_shown(source, **options):
    """The number of the item in each membership test."""
    result, report = run_script(source, "--all", "--select=membership", **options)
    assert result.returncode == 0, result.stderr
    return [int(re.search(r"#(\d+)", it["operands"][1])[1]) for it in report["operations"]]


@pytest.mark.parametrize(
    "definition",
    [
        "A = object",
        "class A: pass",
        "class A: __slots__ = ()",
        "class A: __slots__ = ('__weakref__',)",
        "class A(list): pass",
        "class A(int): pass",
    ],
)
def test_no_number_is_handed_on(definition):
    source = f"{definition}\na = A()\na in ()\n" + "A() in ()\n" * 3 + "a in ()"
    assert numbers_shown(source) == [1, 2, 3, 4, 1]


@pytest.mark.parametrize(
    "upheaval, env",
    [
        ("tracemalloc.stop()", {"PYTHONTRACEMALLOC": "1"}),
        ("tracemalloc.stop(); tracemalloc.start()", {"PYTHONTRACEMALLOC": "1"}),
        ("tracemalloc.start()", {}),
        ("tracemalloc.start(); tracemalloc.stop()", {"PYTHONMALLOC": "debug"}),
    ],
)
def test_no_number_is_handed_on_when_the_allocator_changes(upheaval, env):
    source = f"import tracemalloc\nclass A: pass\nA() in ()\n{upheaval}\n"
    source += "a = A()\na in ()\n" + "A() in ()\n" * 3 + "a in ()"
    assert numbers_shown(source, env=env) == [1, 2, 3, 4, 5, 2]


@pytest.mark.skipif(sys.version_info < (3, 13), reason="needs _interpreters")
def test_an_interpreter_with_its_own_gil_frees_objects_meanwhile():
    source = """
        import _interpreters, threading
        class A: pass
        churn = "for n in range(300_000): [object() for _ in 'abc']"
        thread = threading.Thread(target=_interpreters.exec, args=[_interpreters.create(), churn])
        a = A()
        a in ()
        thread.start()
        while thread.is_alive():
            for each in [A() for _ in range(500)]:
                each in ()
        a in ()
    """
    first, *_, last = numbers_shown(source)
    assert first == last


KEY = """
        class Key:
            def __hash__(self): return 0
            def __eq__(self, other): return True
        print(Key() in {Key()})
"""


def test_callbacks_show_with_their_arguments():
    (test,) = run_script(KEY, "--select=membership")[1]["operations"]
    assert calls(test) == [
        ("set.__contains__", "True"),
        ("Key.__hash__", "0"),
        ("Key.__eq__", "True"),
    ]
    assert steps(test, "call")[-1]["operands"] == ["<Key #1>", "<Key #2>"]
    assert MISSED not in notes(test)


def test_a_report_says_when_callbacks_cannot_be_seen():
    result, report = run_script(KEY, "--select=membership", env={"UNSUGAR_NO_LAYOUTS": "1"})
    assert result.stdout == "True\n"
    assert MISSED in notes(report["operations"][0])


WAITING = """
    import queue, sys, threading, time
    sys.setrecursionlimit(10**6)
    jobs = queue.SimpleQueue()
    def depth(n):
        return n and depth(n - 1) + 1
    def consume():
        for job in map(lambda job: job, iter(jobs.get, None)):
            break
    thread = threading.Thread(target=consume)
    thread.start()
    time.sleep(0.2)
    try:
        print(depth({depth}))
    finally:
        jobs.put(1)
"""


@pytest.mark.parametrize("depth", [10, 20_000 if sys.version_info >= (3, 11) else 5_000])
def test_a_waiting_thread_does_not_limit_anothers_recursion(depth):
    result, report = run_script(WAITING.format(depth=depth), "--all")
    assert behaviour(result) == behaviour(python("main.py")) == (f"{depth}\n", 0)
    (loop,) = (it for it in report["operations"] if it["rule"] == "for")
    assert "<lambda>" in [step["method"] for step in steps(loop, "call")]
    assert (MISSED in notes(loop)) == (depth > 10)
