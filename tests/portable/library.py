"""Matches the standard library's classes, which had no `__match_args__` before 3.10."""

import array
import ast
import collections
import collections.abc
import dataclasses
import enum
import time
import types
import typing


@dataclasses.dataclass
class Base:
    x: int
    hidden: int = dataclasses.field(default=0, init=False)
    shared: typing.ClassVar[int] = 0


@dataclasses.dataclass
class Derived(Base):
    y: int = 2


class Pair(typing.NamedTuple):
    left: int
    right: int


class Swapped(Pair):
    __match_args__ = ("right", "left")


class Signal(enum.Enum):
    GO = 1


class Registered:
    def __len__(self):
        return 1

    def __iter__(self):
        return iter(["registered"])


class Text(str):
    pass


collections.abc.Sequence.register(Registered)

for subject in (
    Base(1),
    Derived(1),
    Pair(1, 2),
    Swapped(1, 2),
    Signal.GO,
    time.gmtime(0),
    ast.parse("a + 1", mode="eval").body,
    array.array("i", [1]),
    collections.deque([2]),
    collections.UserList([3]),
    memoryview(b"4"),
    Registered(),
    Text("5"),
    bytearray(b"6"),
    collections.ChainMap({"key": 1}, {"other": 2}),
    collections.defaultdict(int, other=1),
    types.MappingProxyType({"key": 3}),
):
    match subject:
        case Derived(x, y):
            print("derived", x, y)
        case Base(x):
            print("base", x)
        case Swapped(a, b) | Pair(a, b):
            print("pair", a, b)
        case Signal.GO:
            print("enum")
        case time.struct_time(year, month):
            print("time", year, month)
        case ast.BinOp(ast.Name(name), ast.Add(), ast.Constant(value)):
            print("sum", name, value)
        case [item]:
            print("sequence", item)
        case {"key": value, **rest}:
            print("mapping", value, rest)
        case _:
            print("other", len(subject))
