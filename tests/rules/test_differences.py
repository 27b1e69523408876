"""Pins each row of docs/differences.md: what CPython prints, and what the rewritten text does."""

import itertools
import re
import sys
import textwrap
from collections.abc import Callable, Container
from typing import NamedTuple

import pytest
import unsugar
from conftest import ROOT, behaviour, case_id, cases, command, python


class Difference(NamedTuple):
    program: str
    native: str
    rewritten: str
    versions: range = range(10, 16)
    flags: tuple = ()
    under_run: bool = False


NOISY = """
class Noisy:
    def __bool__(self):
        return False
    def __del__(self):
        print("released")
"""
WATCHING = """
import __main__ as main

class Watching(dict):
    def __missing__(self, name):
        if name.startswith("_or"):
            print("asked")
        raise KeyError(name)

class Meta(type):
    __prepare__ = lambda *_: Watching()

def swap_len():
    import builtins
    builtins.len = lambda _: "swapped"
"""

DIFFERENCES = {
    "Threads switch inside a statement": Difference(
        """
        import sys, threading
        sys.setswitchinterval(1e-6)
        count = added = 0
        def work():
            global count
            for _ in range(50_000):
                count += 1
        while count == added < 10_000_000:
            threads = [threading.Thread(target=work) for _ in range(4)]
            [thread.start() for thread in threads], [thread.join() for thread in threads]
            added += 200_000
        print("kept" if count == added else "lost")
        """,
        "kept",
        "lost",
    ),
    "Isolated interpreters cannot load the runtime": Difference(
        """
        from concurrent.futures import InterpreterPoolExecutor
        def negative(x):
            return -x
        if __name__ == "__main__":
            with InterpreterPoolExecutor(1) as pool:
                print("failed" if pool.submit(negative, 1).exception() else "ran")
        """,
        "ran",
        "failed",
        range(14, 16),
    ),
    "The runtime is a global": Difference(
        """
        def negative(x):
            return -x
        try:
            print("_op" in globals(), "_op" in dir(), type(negative)(negative.__code__, {})(1))
        except NameError:
            print("_op" in globals(), "_op" in dir(), "NameError")
        """,
        "False False -1",
        "True False NameError",
    ),
    "Temporaries can be seen": Difference(
        """
        def look(a, alias=locals):
            return a or ("_or0" in alias(), "_or0" in locals())
        print(look(0))
        """,
        "(False, False)",
        "(True, False)",
    ),
    "A comprehension goes through a copy of the globals": Difference(
        """
        try:
            print(*{globals().setdefault("added", "done") for _ in globals()})
        except RuntimeError:
            print("RuntimeError")
        """,
        "RuntimeError",
        "done",
    ),
    "Generated names avoid only the file's own": Difference(
        """
        globals().update(_or0="mine")
        0 or 1
        print(globals().get("_or0"))
        """,
        "mine",
        "None",
    ),
    "A temporary can disturb an iteration": Difference(
        """
        def namespace():
            return globals()
        name = None
        try:
            for name in namespace():
                pass
            print("done")
        except RuntimeError:
            print("RuntimeError")
        """,
        "done",
        "RuntimeError",
    ),
    "An exception leaves temporaries behind": Difference(
        """
        try:
            0 or 1 / 0
        except ZeroDivisionError:
            print("_or0" in globals())
        """,
        "False",
        "True",
    ),
    "A class's mapping can be asked for a temporary": Difference(
        """
        from watching import Meta
        def make():
            class Watched(metaclass=Meta):
                x = 1 or 2
        make()
        print("made")
        """,
        "made",
        "asked asked made",
    ),
    "Two runs of a class body can share a temporary": Difference(
        """
        type.__prepare__
        def make(depth):
            class Nested(object):
                for smaller in range(depth):
                    make(smaller)
        try:
            print(make(1))
        except NameError:
            print("NameError")
        """,
        "None",
        "NameError",
    ),
    "Two runs of a module can share a temporary": Difference(
        """
        import sys
        def again():
            exec(open(__file__).read(), globals())
        sys.runs = getattr(sys, "runs", 0) + 1
        try:
            for _ in "a":
                if sys.runs == 1:
                    again()
            print("done")
        except NameError:
            print("NameError")
        """,
        "done done",
        "done NameError",
    ),
    "Builtins are taken to stay put": Difference(
        """
        from watching import swap_len
        print(len(swap_len() or "ab"))
        """,
        "2",
        "swapped",
    ),
    "A decorated class can be bound twice": Difference(
        """
        from watching import main
        main.Thing = "earlier"
        @lambda cls: print(getattr(main, "Thing", None))
        class Thing:
            pass
        """,
        "earlier",
        "None",
    ),
    "Operands can be released later": Difference(
        NOISY + "Noisy() or print('right')\n",
        "released right",
        "right released",
    ),
    "A folded constant and a literal can be two objects": Difference(
        """
        def hour():
            return 60 * 60
        literal = 3600
        print(hour() is hour(), hour() is literal)
        """,
        "True True",
        "True False",
    ),
    "A growing string is held twice": Difference(
        """
        import gc, tracemalloc
        def grow(size):
            text = "x" * size
            for _ in range(100):
                text += "y"
            return round(tracemalloc.get_traced_memory()[0] / size)
        tracemalloc.start()
        print(grow(10**7), len(gc.callbacks))
        """,
        "1 0",
        "2 1",
    ),
    "A method call makes a bound method": Difference(
        """
        import gc
        class Thing:
            def method(self, count):
                return count
        def bound():
            return sum(getattr(each, "__func__", 0) is Thing.method for each in gc.get_objects())
        print(Thing().method(bound()))
        """,
        "0",
        "1",
    ),
    "Static attributes are empty": Difference(
        """
        class Point:
            def __init__(self):
                self.x = 0
        print(Point.__static_attributes__)
        """,
        "('x',)",
        "()",
        range(13, 16),
    ),
    "Bytecode and trace events are the output's": Difference(
        """
        def either(a, b):
            return a or b
        print(*either.__code__.co_varnames)
        """,
        "a b",
        "a b _or0",
    ),
    "Renaming a function is audited": Difference(
        """
        import sys
        events = set()
        sys.addaudithook(lambda event, _: events.add(event))
        lambda: 0
        print("events:", *sorted(events))
        """,
        "events:",
        "events: code.__new__ object.__setattr__",
    ),
    "Rewritten text has its own lines": Difference(
        "print((lambda: 0).__code__.co_firstlineno)", "1", "3"
    ),
    "A comprehension can gain a frame": Difference(
        "import sys\nprint(*[sys._getframe().f_code.co_name for _ in 'a'])",
        "<module>",
        "<listcomp>",
        range(12, 16),
    ),
    "A generator expression has no `.0`": Difference(
        "print(*('.0' in locals() for _ in 'a'))", "True", "False"
    ),
    "A traceback can point at another part of a statement": Difference(
        """
        try:
            @id
            class Broken:
                1 / 0
        except ZeroDivisionError as error:
            print(error.__traceback__.tb_lineno)
        """,
        "3",
        "2",
        under_run=True,
    ),
    "Recursion can end sooner": Difference(
        """
        class Chain:
            @property
            def depth(self):
                try:
                    return self.depth + 1
                except RecursionError:
                    return 0
        print(Chain().depth > 700)
        """,
        "True",
        "False",
        range(10, 11),
    ),
    "An interrupt can skip an exit method": Difference(
        """
        import sys
        class Lock:
            held = False
            def __enter__(self):
                Lock.held = True
            def __exit__(self, *details):
                Lock.held = False
        def work():
            with Lock():
                print("body")
        def interrupt(frame, event, argument):
            if frame.f_code.co_name == "work" and event == "line" and Lock.held:
                raise KeyboardInterrupt
            return interrupt
        sys.settrace(interrupt)
        try:
            work()
        except KeyboardInterrupt:
            print(Lock.held)
        """,
        "False",
        "True",
    ),
    "An exception can be handled for longer": Difference(
        NOISY.replace('"released"', "sys.exc_info()[0] is KeyError")
        + "import sys\ntry: raise KeyError\nexcept None or KeyError as e: e = Noisy()",
        "False",
        "True",
    ),
    "A compiler's bugs are not copied": Difference(
        'print(f"{1 != 2 = }")',
        "1 True",
        "1 != 2 = True",
        range(12, 14) if sys.version_info[:3] in [(3, 12, 1), (3, 13, 0)] else range(0),
    ),
    "Two errors name a helper": Difference(
        """
        for _ in "a":
            try:
                @id
                class Thing(a=1, **{"a": 2}):
                    pass
            except TypeError as error:
                print("decorating" in str(error))
            try:
                class Other(a=1, **{"a": 2}, b=0 or 1):
                    pass
            except TypeError as error:
                print("None" in str(error))
        """,
        "False False",
        "True True",
    ),
    "Lowered imports are never lazy": Difference(
        "import colorsys\nimport sys\nprint('colorsys' in sys.modules)",
        "False",
        "True",
        range(15, 16),
        ("-X", "lazy_imports=all"),
    ),
}
LOOPS_IN_TEXT = {
    "An iterator's cleanup sees the exception": Difference(
        """
        import sys
        class Rows:
            __iter__ = __next__ = lambda self: self
            def __del__(self):
                print(sys.exc_info()[0] is KeyError)
        def read():
            for row in Rows():
                del row
                raise KeyError
        try:
            read()
        except KeyError:
            pass
        """,
        "False",
        "True",
    ),
    "An iterator's cleanup sees another line": Difference(
        """
        import inspect
        def rows():
            try:
                yield
            finally:
                print(inspect.stack()[1].code_context[0].split()[0])
        def read():
            for _ in rows():
                return
        read()
        """,
        "return",
        "del",
    ),
    "An interrupt can lose an item": Difference(
        """
        import _thread, signal
        signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
        item = "unbound"
        try:
            for item in map(_thread.interrupt_main, [signal.SIGINT]):
                pass
            print("not interrupted")
        except KeyboardInterrupt:
            print(item)
        """,
        "None",
        "unbound",
    ),
    "Releasing a chain of generators takes frames": Difference(
        """
        import sys
        def hold(inner):
            for item in [inner, inner]:
                del inner, item
                yield
        errors = []
        sys.unraisablehook = errors.append
        chain = None
        for _ in range(2000):
            chain = hold(chain)
            next(chain)
        del chain
        print(bool(errors))
        """,
        "False",
        "True",
        range(13, 16),
    ),
}
DIFFERENCES |= LOOPS_IN_TEXT

