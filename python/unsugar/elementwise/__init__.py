"""`and`, `or`, `not`, `in`, `is None`, chains and `if`-`else` on arrays, series and columns.

This module is also a runtime: `unsugar run --extend-select logic --runtime unsugar.elementwise`.
"""

import functools
from types import ModuleType
from typing import Any, TypeVar, cast

from unsugar import _unravel, operator
from unsugar.elementwise._comparisons import contains, eq, ge, gt, is_, is_not, le, lt, ne
from unsugar.elementwise._library import Library, is_symbolic, register
from unsugar.elementwise._logic import NoTruthError, logical_and, logical_or, not_, truth, where

__all__ = [
    "Library",
    "NoTruthError",
    "contains",
    "elementwise",
    "eq",
    "ge",
    "gt",
    "is_",
    "is_not",
    "is_symbolic",
    "le",
    "logical_and",
    "logical_or",
    "lt",
    "ne",
    "not_",
    "register",
    "truth",
    "where",
]

_F = TypeVar("_F")
_RULES = ("logic", "not", "membership", "identity", "comparison", "truth", "match")


def elementwise(function: _F, /) -> _F:
    """Return a function or lambda whose logic works element by element.

        adults = elementwise(lambda r: 18 <= r.age < 65 and r.city not in ("Oslo", "Rome"))
        people[adults(people)]

    Plain values behave as in Python. A function that it calls needs the decorator too.
    """
    return cast(_F, _unravel.rebuild(function, rules=(_RULES, ()), runtime=_runtime()))


@functools.cache
def _runtime() -> ModuleType:
    """The runtime, in which a `case` also refuses to take a whole column for one value."""
    shared = operator.with_runtime(__name__, logic=True)
    runtime = ModuleType(shared.__name__)
    vars(runtime).update(vars(shared), match_value=_match_value, match_singleton=_match_singleton)
    return runtime


def _match_value(subject: Any, value: Any) -> bool:
    return truth(eq(subject, value))


def _match_singleton(subject: Any, constant: Any) -> bool:
    return truth(is_(subject, constant))
