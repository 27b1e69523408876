"""Rewrites a single function."""

import __future__

import ast
import functools
import inspect
import linecache
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, TypeVar, overload

from unsugar import _native, _options, operator

if TYPE_CHECKING:
    from unsugar._options import Names, Runtime

F = TypeVar("F")

# The function holds its runtime as a constant, so it needs no global and keeps its closure.
# This stands in for the runtime until the code is compiled.
PLACEHOLDER = b"\0the runtime of an unravelled function\0"


@overload
def unravel(
    function: F, /, *, select: "Names | None" = ..., ignore: "Names" = ..., runtime: "Runtime" = ...
) -> F: ...
@overload
def unravel(
    *, select: "Names | None" = ..., ignore: "Names" = ..., runtime: "Runtime" = ...
) -> Callable[[F], F]: ...
def unravel(
    function: Any = None,
    /,
    *,
    select: "Names | None" = None,
    ignore: "Names" = (),
    runtime: "Runtime" = None,
) -> Any:
    """Return a function or method rewritten, with its closure, defaults, metadata and lines.

    Use it as a decorator, with or without arguments. Raises OSError if there is no source.
    """
    selected = _options.names(select)
    rules = (None if selected is None else tuple(selected), tuple(_options.names(ignore) or ()))
    name = _options.runtime_name(runtime)
    decorator = functools.partial(
        rebuild, rules=rules, runtime=operator if name is None else operator.with_runtime(name)
    )
    return decorator if function is None else decorator(function)


Rules = tuple[tuple[str, ...] | None, tuple[str, ...]]


def rebuild(function: object, *, rules: Rules, runtime: object) -> object:
    again = functools.partial(rebuild, rules=rules, runtime=runtime)
    if isinstance(function, staticmethod | classmethod):
        return type(function)(again(function.__func__))  # type: ignore[arg-type]
    if hasattr(function, "__wrapped__") or isinstance(function, property):
        raise TypeError("put @unravel directly above the `def`, below any other decorator")
    if not isinstance(function, FunctionType) or function.__code__.co_name == "<lambda>":
        raise TypeError(f"unravel needs a function made by `def`, not {function!r}")
    code = with_runtime(rewritten_code(function, rules), runtime)
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    closure = tuple(cells[name] for name in code.co_freevars)
    rebuilt = FunctionType(code, function.__globals__, None, function.__defaults__, closure)
    rebuilt.__kwdefaults__ = function.__kwdefaults__
    functools.update_wrapper(rebuilt, function)
    del rebuilt.__dict__["__wrapped__"]
    if hasattr(function, "__annotate__") and function.__annotate__ is None:
        rebuilt.__annotations__ = function.__annotations__
    return rebuilt


def rewritten_code(function: FunctionType, rules: Rules) -> CodeType:
    """Its whole file is rewritten, since scopes, qualified names and private names depend on it."""
    old = function.__code__
    problem = f"cannot unravel {function.__qualname__}"
    linecache.checkcache(old.co_filename)
    try:
        source = "".join(inspect.findsource(function)[0])
    except OSError:
        raise OSError(
            f"{problem}: there is no source for {old.co_filename}; "
            "define it in a file or a notebook cell"
        ) from None
    # A notebook cell inherits this from earlier cells.
    flags = old.co_flags & __future__.annotations.compiler_flag
    compiled, warnings = compile_file(source, old.co_filename, flags, rules)
    if compiled.refusal is not None:
        raise ValueError(f"{problem}: {compiled.refusal}")
    new = next((code for code in nested(compiled.code) if outline(code) == outline(old)), None)
    if (
        new is None
        or not set(new.co_freevars) <= set(old.co_freevars)
        or (is_compiled_plainly(function) and old not in nested(compiled.original))
    ):
        raise OSError(f"{problem}: {old.co_filename} has changed since it was loaded")
    lines = [line or 0 for code in nested(old) for _, _, line in code.co_lines()]
    for message, filename, line in warnings:
        if old.co_firstlineno <= line <= max(lines):
            _options.warn(message, filename, line)
    return new


def is_compiled_plainly(function: FunctionType) -> bool:
    """Whether its file was compiled whole and as written, and so would compile the same."""
    namespace = function.__globals__
    runtimes = [
        *namespace.values(),
        *(c for code in nested(function.__code__) for c in code.co_consts),
    ]
    return type(namespace.get("__loader__")) is SourceFileLoader and not any(
        type(value) is ModuleType and value.__name__ == operator.__name__ for value in runtimes
    )


@functools.lru_cache(maxsize=4)
def compile_file(
    source: str, filename: str, flags: int, rules: Rules
) -> tuple[_native.Compiled, list[tuple[str, str, int]]]:
    warnings: list[tuple[str, str, int]] = []
    compiler = _native.Compiler(
        *rules, None, warn=lambda *warning: warnings.append(warning), cell=True, caller_binds=True
    )
    compiled = compiler.compile(source, filename, transform=mark_runtime, flags=flags, again=True)
    return compiled, warnings


def mark_runtime(tree: ast.Module, runtime_name: str) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=name) as value) if name == runtime_name:
                node.value = ast.copy_location(ast.Constant(PLACEHOLDER), value)


def with_runtime(code: CodeType, runtime: object) -> CodeType:
    def fill(constant: object) -> object:
        if isinstance(constant, CodeType):
            return with_runtime(constant, runtime)
        return runtime if isinstance(constant, bytes) and constant == PLACEHOLDER else constant

    return code.replace(co_consts=tuple(map(fill, code.co_consts)))


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def outline(code: CodeType) -> object:
    """What tells a function from the others of its file, and survives the rewrite."""
    return code.co_name, code.co_firstlineno, inspect.getargs(code)
