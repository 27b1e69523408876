"""Under `run`, debuggers and coverage tools see the lines that they would have seen."""

import sys

import pytest
from conftest import behaviour, command, python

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
}


def check(project, source):
    project({"program.py": source})
    expected, result = python("program.py"), command("run", "program.py")
    assert expected.stdout, expected.stderr
    assert behaviour(result) == behaviour(expected), result.stderr


@pytest.mark.parametrize("name", FUNCTIONS)
def test_line_events(project, name):
    if "break" in FUNCTIONS[name] and sys.version_info >= (3, 14):
        pytest.skip("CPython itself gives no event for the `return` after this loop runs out")
    check(project, f"def f(n):\n {FUNCTIONS[name]}\n{TRACER}")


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
