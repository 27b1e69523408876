"""`with` and `async with`."""

from __future__ import annotations

from sys import exc_info
from typing import Any

from .asynchronous import _Awaitable, _is_coroutine, _replay
from .interpreter import _version
from .objects import _has, _special, _type_name


class _Manager:
    """The enter and exit methods of a context manager, for as long as the statement."""

    def __init__(self, obj: Any, enter: str, exit: str) -> None:
        if _version >= (3, 14):
            self.exit, self.enter = _special(obj, exit), _special(obj, enter)
        else:
            self.enter, self.exit = _special(obj, enter), _special(obj, exit)
        self.exited = False

    def release(self) -> tuple[Any, ...]:
        """Gives up the exit method, and returns it if it is still to be called."""
        due = () if self.exited else (self.exit,)
        self.exit, self.exited = None, True
        return due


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
    method, manager.enter = manager.enter, None
    try:
        return method()
    except BaseException:
        manager.release()
        raise


def exit_raised(manager: _Manager) -> Any:
    # The method outlives a suppressed exception, so `exit` releases it.
    manager.exited = True
    return manager.exit(*exc_info())


def propagates(result: Any) -> bool:
    return not result


def exit(manager: _Manager) -> None:
    for method in manager.release():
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
    for method in manager.release():
        return _awaitable_from("__aexit__", method(None, None, None))
    return _Awaitable(iter(()))
