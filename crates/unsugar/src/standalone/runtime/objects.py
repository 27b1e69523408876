"""Types and special methods, read as the interpreter reads them."""

from __future__ import annotations

from typing import Any

_missing: Any = object()


def _type_attribute(cls: type, name: str) -> Any:
    """An attribute that every class has, read without asking its metaclass."""
    return type.__dict__[name].__get__(cls)


def _type_name(cls: type) -> str:
    """The name in error messages: with the module for a type written in C."""
    immutable, heap = 1 << 8, 1 << 9
    written_in_c = getattr(cls, "__flags__", heap) & (immutable | heap) != heap
    if written_in_c and cls.__module__ != "builtins":
        return cls.__module__ + "." + cls.__name__
    return cls.__name__


def _full_type_name(cls: type) -> str:
    """The name in the messages that 3.15 rewords."""
    module = "" if cls.__module__ in ("builtins", "__main__") else cls.__module__ + "."
    return module + cls.__qualname__


def _lookup(obj: object, name: str) -> Any:
    """A special method as its class holds it, or `_missing`."""
    for base in _type_attribute(type(obj), "__mro__"):
        namespace = _type_attribute(base, "__dict__")
        if name in namespace:
            return namespace[name]
    return _missing


def _has(obj: object, name: str) -> bool:
    return _lookup(obj, name) is not _missing


def _special(obj: object, name: str) -> Any:
    """A special method that `obj` has, bound to it."""
    method = _lookup(obj, name)
    bind = _lookup(method, "__get__")
    return method if bind is _missing else bind(method, obj, type(obj))
