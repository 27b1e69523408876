"""`a, b = iterable` and `a, *rest = iterable`."""

from __future__ import annotations

from typing import Any

from .interpreter import _version
from .objects import _missing


def item(items: tuple[Any, ...], index: int) -> Any:
    return items[index]


def _take(iterable: Any, count: int, expected: str) -> tuple[Any, list[Any]]:
    """An iterator over `iterable`, and its first `count` items."""
    iterator = _missing
    try:
        iterator = iter(iterable)
    except TypeError:
        if hasattr(type(iterable), "__iter__"):
            raise
    if iterator is _missing:
        (_,) = iterable
    items: list[Any] = []
    try:
        while len(items) < count:
            items.append(next(iterator))
    except StopIteration:
        pass
    if len(items) < count:
        raise _too_few(expected, len(items))
    return iterator, items


def _too_few(expected: str, count: int) -> ValueError:
    return ValueError(f"not enough values to unpack (expected {expected}, got {count})")


def unpack(iterable: Any, count: int) -> tuple[Any, ...]:
    cls = type(iterable)
    if (cls is tuple or cls is list) and len(iterable) == count:
        return tuple(iterable)
    iterator, items = _take(iterable, count, str(count))
    try:
        next(iterator)
    except StopIteration:
        return tuple(items)
    sized = _version >= (3, 14) and (cls is tuple or cls is list or cls is dict)
    got = f", got {len(iterable)}" if sized else ""
    raise ValueError(f"too many values to unpack (expected {count}{got})")


def unpack_star(iterable: Any, before: int, after: int) -> tuple[Any, ...]:
    expected = f"at least {before + after}"
    iterator, items = _take(iterable, before, expected)
    rest = list(iterator)
    middle = len(rest) - after
    if middle < 0:
        raise _too_few(expected, before + len(rest))
    return tuple(items + [rest[:middle]] + rest[middle:])  # noqa: RUF005
