"""What the other helpers share, and those of a line or two."""

from __future__ import annotations

from builtins import globals, locals  # noqa: F401, UP029
from typing import Any

from ..interpreter import _implementation, _sys, _version


def _module(name: str) -> Any:
    __import__(name)
    return _sys.modules[name]


def _extensions() -> Any:
    return _module("typing_extensions")


typing: Any = None if _implementation == "micropython" else _module("typing")


class _Open:
    """Before a base in the MRO, it keeps that from refusing to be one."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        pass


_subclasses: dict[type, Any] = {}


def _subclass(base: type, members: dict[str, Any]) -> Any:
    """A subclass with the name and the layout of `base`. There is one for each base."""
    if base not in _subclasses:
        order = {"mro": lambda cls: [cls, _Open] + list(base.__mro__)}
        metaclass = type("type", (type(base),), order)
        members = dict(members, __module__=base.__module__)
        _subclasses[base] = metaclass(base.__name__, (base,), members)
    return _subclasses[base]


def _become(obj: Any, members: dict[str, Any]) -> Any:
    """Gives `obj` the `members`, though its class may lie about `__class__`."""
    object.__dict__["__class__"].__set__(obj, _subclass(type(obj), members))
    return obj


def decorator(function: Any) -> Any:
    return function


def class_variable(namespace: Any, name: str) -> Any:
    # In a scope of annotations or type parameters, `locals()` holds the class's as one variable.
    return eval(name, _sys._getframe(1).f_globals, namespace.get("__classdict__", namespace))


def _groups() -> Any:
    return _module("builtins" if _version >= (3, 11) else "exceptiongroup")


BaseExceptionGroup: Any = _groups().BaseExceptionGroup
ExceptionGroup: Any = _groups().ExceptionGroup
NoneType = type(None)
EllipsisType = type(...)
NotImplementedType = type(NotImplemented)