LEFT_AS_WRITTEN = {
    "looks at the frame around it": (12, "print([sorted(locals())[:0] for _ in 'a'])"),
    "base of a generic class": (
        12,
        "class A:\n    base = list\n    class B[T](None or base[T]): pass\nprint(A.B.__bases__)",
    ),
    "over the module's globals": (10, "key = 0\nfor key in globals(): pass\nprint('done')"),
    "may make this import lazy": (
        15,
        "__lazy_modules__ = ['colorsys']\nimport colorsys, sys\nprint('colorsys' in sys.modules)",
    ),
}


def without(pattern):
    return lambda output: re.sub(pattern, "", output)


def with_lines_moved(pattern):
    return lambda output: (without(pattern)(output), sorted(re.findall(pattern, output)))


def with_neighbouring_releases_sorted(output):
    runs = itertools.groupby(output.splitlines(), lambda line: line.startswith("  "))
    return [sorted(lines) if are_releases else list(lines) for are_releases, lines in runs]


class Tolerance(NamedTuple):
    """The two outputs differ on these versions, but not once `blur` has been applied to both."""

    versions: Container
    blur: Callable
    error: str = ""


# The cases in edge/ that show one of the differences with every rule on.
EDGE_CASES_THAT_DIFFER = {
    "class_implicit_namespace_entries": Tolerance(
        range(13, 16), without(r"(?<=__firstlineno__ )\d+|'only',")
    ),
    "expression_temporaries_die_promptly": Tolerance(
        range(10, 16), with_lines_moved(r"  del (?:falsy|middle)\n")
    ),
    "operand_lifetime": Tolerance([10], with_neighbouring_releases_sorted),
    "operand_release_order": Tolerance([10, 14], with_neighbouring_releases_sorted),
    "function_code_with_fresh_globals": Tolerance(
        range(10, 16), without(r"(?s)\n.*"), "NameError: name '_op' is not defined"
    ),
    "no_extra_module_globals": Tolerance(range(10, 16), without("'_op', ")),
}


