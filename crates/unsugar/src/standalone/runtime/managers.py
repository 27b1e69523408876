"""`with` and `async with`."""

from __future__ import annotations

from sys import exc_info, version_info
from typing import Any

from .asynchronous import _Awaitable, _is_coroutine, _replay
from .objects import _has, _missing, _special, _type_name


class _Manager:
    """The enter and exit methods of a context manager, for as long as the statement."""

    def __init__(self, obj: Any, enter: str, exit: str) -> None:
        if version_info >= (3, 14):
            self.exit, self.enter = _special(obj, exit), _special(obj, enter)
        else:
            self.enter, self.exit = _special(obj, enter), _special(obj, exit)
        self.exited = False

    def release(self) -> Any:
        """Gives up the exit method: `_missing` if it was called already."""
        method, self.exit = self.exit, _missing
        return _missing if self.exited else method


def manager(obj: Any) -> _Manager:
    if not (_has(obj, "__enter__") and _has(obj, "__exit__")):
        with obj:
            pass
    return _Manager(obj, "__enter__", "__exit__")


def async_manager(obj: Any) -> _Manager:
    async def statement() -> None:
        async with obj:
            pass

    if not (_has(obj, "__aenter__") and _has(obj, "__aexit__")):
        _replay(statement)
    return _Manager(obj, "__aenter__", "__aexit__")


def enter(manager: _Manager) -> Any:
    method, manager.enter = manager.enter, _missing
    try:
        return method()
    except BaseException:
        manager.exit = _missing
        raise


def exit_raised(manager: _Manager) -> Any:
    # The method outlives a suppressed exception, so `exit` releases it.
    manager.exited = True
    return manager.exit(*exc_info())


def propagates(result: Any) -> bool:
    return not result


def exit(manager: _Manager) -> None:
    method = manager.release()
    if method is not _missing:
        method(None, None, None)


def _awaitable_from(method: str, result: Any) -> Any:
    if _has(result, "__await__") or _is_coroutine(result):
        return result
    raise TypeError(
        f"'async with' received an object from {method} that does not implement "
        f"__await__: {_type_name(type(result))}"
    )


def aenter(manager: _Manager) -> Any:
    return _awaitable_from("__aenter__", enter(manager))


def aexit_raised(manager: _Manager) -> Any:
    return _awaitable_from("__aexit__", exit_raised(manager))


def aexit(manager: _Manager) -> Any:
    method = manager.release()
    if method is _missing:
        return _Awaitable(iter(()))
    return _awaitable_from("__aexit__", method(None, None, None))
