"""Rewrites a single function."""

import ast
import enum
import functools
import itertools
import sys
from collections import defaultdict
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, TypeVar, overload

from unsugar import _native, _options, operator
from unsugar._functions import Node, Source, end, first_line, nested, read_file, start

if TYPE_CHECKING:
    from unsugar._options import Names, Runtime

F = TypeVar("F")
Rules = tuple[tuple[str, ...] | None, tuple[str, ...]]

# The function holds its runtime as a constant, so it needs no global and keeps its closure.
# This stands in for the runtime until the code is compiled.
PLACEHOLDER = b"\0the runtime of an unravelled function\0"


class Asserts(enum.Enum):
    """Who rewrites an `assert`."""

    OURS = 1
    PYTESTS = 2
    #: We take the operands, and pytest the statement.
    SHARED = 3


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
    """Return a function or lambda rewritten, with its closure, defaults, metadata and lines.

    Use it as a decorator, with or without arguments. Raises OSError if there is no source,
    and ValueError for a lambda that cannot be told from another on its line.
    """
    selected = _options.selection(select, extend_select)
    ignored = tuple(_options.names(ignore) or ())
    rules = (None if selected is None else tuple(selected), ignored)
    name = _options.runtime_name(runtime)
    logic = "logic" in (selected or ()) and "logic" not in ignored
    functions = operator if name is None else operator.with_runtime(name, logic=logic)
    decorator = functools.partial(rebuild, rules=rules, runtime=functions)
    return decorator if function is None else decorator(function)


def rebuild(function: object, *, rules: Rules, runtime: object) -> object:
    again = functools.partial(rebuild, rules=rules, runtime=runtime)
    if isinstance(function, staticmethod | classmethod):
        return type(function)(again(function.__func__))  # type: ignore[arg-type]
    if hasattr(function, "__wrapped__") or isinstance(function, property):
        raise TypeError("put @unravel directly above the `def`, below any other decorator")
    if not isinstance(function, FunctionType):
        raise TypeError(f"unravel needs a function made by `def` or `lambda`, not {function!r}")
    code = with_runtime(rewritten_code(function, rules, runtime), runtime)
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    closure = tuple(cells[name] for name in code.co_freevars)
    rebuilt = FunctionType(code, function.__globals__, None, function.__defaults__, closure)
    rebuilt.__kwdefaults__ = function.__kwdefaults__
    functools.update_wrapper(rebuilt, function)
    del rebuilt.__dict__["__wrapped__"]
    if hasattr(function, "__annotate__") and function.__annotate__ is None:
        rebuilt.__annotations__ = function.__annotations__
    return rebuilt


def rewritten_code(function: FunctionType, rules: Rules, runtime: object) -> CodeType:
    old = function.__code__
    problem = f"cannot unravel {function.__qualname__}"
    stale = OSError(f"{problem}: {old.co_filename} has changed since it was loaded")
    missing = OSError(
        f"{problem}: there is no source for {old.co_filename}; "
        "define it in a file or a notebook cell"
    )
    if old.co_filename == "<string>":  # The text of `python -c` has that name too.
        stale = missing
    try:
        file = read_file(Source.of(function))
    except OSError:
        raise missing from None
    if not file.has_exactly(old) and (is_compiled_plainly(function) or not file.has_like(old)):
        raise stale
    asserts = Asserts.OURS
    if any("@pytest_ar" in code.co_names for code in nested(old)):
        # A runtime must see the operands, though pytest then shows its calls.
        asserts = Asserts.PYTESTS if runtime is operator else Asserts.SHARED
    rewritten = rewritten_file(file.source, rules, asserts)
    if refusal := file.refusal or rewritten.refusal:
        raise ValueError(f"{problem}: {refusal}")
    candidates = file.candidates(function)
    if not candidates:
        raise stale
    definition, *others = candidates
    if others:
        raise ValueError(
            f"{problem}: {old.co_filename}:{old.co_firstlineno} has several lambdas that it "
            "could be; start each on a line of its own"
        )
    if definition.in_annotation:
        raise ValueError(f"{problem}: an annotation stays as written; define it outside")
    for line in range(old.co_firstlineno, end(definition.node)[0] + 1):
        for message in rewritten.warnings.get(line, ()):
            _options.warn(message, old.co_filename, line)
    return file.compile(function, definition, rewritten.counterpart(definition.node))


def is_compiled_plainly(function: FunctionType) -> bool:
    """Whether its file was compiled whole and as written, and so would compile the same."""
    namespace = function.__globals__
    constants = (each for code in nested(function.__code__) for each in code.co_consts)
    return type(namespace.get("__loader__")) is SourceFileLoader and not any(
        type(value) is ModuleType and value.__name__.startswith(operator.__name__)
        for value in itertools.chain(constants, list(namespace.values()))
    )


class RewrittenFile:
    """The functions of a file, rewritten. A rule may rename one, or make a lambda a `def`."""

    def __init__(self, source: Source, rules: Rules, asserts: Asserts) -> None:
        self.source, self.asserts = source, asserts
        self.by_line: dict[int, list[Node]] = defaultdict(list)
        self.warnings: dict[int, list[str]] = defaultdict(list)
        select, ignore = rules
        compiler = _native.Compiler(
            select,
            (*ignore, "assert") if asserts is Asserts.SHARED else ignore,
            None,
            warn=lambda message, _, line: self.warnings[line].append(message),
            cell=True,
            caller_binds=True,
            keep_asserts=asserts is Asserts.PYTESTS,
        )
        self.refusal = source.compile(compiler, self.read).refusal

    def read(self, tree: ast.Module, runtime_name: str) -> None:
        for node in ast.walk(tree):
            match node:
                case ast.Attribute(value=ast.Name(id=name) as value) if name == runtime_name:
                    node.value = ast.copy_location(ast.Constant(PLACEHOLDER), value)
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
                    self.by_line[first_line(node)].append(node)
        if self.asserts is not Asserts.OURS:
            text = "".join(self.source.lines).encode()
            sys.modules["_pytest.assertion.rewrite"].rewrite_asserts(tree, text)

    def counterpart(self, written: Node) -> Node:
        nodes = self.by_line[first_line(written)]
        if isinstance(written, ast.Lambda):
            # A `def` starts where its decorator does, which may be this lambda.
            return min((node for node in nodes if start(node) == start(written)), key=end)
        return max(nodes, key=lambda node: (-node.col_offset, end(node)))


rewritten_file = functools.lru_cache(maxsize=16)(RewrittenFile)


def with_runtime(code: CodeType, runtime: object) -> CodeType:
    def fill(constant: object) -> object:
        if isinstance(constant, CodeType):
            return with_runtime(constant, runtime)
        return runtime if isinstance(constant, bytes) and constant == PLACEHOLDER else constant

    return code.replace(co_consts=tuple(map(fill, code.co_consts)))
