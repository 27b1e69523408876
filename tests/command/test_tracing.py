"""Under `run`, debuggers and coverage tools see the lines that they would have seen."""

import itertools
import re
import sys

import pytest
from conftest import ROOT, behaviour, command, python

TRACER = """
import sys

def show_lines(frame, event, argument):
    if event == "line":
        print(frame.f_lineno)
    return show_lines

sys.settrace(show_lines)
for value in range(3):
    f(value)
"""
FUNCTIONS = {
    "for": "for x in range(n):\n  n = x\n return n",
    "for with break": "for x in range(n):\n  if x:\n   break\n return n",
    "for with else": "for x in range(n):\n  n = x\n else:\n  n = 0\n return n",
    "for with a jump after a semicolon": "for x in range(n):\n  n = x; break\n return n",
    "unpacking": "for a, b in [(n, n)] * n:\n  n = a\n return n",
    "try with else": "try:\n  1 / n\n except Exception:\n  pass\n else:\n  n = 0\n return n",
    "assert": "assert n >= 0\n return n",
    "while": "while n and n > 0:\n  n -= 1\n return n",
    "match": "match n + 1:\n  case 1:\n   n = 0\n  case other:\n   n = other\n return n",
    "wildcard": "match n:\n  case 1:\n   n = 0\n  case _:\n   n = 1\n return n",
    "return from a loop": "for x in range(n):\n  return x",
    "many cases": "match [n]:\n"
    + "".join(f"  case [{k}] if n < 2:\n   n = 0\n" for k in range(8))
    + " return n",
}
# Every rule has something to do here, and each construct takes only some of its ways.
EVERY_RULE = """
import asyncio, contextlib
from os import sep

def twice(function):
    return lambda *arguments: [function(*arguments) for _ in "ab"]

@twice
def classify(value):
    match value:
        case 0 | None:
            kind = "nothing"
        case [first, *_] if first is not None and 0 < first < 9:
            kind = f"starts with {first!r}"
        case {"key": key}:
            kind = -key
        case str() | bytes():
            if value in ("", b""):
                kind = "empty"
        case [_, _]:
            kind = "pair"
        case float(number) if not number:
            kind = "zero"
        case _:
            kind = "other"
    return locals().get("kind")

def first(rows):
    for index, row in enumerate(row or [0] for row in rows):
        if (size := len(row)) > 1:
            return row[index] if size else None
        elif row[0] and sep:
            break
    else:
        assert not rows or rows[0] == []

def fail(rows):
    for row in rows:
        with contextlib.suppress(KeyError), contextlib.nullcontext() as nothing:
            row += {1: 1 / row}[nothing]

def attempt(rows):
    try:
        if rows:
            fail(rows)
    except ZeroDivisionError:
        return
    else:
        while rows and rows.pop():
            if len(rows) == 5:
                break
        else:
            del rows[:]

async def count():
    yield 1

async def follow():
    async for number in count():
        if number:
            return

print([classify(value) for value in (0, [1], "a", [None, 1], 2.0)])
print(first([[1, 2]]), first([[]]), attempt([]), attempt([1, 0]), attempt([1]))
asyncio.run(follow())
"""
STAR = """
try:
    raise ExceptionGroup("", [KeyError()])
except* KeyError as group:
    if not group.exceptions:
        print("none")
except* ValueError:
    print("other")
"""
PROGRAM = EVERY_RULE + STAR * (sys.version_info >= (3, 11))
# CPython 3.10 stops at the last line of a `case` even when that does not run.
TEXT = repr("a" if sys.version_info >= (3, 11) else "")


def check(project, source):
    project({"program.py": source})
    expected, result = python("program.py"), command("run", "program.py")
    assert expected.stdout, expected.stderr
    assert behaviour(result) == behaviour(expected), result.stderr


@pytest.mark.parametrize("name", FUNCTIONS)
def test_line_events(project, name):
    check(project, f"def f(n):\n {FUNCTIONS[name]}\n{TRACER}")


@pytest.mark.parametrize("select", ["expressions,statements", "expressions", "statements"])
def test_coverage_reports_the_same_lines_and_branches(project, monkeypatch, select):
    pytest.importorskip("coverage")
    monkeypatch.syspath_prepend(ROOT)
    from conformance.coverage import differences, of_program

    native, rewritten = of_program(project({"a.py": PROGRAM}) / "a.py", select)
    assert len(native["a.py"]["missing_branches"]) > 5 < len(native["a.py"]["executed_branches"])
    assert list(differences(native, rewritten)) == []
    assert list(differences(native, {})) != []


@pytest.mark.parametrize(
    ("mode", "calls"),
    [
        ("run", f"classify({TEXT}); first([[1, 2]]); attempt([1, 0])"),
        ("explain --output=report", f"classify({TEXT}); classify([1]); classify(2.0)"),
    ],
)
def test_pdb_steps_through_the_same_statements(project, mode, calls):
    project({"a.py": f"{PROGRAM}breakpoint()\n{calls}\n"})

    def stops(result):
        lines = re.findall(r"> \S*a\.py\((\d+)\)(\w+)\(\)\n", result.stdout)
        return [stop for stop, _ in itertools.groupby(lines)]

    steps = "step\n" * 400 + "continue\n"
    expected = stops(python("a.py", input=steps))
    assert len(expected) > 30
    assert stops(command(*mode.split(), "a.py", input=steps)) == expected


def test_a_frame_that_an_exception_leaves_through_a_loop_has_a_line(project):
    source = """
        import sys

        def items():
            try:
                yield 0
            finally:
                print("closed", sys._getframe(1).f_lineno is None)

        def f():
            for x in items():
                1 / x

        try:
            f()
        except ZeroDivisionError as error:
            print(error.__traceback__.tb_next.tb_frame.f_lineno is None)
    """
    check(project, source)


@pytest.mark.parametrize("select", ["chain", "comparison"])
def test_a_traceback_points_at_the_whole_of_a_chain(project, select):
    project({"program.py": "print(0 < 1\n  < 2 < None)"})
    assert command("run", "--select", select, "program.py").stderr == python("program.py").stderr


def test_static_attributes(project):
    source = """
        class Point:
            def move(self, other):
                self.x, self.__y = other.z = 1, 2
                self.count += 1
        print(sorted(getattr(Point, "__static_attributes__", ())))
    """
    check(project, source)


def test_a_method_that_ends_by_setting_an_attribute_returns_from_that_line(project):
    source = """
        import sys

        class Point:
            def __init__(self):
                self.x = 0

        sys.setprofile(lambda frame, event, _: event == "return" and print(frame.f_lineno))
        Point()
        sys.setprofile(None)
    """
    check(project, source)


def test_a_module_may_ask_each_of_its_globals_for_its_module(project):
    source = """
        def defined_here():
            names = [name for name in globals() if not name.startswith("__")]
            return [name for name in names if globals()[name].__module__ == __name__]
        print(defined_here())
    """
    check(project, source)
