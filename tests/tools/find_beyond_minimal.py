#!/usr/bin/env python3
"""List what Python files have beyond the core that the `minimal` rules leave.

    find_beyond_minimal.py PATH...

It uses CPython's own parser, and goes by a list of what is allowed. Exits 1 if it finds anything.
"""

import ast
import pathlib
import re
import sys
from collections.abc import Iterator

from find_sugar import SKIPPED_FIELDS, is_negative_number

ALLOWED = (
    *(ast.Module, ast.Expr, ast.Name, ast.expr_context, ast.Call, ast.keyword, ast.Starred),
    *(ast.arguments, ast.arg, ast.Return, ast.Yield, ast.Nonlocal, ast.ExceptHandler),
)
# The modules that the output imports for itself.
MODULE = re.compile(
    r"operator|_(op|abc|builtins|functools|inspect|itertools|operator|sys|templatelib|types)\d*"
)


def is_core(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=value):
            return type(value) in (int, float, complex, str)
        case ast.FunctionDef(decorator_list=[]) | ast.While(orelse=[]) | ast.Raise(cause=None):
            return True
        case ast.Try(orelse=[], finalbody=[]):
            return True
        case ast.Assign(targets=[ast.Name()]) | ast.Delete(targets=[ast.Name()]):
            return True
        case ast.AnnAssign(target=ast.Name()):
            return True
    return isinstance(node, ALLOWED)


def is_exempt(node: ast.AST) -> bool:
    """What stays whole: a negative number, typing syntax, and the way to the standard library."""
    if type(node).__name__ == "TypeAlias" or getattr(node, "is_lazy", False):
        return True
    match node:
        case ast.UnaryOp():
            return is_negative_number(node)
        case ast.Attribute(value=ast.Name(id=name)):
            return bool(MODULE.fullmatch(name))
        case ast.Import(names=[alias]):
            return bool(MODULE.fullmatch(alias.asname or alias.name))
        case ast.ImportFrom(module="__future__"):
            return True
    return False


def find_beyond_minimal(tree: ast.AST) -> Iterator[tuple[int, str]]:
    """The line and the kind of each node that is not core."""
    pending = [tree]
    while pending:
        node = pending.pop()
        if is_exempt(node):
            continue
        if not is_core(node) and hasattr(node, "lineno"):
            yield node.lineno, type(node).__name__
        for field, value in ast.iter_fields(node):
            if field not in SKIPPED_FIELDS:
                children = value if isinstance(value, list) else [value]
                pending.extend(child for child in children if isinstance(child, ast.AST))


def main() -> int:
    paths = list(map(pathlib.Path, sys.argv[1:]))
    files = [f for p in paths for f in (sorted(p.rglob("*.py")) if p.is_dir() else [p])]
    found = 0
    for file in files:
        for line, kind in sorted(find_beyond_minimal(ast.parse(file.read_bytes(), file))):
            print(f"{file}:{line}: {kind}")
            found += 1
    print(f"{found} nodes beyond the core in {len(files)} files")
    return 1 if found or not files else 0


if __name__ == "__main__":
    sys.exit(main())
