"""`@unsugar.unravel`."""

import asyncio
import functools
import inspect
import sys
import textwrap
import traceback
import types

import pytest
from conftest import command, python
from unsugar import unravel
from unsugar._functions import nested


def is_rewritten(function):
    return "contains" in function.__code__.co_names


def test_a_function_keeps_all_but_its_sugar():
    def original(item: int, /, box=(1,), *more, exact: bool = True, **rest) -> bool:
        """Look."""
        return item in box

    original.tag = "mine"
    rebuilt = unravel(original)
    assert is_rewritten(rebuilt) and not is_rewritten(original)
    assert (rebuilt(1), rebuilt(2)) == (True, False)
    for name in ("name", "qualname", "module", "doc", "dict", "annotations", "globals"):
        assert getattr(rebuilt, f"__{name}__") == getattr(original, f"__{name}__")
    assert inspect.signature(rebuilt) == inspect.signature(original)
    assert inspect.getsource(rebuilt) == inspect.getsource(original)
    assert "_op" not in globals()


def test_the_closure_is_shared_and_defaults_are_not_evaluated_again():
    count, made = 0, []

    @unravel
    def step(default=made.append("once")):  # noqa: B008
        nonlocal count
        count += 1
        return count in later and step

    later = [2]
    assert (step(), step()) == (False, step)
    assert (count, made) == (2, ["once"])


class Base:
    def has(self, item):
        return item == "base"


class Box(Base):
    __items = ["own"]

    @unravel
    def has(self, item):
        return super().has(item) or item in self.__items

    @unravel(select="membership")
    @classmethod
    def lacks(cls, item):
        return item not in Box.__items

    @unravel
    def __init__(self):
        self.size = len(self.__items)

    @property
    @unravel
    def is_full(self):
        return "own" in self.__items


def test_methods_keep_super_and_private_names():
    assert all(map(is_rewritten, (Box.has, Box.lacks, Box.is_full.fget)))
    assert [Box().has(item) for item in ("base", "own", "other")] == [True, True, False]
    assert Box.lacks("other") and Box().is_full


def test_generators_coroutines_and_what_is_nested():
    @unravel
    async def outer(items):
        class Inner:
            found = [item in items for item in (1, 3)]

        def numbers():
            yield from (lambda: 1 in items, Inner)

        await asyncio.sleep(0)
        return list(numbers())

    test, inner = asyncio.run(outer([1]))
    assert is_rewritten(test) and test() and inner.found == [True, False]
    assert inner.__qualname__ == f"{outer.__qualname__}.<locals>.Inner"
    assert test.__qualname__ == f"{outer.__qualname__}.<locals>.numbers.<locals>.<lambda>"


def test_a_traceback_shows_the_original_line():
    @unravel
    def fails(box):
        for item in [1]:
            assert item
        return item in box

    with pytest.raises(TypeError) as raised:
        fails(2)
    assert traceback.extract_tb(raised.tb)[-1].line == "return item in box"


def test_two_functions_can_have_different_runtimes(monkeypatch):
    for name in ("first_runtime", "second_runtime"):
        module = types.ModuleType(name)
        module.contains = functools.partial(lambda name, container, item: name, name)
        monkeypatch.setitem(sys.modules, name, module)

    @unravel(runtime="first_runtime")
    def first():
        return 1 in [1 + 1]

    @unravel(runtime=module, select="membership")
    def second():
        return 1 in []

    assert (first(), second(), 1 in []) == ("first_runtime", "second_runtime", False)


@pytest.mark.parametrize("function", [len, Box, functools.cache(is_rewritten)])
def test_only_a_plain_function_will_do(function):
    with pytest.raises(TypeError, match="`def`"):
        unravel(function)


def test_without_source_it_says_so():
    namespace = {}
    exec("def f(): return 1 in []", namespace)
    with pytest.raises(OSError, match="cannot unravel f: there is no source for <string>"):
        unravel(namespace["f"])


def test_an_edited_file_is_noticed(project):
    project({"shop.py": "def has(a):\n    return a in [1]\n"})
    code = """
        import shop, unsugar
        open("shop.py", "w").write("def has(a):\\n    return a not in [1]\\n")
        unsugar.unravel(shop.has)
    """
    assert "shop.py has changed" in python("-c", textwrap.dedent(code)).stderr


DECORATED = """\
import unsugar
@unsugar.unravel(select="membership")
def has(item: Later):
    return item in [1]
print(has(1), "contains" in has.__code__.co_names)
"""


def test_it_works_in_a_module_that_is_itself_rewritten(project):
    project({"a.py": f"Later = int\n{DECORATED}"})
    result = command("run", "a.py")
    assert result.stdout == "True True\n", result.stderr


def test_it_works_in_a_notebook(project):
    pytest.importorskip("IPython")
    cells = ["from __future__ import annotations", f"%xmode Plain\nawait sleep(0)\n{DECORATED}"]
    code = f"""
        import asyncio, IPython
        shell = IPython.InteractiveShell.instance(user_ns={{"sleep": asyncio.sleep}})
        for cell in {cells!r}:
            shell.run_cell(cell, store_history=True)
    """
    result = python("-c", textwrap.dedent(code), env={"IPYTHONDIR": "ipython"})
    assert result.stdout.endswith("True True\n"), result.stdout


