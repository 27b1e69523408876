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
        return item not in cls.__items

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


@pytest.mark.parametrize("function", [lambda: 1, len, Box, functools.cache(is_rewritten)])
def test_only_a_def_will_do(function):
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
