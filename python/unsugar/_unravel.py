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
Rules = tuple[tuple[str, ...] | None, tuple[str, ...]]
Definition = ast.FunctionDef | ast.AsyncFunctionDef

# The function holds its runtime as a constant, so it needs no global and keeps its closure.
# This stands in for the runtime until the code is compiled.
PLACEHOLDER = b"\0the runtime of an unravelled function\0"


@overload
def unravel(
    function: F,
    /,
    *,
    select: "Names | None" = ...,
    extend_select: "Names" = ...,
    ignore: "Names" = ...,
    runtime: "Runtime" = ...,
) -> F: ...
@overload
def unravel(
    *,
    select: "Names | None" = ...,
    extend_select: "Names" = ...,
    ignore: "Names" = ...,
    runtime: "Runtime" = ...,
) -> Callable[[F], F]: ...
def unravel(
    function: Any = None,
    /,
    *,
    select: "Names | None" = None,
    extend_select: "Names" = (),
    ignore: "Names" = (),
    runtime: "Runtime" = None,
) -> Any:
    """Return a function or method rewritten, with its closure, defaults, metadata and lines.

    Use it as a decorator, with or without arguments. Raises OSError if there is no source.
    """
    selected = _options.selection(select, extend_select)
    rules = (None if selected is None else tuple(selected), tuple(_options.names(ignore) or ()))
    name = _options.runtime_name(runtime)
    decorator = functools.partial(
        rebuild, rules=rules, runtime=operator if name is None else operator.with_runtime(name)
    )
    return decorator if function is None else decorator(function)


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
    """Its rewritten body, compiled in its original place, on which names and scopes depend."""
    old = function.__code__
    problem = f"cannot unravel {function.__qualname__}"
    stale = OSError(f"{problem}: {old.co_filename} has changed since it was loaded")
    missing = OSError(
        f"{problem}: there is no source for {old.co_filename}; "
        "define it in a file or a notebook cell"
    )
    if old.co_filename == "<string>":  # The text of `python -c` has that name too.
        stale = missing
    linecache.checkcache(old.co_filename)
    try:
        source = "".join(inspect.findsource(function)[0])
    except OSError:
        raise missing from None
    # A notebook cell inherits this from earlier cells.
    flags = old.co_flags & __future__.annotations.compiler_flag
    file = rewritten_file(source, old.co_filename, flags, rules)
    if file.refusal is not None:
        raise ValueError(f"{problem}: {file.refusal}")

    def graft(tree: ast.Module, _: str) -> None:
        for statement in tree.body:
            for definition in definitions(statement):
                first, last = first_line(definition), definition.end_lineno or 0
                if (definition.name, first) == (old.co_name, old.co_firstlineno):
                    definition.body, tree.body = file.bodies[first], [statement]
                    for message, filename, line in file.warnings:
                        if first <= line <= last:
                            _options.warn(message, filename, line)
                    return
        raise stale

    as_written = _native.Compiler([], [], None, warn=_options.warn, cell=True)
    compiled = as_written.compile(source, old.co_filename, transform=graft, flags=flags, again=True)
    new = next((code for code in nested(compiled.code) if outline(code) == outline(old)), None)
    if (
        new is None
        or not set(new.co_freevars) <= set(old.co_freevars)
        or (is_compiled_plainly(function) and old not in nested(compiled.original))
    ):
        raise stale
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


class RewrittenFile:
    """The rewritten body of each `def` in a file, by its first line. A rule may change its name."""

    def __init__(self, source: str, filename: str, flags: int, rules: Rules) -> None:
        self.bodies: dict[int, list[ast.stmt]] = {}
        self.warnings: list[tuple[str, str, int]] = []
        compiler = _native.Compiler(
            *rules,
            None,
            warn=lambda *each: self.warnings.append(each),
            cell=True,
            caller_binds=True,
        )
        compiled = compiler.compile(source, filename, transform=self.read, flags=flags, again=True)
        self.refusal = compiled.refusal

    def read(self, tree: ast.Module, runtime_name: str) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(value=ast.Name(id=name) as value) if name == runtime_name:
                    node.value = ast.copy_location(ast.Constant(PLACEHOLDER), value)
        # A lambda on that line has become a `def` too, but one that starts later or ends sooner.
        for each in sorted(definitions(tree), key=lambda d: (d.col_offset, -d.body[-1].lineno)):
            self.bodies.setdefault(first_line(each), each.body)


rewritten_file = functools.lru_cache(maxsize=4)(RewrittenFile)


def definitions(node: ast.AST) -> Iterator[Definition]:
    if isinstance(node, Definition):
        yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from definitions(child)


def first_line(definition: Definition) -> int:
    return min(node.lineno for node in (definition, *definition.decorator_list))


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
