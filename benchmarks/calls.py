"""One call of the model, beside the same call of the standard library."""

import operator
import time
import timeit
from collections.abc import Callable, Iterator

import unsugar.operator

from .measure import Row

CALLS = 100_000


class Custom:
    def __init__(self) -> None:
        self.field = 1

    def answer(self, other: object = None) -> bool:
        return True

    __contains__ = __add__ = __radd__ = __lt__ = __getitem__ = answer
    computed = property(answer)


class OnlyIterable:
    items = tuple(range(10))

    def __iter__(self) -> Iterator[int]:
        return iter(self.items)


OPERANDS: dict[str, dict[str, tuple[object, object]]] = {
    "contains": {
        "set": (set(range(10)), 7),
        "list of ten": (list(range(10)), 7),
        "`__contains__`": (Custom(), 7),
        "`__iter__`": (OnlyIterable(), 7),
    },
    "add": {
        "int": (3, 4),
        "int and float": (3, 4.5),
        "str": ("a", "b"),
        "`__add__`": (Custom(), 4),
        "`__radd__`": (3, Custom()),
    },
    "lt": {"int": (3, 4), "str": ("a", "b"), "`__lt__`": (Custom(), 4)},
    "getitem": {"list": ([1, 2], 1), "dict": ({"a": 1}, "a"), "`__getitem__`": (Custom(), 1)},
    "getattr": {
        "instance": (Custom(), "field"),
        "method": (Custom(), "answer"),
        "property": (Custom(), "computed"),
        "class": (Custom, "answer"),
        "module": (time, "time"),
    },
}


def nanoseconds(function: Callable[..., object], operands: tuple[object, object]) -> float:
    names = {"given": (function, *operands)}
    timer = timeit.Timer("f(a, b);" * 10, "f, a, b = given", time.process_time, names)
    return timer.timeit(CALLS // 10) / CALLS * 1e9


def calls(rounds: int) -> Iterator[Row]:
    for name, cases in OPERANDS.items():
        peer = getattr(operator, name, getattr)
        beside = "`getattr`" if peer is getattr else f"`operator.{name}`"
        functions = getattr(unsugar.operator, name), peer
        for case, operands in cases.items():
            turns = [[nanoseconds(f, operands) for f in functions] for _ in range(5 * rounds)]
            ours, theirs = map(min, zip(*turns, strict=True))
            yield Row(f"`{name}`: {case}", beside, ours, theirs, "ns", 1.3)