def test_under_and_within_other_decorators():
    @functools.cache
    def outer():
        @functools.cache
        @unravel
        def inner(item):
            class Local:
                pass

            return item in [1], Local.__qualname__

        return inner

    inner = outer().__wrapped__
    assert is_rewritten(inner) and inner.__code__.co_name == "inner"
    assert inner(1) == (True, f"{outer.__qualname__}.<locals>.inner.<locals>.Local")


def test_a_lambda_on_the_first_line_is_not_taken_for_the_function():
    @lambda function: unravel(function)
    def decorated(function):
        return function in [1]

    def with_default(item=lambda item: 0):
        return item in [1]

    assert (decorated(1), unravel(with_default)(1)) == (True, True)


def test_nor_is_one_that_ends_where_the_function_does():
    def maker(box): return (lambda item: [item in each for each in box])  # fmt: skip

    assert unravel(maker)([[1], []])(1) == [True, False]


def test_a_lambda_keeps_its_name_closure_and_defaults():
    box = [1]
    original = lambda item, extra=(2,): [item in each for each in (box, extra)] or None  # noqa: E731
    for select in (None, "membership"):
        rebuilt = unravel(original, select=select)
        assert "contains" in str([code.co_names for code in nested(rebuilt.__code__)])
        assert (rebuilt(1), rebuilt(2)) == ([True, False], [False, True])
        assert (rebuilt.__code__.co_name, rebuilt.__qualname__) == (
            "<lambda>",
            original.__qualname__,
        )
    assert is_rewritten(unravel(lambda item: item in box))


LAMBDAS = """
    import unsugar
    y = [1]
    class Box:
        __own = [2]
        has = lambda self, x: x in self.__own; lacks = lambda self, x: x not in self.__own
    def local(y): return lambda x: x in y, lambda x: [x in y], lambda x: (yield x in y)
    a, b, c = lambda x: x in y, lambda x: x not in y, lambda x: x in y
    outer = lambda x, inner=lambda x: 0 in y: lambda x: x in y
    constants = [lambda x: 1, lambda x: 2, lambda x: None]
    *closures, generator = local([2])
    for select in None, "membership":
        new = unsugar.unravel(select=select, runtime=RUNTIME) if RUNTIME else lambda f: f
        print([new(f)(1) for f in (a, b, c, *closures, *constants, outer(1), *outer.__defaults__)])
        print(new(outer)(1)(1), new(outer)(1).__qualname__, *new(generator)(2))
        print(new(Box.has)(Box(), 2), new(Box.lacks)(Box(), 2))
"""
NUMERIC = "def contains(container, item): return container.count(item)"


@pytest.mark.parametrize("flags", [[], ["-X", "no_debug_ranges"]], ids=["columns", "no columns"])
def test_lambdas_on_one_line_are_told_apart(project, flags):
    files = {f"{name}.py": LAMBDAS.replace("RUNTIME", repr(name)) for name in ("", "numeric")}
    project({"plain.py": files[".py"], "main.py": files["numeric.py"], "numeric.py": NUMERIC})
    ours = python(*flags, "main.py")
    assert ours.stdout.startswith("[1, False, 1, 0, [0], 1, 2, None, 1, 0]\n"), ours.stderr
    as_numbers = lambda text: text.replace("True", "1").replace("False", "0")  # noqa: E731
    assert as_numbers(ours.stdout) == as_numbers(python("plain.py").stdout)


def test_a_lambda_that_could_be_another_is_refused(project):
    line = "print(unsugar.unravel([lambda x: x + 1, lambda x: x - 1][1])(1))"
    project({"a.py": f"import unsugar\n{line}"})
    result = command("run", "a.py", env={"PYTHONNODEBUGRANGES": "1"})
    assert "a.py:2 has several lambdas that it could be; start each" in result.stderr
    if sys.version_info >= (3, 11):
        assert command("run", "a.py").stdout == "0\n"


def test_a_lambda_in_an_annotation_is_refused():
    def checked(item: [lambda item: item in [1]]):
        pass

    with pytest.raises(ValueError, match="an annotation stays as written"):
        unravel(checked.__annotations__["item"][0])


def test_pytest_s_messages_are_kept(project):
    tests = """
        import unsugar
        def test():
            total = 40 + 1
            assert total in (1, 2), "why"
        test_all, test_one = unsugar.unravel(test), unsugar.unravel(test, select="binary")
        @unsugar.unravel(runtime="numeric")
        def test_runtime():
            assert (1 in [1, 1]) == 3
    """
    project({"test_a.py": tests, "numeric.py": NUMERIC})
    for flags in [], ["--unsugar=."]:
        output = python("-m", "pytest", *flags).stdout
        assert output.count("E       assert 41 in (1, 2)") == 3
        assert "where False = <built-in function eq>(2, 3)" in output


def test_a_file_is_compiled_no_more_often_for_more_functions(project):
    def times_compiled(count):
        methods = [f" @unsugar.unravel\n def f{n}(self): return self in []\n" for n in range(count)]
        watch = "sys.addaudithook(lambda e, a: e == 'compile' and seen.append(a[0]))"
        ending = "print(sum(b'class A' in each for each in seen if isinstance(each, bytes)))"
        source = f"import sys, unsugar\nseen = []\n{watch}\nclass A:\n{''.join(methods)}{ending}"
        return int(python(project({"a.py": source}) / "a.py").stdout)

    assert times_compiled(20) == times_compiled(1) > 0


def test_a_deep_expression(project):
    terms = " + ".join(["a"] * 1500)
    project({"a.py": f"import unsugar\nprint(unsugar.unravel(lambda a: {terms}, select='not')(1))"})
    assert python("a.py").stdout == "1500\n"
