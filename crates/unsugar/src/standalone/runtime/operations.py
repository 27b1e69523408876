"""The operations, and the helpers that are a built-in under another name."""

from __future__ import annotations

from _operator import (  # noqa: F401
    add,
    and_,
    delitem,
    eq,
    floordiv,
    ge,
    getitem,
    gt,
    iadd,
    iand,
    ifloordiv,
    ilshift,
    imatmul,
    imod,
    imul,
    invert,
    ior,
    ipow,
    irshift,
    is_,
    is_not,
    isub,
    itruediv,
    ixor,
    le,
    lshift,
    lt,
    matmul,
    mod,
    mul,
    ne,
    neg,
    not_,
    or_,
    pos,
    pow,
    rshift,
    sub,
    truediv,
    truth,
    xor,
)
from builtins import (  # noqa: F401, UP029
    AssertionError,
    BaseException,
    StopAsyncIteration,
    delattr,
    getattr,
    iter,
    next,
    slice,
)
from builtins import setattr as _setattr
from typing import Any


def contains(container: Any, item: Any) -> bool:
    return item in container


def setattr(obj: Any, name: str, value: Any) -> None:
    _setattr(obj, name, value)


def setitem(obj: Any, key: Any, value: Any) -> None:
    obj[key] = value


def is_symbolic(value: Any) -> bool:
    return False


def logical_and(a: Any, b: Any) -> Any:
    return a and b


def logical_or(a: Any, b: Any) -> Any:
    return a or b


def where(test: Any, a: Any, b: Any) -> Any:
    return a if test else b


as_bool = bool
