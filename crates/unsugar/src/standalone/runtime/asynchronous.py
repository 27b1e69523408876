"""`async for`, and what it shares with `async with`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from .interpreter import _version
from .objects import _full_type_name, _has, _special, _type_name


class _Awaitable:
    """Awaits an iterator that `__await__` has already returned."""

    def __init__(self, iterator: Iterator[Any]) -> None:
        self.iterator = iterator

    def __await__(self) -> Iterator[Any]:
        return self.iterator


def _is_coroutine(value: Any) -> bool:
    if _type_name(type(value)) == "generator":
        return bool(value.gi_code.co_flags & 0x100)  # CO_ITERABLE_COROUTINE
    return _type_name(type(value)) == "coroutine"


def _replay(statement: Callable[[], Any]) -> None:
    """Runs an `async` function that fails before it awaits anything."""
    statement().send(None)


def _await_iterator(awaitable: Any) -> Any:
    async def statement() -> None:
        await awaitable

    if not _has(awaitable, "__await__"):
        _replay(statement)
    iterator = _special(awaitable, "__await__")()
    if _is_coroutine(iterator) or not _has(iterator, "__next__"):
        if _version >= (3, 15):
            found = "coroutine" if _is_coroutine(iterator) else _full_type_name(type(iterator))
            method = _full_type_name(type(awaitable)) + ".__await__()"
            raise TypeError(f"{method} must return an iterator, not {found}")
        awaitable = _Awaitable(iterator)
        _replay(statement)
    return iterator


def aiter(iterable: Any) -> Any:
    if not _has(iterable, "__aiter__"):
        raise TypeError(
            "'async for' requires an object with __aiter__ method, got "
            + _type_name(type(iterable))
        )
    iterator = _special(iterable, "__aiter__")()
    if not _has(iterator, "__anext__"):
        raise TypeError(
            "'async for' received an object from __aiter__ that does not implement "
            "__anext__: " + _type_name(type(iterator))
        )
    return iterator


def anext(iterator: Any) -> Any:
    if not _has(iterator, "__anext__"):
        raise TypeError(
            "'async for' requires an iterator with __anext__ method, got "
            + _type_name(type(iterator))
        )
    awaitable = _special(iterator, "__anext__")()
    if _is_coroutine(awaitable):
        return awaitable
    try:
        return _Awaitable(_await_iterator(awaitable))
    except BaseException as error:
        raise TypeError(
            "'async for' received an invalid object from __anext__: " + _type_name(type(awaitable))
        ) from error


class _AsyncLoop:
    """What an `async for` can go through without another `__aiter__` call."""

    def __init__(self, iterator: Any) -> None:
        self.iterator = iterator

    def __aiter__(self) -> _AsyncLoop:
        return self

    def __anext__(self) -> Any:
        return anext(self.iterator)


async_loop = _AsyncLoop
