"""`|` between types, and between dicts."""

from __future__ import annotations

from typing import Any

from ..interpreter import _version
from .basics import _module, _subclass


def _is_union(value: Any) -> bool:
    """Whether `typing.Union` made it."""
    return getattr(value, "__origin__", None) is _module("typing").Union


def _is_from_typing(value: Any) -> bool:
    return type(value).__module__ in ("typing", "typing_extensions")


def _is_type(value: Any) -> bool:
    is_new_type = hasattr(value, "__supertype__")
    return value is None or isinstance(value, type) or is_new_type or _is_from_typing(value)


def _checkable(alias: Any) -> Any:
    """A copy of a `typing.Union` that `isinstance` takes, as it does from 3.10."""
    if not _is_union(alias):
        return alias
    typing, plain = _module("typing"), type(alias)

    def name(member: Any) -> Any:
        return "None" if member is type(None) else typing._type_repr(member)

    members = {
        "__instancecheck__": lambda self, obj: isinstance(obj, self.__args__),
        "__subclasscheck__": lambda self, cls: issubclass(cls, self.__args__),
        "__or__": lambda self, other: _type_union(self, other),
        "__ror__": lambda self, other: _type_union(other, self),
        "__repr__": lambda self: " | ".join(map(name, self.__args__)),
    }
    copy = object.__new__(_subclass(plain, members))
    copy.__dict__.update(alias.__dict__)
    return copy


def _type_union(left: Any, right: Any) -> Any:
    are_types = _is_type(left) and _is_type(right) and (left is not None or right is not None)
    if _version < (3, 10) and (are_types or _is_from_typing(left) or _is_from_typing(right)):
        return _checkable(_module("typing").Union[left, right])
    return NotImplemented


def _or(left: Any, right: Any) -> Any:
    try:
        return left | right
    except TypeError:
        if _version < (3, 9) and isinstance(left, dict) and isinstance(right, dict):
            result = left.copy()
            result.update(right)
        else:
            result = _type_union(left, right)
        if result is NotImplemented:
            raise
    return result


def union(result: Any, *others: Any) -> Any:
    for other in others:
        result = _or(result, other)
    return result


def union_in_place(left: Any, right: Any) -> Any:
    if hasattr(type(left), "__ior__"):
        left |= right
    elif isinstance(left, dict):
        left.update(right)
    else:
        left = _or(left, right)
    return left


def classes(value: Any) -> Any:
    """The second argument of `isinstance`, with each union as a tuple."""
    if type(value) is tuple:
        return tuple(map(classes, value))
    return classes(value.__args__) if _is_union(value) else value


def register(dispatcher: Any, *arguments: Any) -> Any:
    """`dispatcher.register(*arguments)`, or with none, the method. From 3.11 it takes a union."""
    # Only what `singledispatch` made has this attribute.
    if not hasattr(getattr(dispatcher, "dispatcher", dispatcher), "_clear_cache"):
        return dispatcher.register(*arguments) if arguments else dispatcher.register

    def add(function: Any) -> Any:
        hints = _module("typing").get_type_hints
        given = arguments or list(hints(getattr(function, "__func__", function)).values())
        for cls in getattr(given[0], "__args__", given[:1]):
            dispatcher.register(cls, function)
        return function

    return add(arguments[1]) if arguments[1:] else add


def _union_type() -> Any:
    """A class of both kinds of union, equal to the origin of each. From 3.14 they are one."""
    typing = _module("typing")
    native = getattr(_module("types"), "UnionType", typing.Union)
    members = {
        "__instancecheck__": lambda cls, obj: type(obj) is native or _is_union(obj),
        "__eq__": lambda cls, other: any(other is it for it in (cls, native, typing.Union)),
        "__hash__": lambda cls: hash(typing.Union),
    }
    if _version >= (3, 14):
        return native
    return type("UnionKind", (type,), members)("UnionType", (), {"__module__": "types"})


UnionType = _union_type()


class _NewTypeKind(type):
    def __instancecheck__(cls, obj: Any) -> bool:
        return hasattr(obj, "__supertype__") and not isinstance(obj, type)


NewTypeClass = _NewTypeKind("NewType", (), {})
