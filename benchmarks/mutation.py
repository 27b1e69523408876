"""The small faults that are planted: one operator or small integer, changed."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

SWAPS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
}
SMALL = range(10)


@dataclass(frozen=True)
class Fault:
    file: str
    line: int
    #: In bytes, from the start of the file.
    offset: int
    old: str
    new: str

    def planted(self, source: bytes) -> bytes:
        return source[: self.offset] + self.new.encode() + source[self.offset + len(self.old) :]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}@{self.offset} `{self.old}` to `{self.new}`"


def faults_of(root: Path, file: Path) -> Iterator[Fault]:
    source = file.read_bytes()
    line_starts = [0, 0, *(match.end() for match in re.finditer(b"\n", source))]

    def start(node: ast.expr) -> int:
        return line_starts[node.lineno] + node.col_offset

    def end(node: ast.expr) -> int:
        return line_starts[node.end_lineno or 0] + (node.end_col_offset or 0)

    def fault(offset: int, old: str, new: str) -> Fault:
        line = source.count(b"\n", 0, offset) + 1
        return Fault(file.relative_to(root).as_posix(), line, offset, old, new)

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and type(node.value) is int and node.value in SMALL:
            if source[start(node) : end(node)] == b"%d" % node.value:
                yield fault(start(node), str(node.value), str(node.value + 1))
        elif (parts := operation(node)) and type(parts[1]) in SWAPS:
            left, operator, right = parts
            old, new = SWAPS[type(operator)]
            between = source[end(left) : start(right)]
            if old.encode() in between and b"#" not in between:
                yield fault(end(left) + between.index(old.encode()), old, new)


def operation(node: ast.AST) -> tuple[ast.expr, ast.AST, ast.expr] | None:
    match node:
        case ast.Compare(left, [operator, *_], [right, *_]):
            return left, operator, right
        case ast.BoolOp(joint, [left, right, *_]):
            return left, joint, right
        case ast.BinOp(left, sign, right) | ast.AugAssign(left, sign, right):
            return left, sign, right
    return None
