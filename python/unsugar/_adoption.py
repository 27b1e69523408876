"""Gives watched code to the functions that there are when a recording begins, and takes it back."""

import __future__

import ast
import gc
import linecache
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from types import CodeType, FunctionType

from unsugar import _native, _reports
from unsugar._functions import nested


def adopt(compiler: _native.Compiler, covers: Callable[[str, str], bool]) -> None:
    """Those of a notebook's cells, and of the modules that `covers(name, path)`."""
    files = defaultdict(list)
    for function in all_functions():
        module = str(function.__globals__.get("__name__"))
        files[module, function.__code__.co_filename].append(function)
    for (module, path), functions in files.items():
        if _reports.cell_name(path) or (path.endswith(".py") and covers(module, path)):
            try:
                adopt_file(compiler, path, functions)
            except SyntaxError:
                continue


def adopt_file(compiler: _native.Compiler, path: str, functions: list[FunctionType]) -> None:
    source = "".join(linecache.getlines(path))
    flags = functions[0].__code__.co_flags & __future__.annotations.compiler_flag
    compiled = compiler.compile(source, path, flags=flags, again=True)
    # Not one that a tool has rewritten, or whose file has been edited.
    as_written = set(nested(compiled.original))
    if _reports.cell_name(path):
        # IPython compiles each statement alone, which can change the bytecode.
        for statement in ast.parse(source).body:
            module = ast.Module([statement], [])
            alone = compiler.compile_tree(module, path, flags | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
            as_written.update(nested(alone))
    watched = by_place(compiled.code)
    for function in functions:
        if function.__code__ in as_written:
            give(function, watched)


def release(modules: Iterable[tuple[CodeType, CodeType]]) -> None:
    """Take the probes out of what is left of these modules, each as written and as watched."""
    originals = {}
    for original, watched in modules:
        originals.update(dict.fromkeys(map(id, nested(watched)), by_place(original)))
    for function in all_functions():
        give(function, originals.get(id(function.__code__), {}))


def all_functions() -> list[FunctionType]:
    return [it for it in gc.get_objects() if type(it) is FunctionType]


def give(function: FunctionType, codes: dict[tuple[str, int], CodeType]) -> None:
    code = codes.get(place(function.__code__))
    if code and code.co_freevars == function.__code__.co_freevars:
        function.__code__ = code


def place(code: CodeType) -> tuple[str, int]:
    return code.co_name, code.co_firstlineno


def by_place(module: CodeType) -> dict[tuple[str, int], CodeType]:
    """Without lambdas that share a line."""
    counts = Counter(map(place, nested(module)))
    return {place(code): code for code in nested(module) if counts[place(code)] == 1}
