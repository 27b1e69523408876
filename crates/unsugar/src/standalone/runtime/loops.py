"""`for`: a cursor that `while` can test."""

from __future__ import annotations

from typing import Any

from .objects import _missing


class _Loop:
    """A cursor over an iterator."""

    __slots__ = ("item", "iterator")

    def __init__(self, iterator: Any) -> None:
        self.iterator = iterator
        self.item = _missing

    def __iter__(self) -> _Loop:
        return self

    def __next__(self) -> Any:
        if advance(self):
            return current(self)
        raise StopIteration


loop = _Loop


def advance(loop: _Loop) -> bool:
    if loop.iterator is not _missing:
        loop.item = next(loop.iterator, _missing)
        if loop.item is not _missing:
            return True
        loop.iterator = _missing
    return False


def current(loop: _Loop) -> Any:
    value, loop.item = loop.item, _missing
    return value


def exhausted(loop: _Loop) -> bool:
    return loop.iterator is _missing
