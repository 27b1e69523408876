"""The lowerings' helpers, native and in plain Python, against the constructs they stand for.

Each paragraph of `helpers/*.txt` is a program. One that starts with `# native only` looks
at something that docs/standalone.md lists as different. `# python: >=3.N` gives the lowest
version of a paragraph or, alone at the top, of a whole file.
"""

import contextlib
import functools
import gc
import importlib
import inspect
import io
import random
import re
import runpy
import symtable
import sys
import warnings
import weakref
from pathlib import Path

import pytest
import unsugar
import unsugar.builtins
import unsugar.operator as native
from conftest import public_names

FOLDER = Path(__file__).parent / "helpers"
TOOLS = runpy.run_path(str(FOLDER / "_tools.py"))
TOOLS = {name: value for name, value in TOOLS.items() if not name.startswith("__")}
PLAIN = Path(__file__).parents[1] / "crates/unsugar/src/standalone/runtime"


def needs_newer_python(text):
    least = re.match(r"# python: >=([\d.]+)", text)
    return least is not None and sys.version_info < tuple(map(int, least[1].split(".")))


def snippets():
    for path in sorted(FOLDER.glob("*.txt")):
        text, line = path.read_text(encoding="utf-8"), 1
        for source in text.split("\n\n"):
            is_program = not re.fullmatch("#.*", source)
            if is_program and not (needs_newer_python(text) or needs_newer_python(source)):
                for standalone in [False] if "# native only" in source else [False, True]:
                    name = f"{path.stem}:{line}-{'standalone' if standalone else 'native'}"
                    yield pytest.param(source, standalone, id=name)
            line += source.count("\n") + 2


def observe(source):
    """What the program prints, and how it ends."""
    code = compile(source, "snippet", "exec")
    namespace = {"__name__": "snippet", **TOOLS}
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(code, namespace)
        except BaseException as error:
            print(TOOLS["shape"](error))
        finally:
            for name in "fake", "fake.child":
                sys.modules.pop(name, None)
        return output.getvalue().splitlines()


@pytest.mark.parametrize(("source", "standalone"), list(snippets()))
def test_agrees_with_cpython(source, standalone):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        expected = observe(source)
        rewritten = unsugar.rewrite(source, standalone=standalone)
        assert rewritten != source
        assert expected
        assert observe(rewritten) == expected


@functools.cache
def plain_modules():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(PLAIN.parent)
        patch.setattr(sys, "dont_write_bytecode", True)
        # It needs the `exceptiongroup` package on 3.10, as pytest does.
        return [importlib.import_module(f"runtime.{path.stem}") for path in PLAIN.glob("[a-z]*.py")]


@functools.cache
def plain():
    return {name: value for module in plain_modules() for name, value in vars(module).items()}


def test_a_name_means_the_same_in_every_plain_module():
    for module in plain_modules():
        tables = [symtable.symtable(inspect.getsource(module), "", "exec")]
        for table in tables:
            tables += table.get_children()
            for name in [symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()]:
                if name in plain() and not name.startswith("__"):
                    assert eval(name, vars(module)) is plain()[name], (module, name)


def test_both_runtimes_have_the_same_functions():
    names = public_names(native) - {"at"}
    assert len(names) > 100
    assert names - plain().keys() == set()


def test_constant_sets_have_the_compilers_order():
    generator = random.Random(0)
    for _ in range(300):
        items = [generator.randrange(200) for _ in range(generator.randrange(3, 60))]
        display = "{" + ", ".join(map(str, items)) + "}"
        for runtime in vars(native), plain():
            assert list(runtime["constant_set"](*items)) == list(eval(display))
            iterated = eval(f"[x for _ in [0] for x in {display}]")
            assert list(runtime["constant_frozenset"](*items)) == iterated


def test_renamed_code_dies_with_the_original():
    namespace = {}
    exec("def make():\n def _lambda0(): pass\n return _lambda0", namespace)
    renamed = weakref.ref(native.rename(namespace["make"](), "<lambda>").__code__)
    assert native.rename(namespace["make"](), "<lambda>").__code__ is renamed()
    assert native.rename(namespace["make"](), "other").__code__.co_name == "other"
    renamed = weakref.ref(native.rename(namespace["make"](), "other").__code__)
    namespace.clear()
    gc.collect()
    assert renamed() is None


@pytest.mark.parametrize("hold", [native.loop, native.manager, native.class_decorators])
def test_a_cycle_through_a_helper_is_collected(hold):
    echo = TOOLS["echo"]
    held = TOOLS["make"](__next__=echo, __enter__=echo, __exit__=echo)
    held.holder = hold(held)
    reference = weakref.ref(held)
    del held
    gc.collect()
    assert reference() is None


def test_misused_helpers_raise_ordinary_errors():
    functions = [
        function
        for name, function in vars(native).items()
        if name in plain() and callable(function) and not name.startswith("_")
    ]
    for function in functions:
        if function in (native.import_star, native.import_name, native.with_runtime):
            continue
        for value in None, -1, "", (), [], {}, native.loop(iter("")):
            for count in range(4):
                with pytest.raises(Exception) as caught:  # noqa: PT011
                    raise LookupError(function(*[value] * count))
                assert "internal error" not in str(caught.value)


def async_iterables():
    """Calling `__anext__` never raises: with a default, that crashes CPython 3.13.0's `anext`."""
    make, nothing = TOOLS["make"], TOOLS["nothing"]

    async def ended(self):
        raise StopAsyncIteration

    yield make()
    yield make(__aiter__=None)
    yield make(__aiter__=lambda self: make(), __anext__=lambda self: make())
    for step in nothing, ended:
        yield make(__aiter__=lambda self: self, __anext__=step)


def test_aiter_and_anext_agree_with_the_builtins():
    def outcomes(module):
        for iterable in async_iterables():
            for call in (
                lambda it: module.aiter(it) is it,
                lambda it: module.anext(it).__await__().send(None),
                lambda it: module.anext(it, "default").send(None),
            ):
                try:
                    yield call(iterable)
                except Exception as error:
                    yield repr(error)

    assert list(outcomes(unsugar.builtins)) == list(outcomes(sys.modules["builtins"]))
