"""Finds a function in its source file, and compiles it again on its own.

A file is read once and rewritten once, so that a function costs only what its own text does.
"""

import __future__

import ast
import functools
import inspect
import linecache
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from unsugar import _native, _options

Node = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

LAMBDA = "<lambda>"
TYPE_SYNTAX = ("TypeAlias", "TypeVar", "TypeVarTuple", "ParamSpec")
KIND_FLAGS = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
#: The flags that say where a function stands: in another, or from 3.14 in a class.
PLACE_FLAGS = inspect.CO_NESTED | 0x8000000

AS_WRITTEN = _native.Compiler([], [], None, warn=_options.warn, cell=True)


class Definition(NamedTuple):
    node: Node
    #: The innermost class around it, which mangles its private names.
    owner: str | None
    in_annotation: bool


@dataclass(frozen=True)
class Source:
    """A file's lines, as `linecache` holds them. They are known by identity, which is quick."""

    filename: str
    flags: int
    identity: int
    lines: list[str] = field(compare=False)

    @classmethod
    def of(cls, function: FunctionType) -> "Source":
        """Raises OSError if there is none."""
        code = function.__code__
        linecache.checkcache(code.co_filename)
        lines = inspect.findsource(function)[0]
        # A notebook cell inherits this from earlier cells.
        flags = code.co_flags & __future__.annotations.compiler_flag
        return cls(code.co_filename, flags, id(lines), lines)

    def compile(
        self, compiler: _native.Compiler, read: Callable[[ast.Module, str], None]
    ) -> _native.Compiled:
        text = "".join(self.lines)
        return compiler.compile(text, self.filename, transform=read, flags=self.flags, again=True)


class File:
    """The functions of a file as it is written."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.definitions: dict[tuple[str, int], list[Definition]] = defaultdict(list)
        compiled = source.compile(AS_WRITTEN, self.read)
        self.refusal = compiled.refusal
        self.codes: dict[object, list[CodeType]] = defaultdict(list)
        for code in nested(compiled.original):
            self.codes[outline(code)].append(code)

    def read(self, tree: ast.Module, _runtime_name: str) -> None:
        pending: list[tuple[ast.AST, str | None, bool]] = [(tree, None, False)]
        while pending:
            node, owner, in_annotation = pending.pop()
            if isinstance(node, Node):
                name = LAMBDA if isinstance(node, ast.Lambda) else node.name
                self.definitions[name, first_line(node)].append(
                    Definition(node, owner, in_annotation)
                )
            annotations = getattr(node, "annotation", None), getattr(node, "returns", None)
            in_annotation |= type(node).__name__ in TYPE_SYNTAX
            for child in ast.iter_child_nodes(node):
                if isinstance(node, ast.ClassDef) and isinstance(child, ast.stmt):
                    pending.append((child, node.name, False))
                else:
                    pending.append((child, owner, in_annotation or child in annotations))

    def has_exactly(self, code: CodeType) -> bool:
        return code in self.codes[outline(code)]

    def has_like(self, code: CodeType) -> bool:
        """Whether the code may be from this file, though some tool has transformed it."""
        closure = set(code.co_freevars)
        return any(closure.issuperset(each.co_freevars) for each in self.codes[outline(code)])

    def candidates(self, function: FunctionType) -> list[Definition]:
        """The definitions that it may have come from, of which no two are the same."""
        old = function.__code__
        found = self.definitions[old.co_name, old.co_firstlineno]
        if len(found) > 1:
            found = by_position(old, found) or found
        if len(found) > 1:
            codes = [(each, self.compile(function, each, each.node)) for each in found]
            alike = [each for each, code in codes if outline(code) == outline(old)]
            found = [each for each, code in codes if bytecode(code) == bytecode(old)] or alike
            found = list({(ast.dump(each.node), each.owner): each for each in found}.values())
        return found

    def compile(self, function: FunctionType, definition: Definition, node: Node) -> CodeType:
        """The function's code, with the body of `node`.

        It is compiled among stand-ins for all that it takes from its surroundings:

            def scope(FREE_VARIABLES):
                global OWNER
                class OWNER:
                    global QUALIFIED_NAME
                    def QUALIFIED_NAME(PARAMETERS): BODY
        """
        old = function.__code__
        qualname = getattr(old, "co_qualname", function.__qualname__)
        written = definition.node
        keyword = "async def" if isinstance(written, ast.AsyncFunctionDef) else "def"
        tree: Any = ast.parse(f"def scope():\n class Owner:\n  global f\n  {keyword} f(): pass")
        [scope] = tree.body
        [owner] = scope.body
        declaration, new = owner.body
        scope.name = "<scope>"
        scope.args.args = [ast.copy_location(ast.arg(name), scope) for name in old.co_freevars]
        if definition.owner is None:
            scope.body = owner.body
        else:
            owner.name = definition.owner
            if owner.name not in old.co_freevars:
                scope.body.insert(0, ast.copy_location(ast.Global([owner.name]), scope))
        declaration.names, new.name = [qualname], qualname
        ast.copy_location(new, written).lineno = old.co_firstlineno
        new.args, new.body = bare(written.args), statements(node)

        module = AS_WRITTEN.compile_tree(tree, old.co_filename, self.source.flags)
        code = next(each for each in nested(module) if each.co_name == qualname)
        flags = code.co_flags & ~PLACE_FLAGS | old.co_flags & PLACE_FLAGS
        return code.replace(co_name=old.co_name, co_flags=flags)


read_file = functools.lru_cache(maxsize=4)(File)


def by_position(code: CodeType, lambdas: list[Definition]) -> list[Definition]:
    """The innermost one whose body holds an instruction of the code. Before 3.11 there is none."""
    spans = [
        ((line, column), (last_line, last_column))
        for line, last_line, column, last_column in getattr(code, "co_positions", tuple)()
        if column is not None and (line, column) < (last_line, last_column)
    ]

    def holds(body: Any) -> bool:
        return any(start(body) <= first and last <= end(body) for first, last in spans)

    holders = [each for each in lambdas if holds(each.node.body)]
    return sorted(holders, key=lambda each: start(each.node))[-1:]


def bare(parameters: ast.arguments) -> ast.arguments:
    """Without defaults and annotations, which belong to the scope around the function."""

    def name(parameter: ast.arg) -> ast.arg:
        return ast.copy_location(ast.arg(parameter.arg), parameter)

    return ast.arguments(
        posonlyargs=list(map(name, parameters.posonlyargs)),
        args=list(map(name, parameters.args)),
        vararg=parameters.vararg and name(parameters.vararg),
        kwonlyargs=list(map(name, parameters.kwonlyargs)),
        kw_defaults=[None] * len(parameters.kwonlyargs),
        kwarg=parameters.kwarg and name(parameters.kwarg),
        defaults=[],
    )


def statements(node: Node) -> list[ast.stmt]:
    if isinstance(node, ast.Lambda):
        return [ast.copy_location(ast.Return(node.body), node.body)]
    return node.body


def first_line(node: Node) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def start(node: Node) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end(node: Node) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)


def outline(code: CodeType) -> object:
    """What tells a function from most others of its file, and survives a rewrite."""
    names, *starred = inspect.getargs(code)
    return code.co_name, code.co_firstlineno, code.co_flags & KIND_FLAGS, *names, *starred


def bytecode(value: object) -> object:
    """Code or a constant, to compare. It has no positions, since a `def` has other ones."""
    if not isinstance(value, CodeType):
        return repr(value)
    constants = list(map(bytecode, value.co_consts))
    return outline(value), value.co_code, value.co_names, value.co_freevars, constants
