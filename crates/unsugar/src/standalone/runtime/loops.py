"""`for`: a cursor that `while` can test."""

from __future__ import annotations

from typing import Any

from .objects import _missing


class _Loop:
    """A cursor over an iterator."""

    __slots__ = ("item", "iterator")

    def __init__(self, iterator: Any) -> None:
        self.iterator = iterator
        self.item: Any = None

    def __iter__(self) -> _Loop:
        return self

    def __next__(self) -> Any:
        if advance(self):
            return current(self)
        raise StopIteration


loop = _Loop


def advance(loop: _Loop) -> bool:
    if loop.iterator is not None:
        item = next(loop.iterator, _missing)
        if item is not _missing:
            loop.item = item
            return True
        loop.iterator = None
    return False


def current(loop: _Loop) -> Any:
    value, loop.item = loop.item, None
    return value


def exhausted(loop: _Loop) -> bool:
    return loop.iterator is None