def test_every_documented_difference_is_pinned():
    page = (ROOT / "docs" / "differences.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.*?) \|", page, re.MULTILINE)
    assert [row for row in rows if row != "Difference"] == list(DIFFERENCES)


@pytest.mark.parametrize("name", DIFFERENCES)
def test_difference(name, project):
    difference = DIFFERENCES[name]
    if sys.version_info.minor not in difference.versions:
        pytest.skip("not on this version")
    source = textwrap.dedent(difference.program).lstrip()
    project({"watching.py": WATCHING, "a.py": source, "b.py": unsugar.rewrite(source).encode()})
    rewritten = ["-m", "unsugar", "run", "a.py"] if difference.under_run else ["b.py"]
    for program, expected in (["a.py"], difference.native), (rewritten, difference.rewritten):
        result = python(*difference.flags, *program)
        assert " ".join(result.stdout.split()) == expected, result.stderr


@pytest.mark.parametrize(
    "name",
    [
        *LOOPS_IN_TEXT,
        "Two runs of a module can share a temporary",
        "A folded constant and a literal can be two objects",
    ],
)
def test_difference_that_only_rewritten_text_has(name, project):
    project({"a.py": DIFFERENCES[name].program})
    assert behaviour(command("run", "a.py")) == behaviour(python("a.py"))


def test_dill_sends_the_runtime_only_if_told_to_recurse(project):
    pytest.importorskip("dill")
    source = """
        import dill, subprocess, sys
        def negative(x):
            return -x
        call = [sys.executable, "-c", "import dill, sys; print(dill.load(sys.stdin.buffer)(1))"]
        for recurse in False, True:
            subprocess.run(call, input=dill.dumps(negative, recurse=recurse))
    """
    project({"a.py": source})
    result = command("run", "a.py")
    assert (python("a.py").stdout, result.stdout) == ("-1\n-1\n", "-1\n")
    assert "NameError: name '_op' is not defined" in result.stderr


@pytest.mark.parametrize("why", LEFT_AS_WRITTEN)
def test_what_is_left_as_written_has_a_warning_and_still_works(why):
    since, source = LEFT_AS_WRITTEN[why]
    if sys.version_info.minor < since:
        pytest.skip("not on this version")
    with pytest.warns(unsugar.RewriteWarning, match=why):
        rewritten = unsugar.rewrite(source)
    expected = python("-c", source)
    assert expected.stdout
    assert behaviour(python("-c", rewritten)) == behaviour(expected)


@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")
@pytest.mark.parametrize("path", cases("edge"), ids=case_id)
def test_edge_case(path, project):
    project({path.name: unsugar.rewrite(path.read_bytes()).encode()})
    native, rewritten = python(path), python(path.name)
    assert native.stdout and native.returncode == 0, native.stderr
    tolerance = EDGE_CASES_THAT_DIFFER.get(path.stem)
    if tolerance is None or sys.version_info.minor not in tolerance.versions:
        assert behaviour(rewritten) == behaviour(native), rewritten.stderr
    else:
        assert rewritten.stdout != native.stdout
        assert tolerance.blur(rewritten.stdout) == tolerance.blur(native.stdout)
        assert rewritten.stderr.rstrip().rpartition("\n")[2] == tolerance.error
        assert rewritten.returncode == bool(tolerance.error)
