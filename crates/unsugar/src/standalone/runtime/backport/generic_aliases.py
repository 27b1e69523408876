"""`list[int]`, for classes that the target cannot subscript."""

from __future__ import annotations

from typing import Any

from ..interpreter import _version
from .basics import _module


def _type_argument(argument: Any) -> Any:
    if type(argument) is list:
        return tuple(argument)
    return _module("typing").ForwardRef(argument) if type(argument) is str else argument


def _alias_class() -> Any:
    """`types.GenericAlias`, or on 3.8 the same made from the class of `typing.List[int]`."""
    if _version >= (3, 9):
        return _module("types").GenericAlias
    typing = _module("typing")

    def initialise(self: Any, origin: Any, arguments: Any) -> None:
        arguments = arguments if type(arguments) is tuple else (arguments,)
        if origin is _module("collections.abc").Callable:
            arguments = typing.Callable[arguments].__args__
        typing._GenericAlias.__init__(self, origin, tuple(map(_type_argument, arguments)))

    def bases_for(self: Any, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        """A subclass inherits no way to be subscripted, so it needs `Generic`."""
        later = bases[bases.index(self) + 1 :]
        is_covered = any(getattr(it, "__parameters__", it is typing.Protocol) for it in later)
        needs_generic = self.__parameters__ and not is_covered
        return (self.__origin__, typing.Generic) if needs_generic else (self.__origin__,)

    members = {"__init__": initialise, "__mro_entries__": bases_for, "__module__": "typing"}
    members["__reduce__"] = lambda self: (typing._GenericAlias, (self.__origin__, self.__args__))
    return type("GenericAlias", (typing._GenericAlias,), members, _root=True)


GenericAlias = _alias_class()


class _Subscriptable:
    def __init__(self, origin: Any) -> None:
        self.origin = origin

    def __getitem__(self, arguments: Any) -> Any:
        if hasattr(self.origin, "__class_getitem__") and _version >= (3, 9):
            return self.origin[arguments]
        return _alias_class()(self.origin, arguments)


subscriptable = _Subscriptable


def _is_spec(value: Any) -> bool:
    return type(value).__name__ == "ParamSpec"


def _variables(alias: Any) -> list[Any]:
    """Its `__parameters__`. Those of a `types.GenericAlias` lack a `ParamSpec` before 3.10."""
    if _is_spec(alias) or type(alias).__name__ == "TypeVar":
        return [alias]
    if getattr(alias, "_special", False) or "Alias" not in type(alias).__name__:
        return []
    inner = [it for each in getattr(alias, "__args__", ()) for it in _variables(each)]
    return list(dict.fromkeys(inner))


def _substituted(alias: Any, values: dict[Any, Any]) -> Any:
    variables = _variables(alias)
    if not variables or variables[0] is alias:
        return values[alias] if variables else alias
    arguments = [_substituted(it, values) for it in alias.__args__]
    if alias.__origin__ is _module("collections.abc").Callable:
        taken: Any = []
        for it in arguments[:-1]:
            taken += it if isinstance(it, list) else [it]  # A `ParamSpec` is a list of itself.
        return _module("typing").Callable[... if ... in taken else taken, arguments[-1]]
    filled = tuple(type(None) if it is None else _type_argument(it) for it in arguments)
    if hasattr(type(alias), "copy_with"):
        return alias.copy_with(filled)
    return _alias_class()(alias.__origin__, filled)


class _Substitutable:
    def __init__(self, alias: Any) -> None:
        self.alias = alias

    def __getitem__(self, arguments: Any) -> Any:
        variables = _variables(self.alias) if _version < (3, 10) else []
        given = arguments if type(arguments) is tuple else (arguments,)
        if len(variables) == 1 and not any(it is ... or isinstance(it, list) for it in given):
            given = (list(given),)
        if any(map(_is_spec, variables)) and len(given) == len(variables):
            return _substituted(self.alias, dict(zip(variables, given)))
        return self.alias[arguments]


substitutable = _Substitutable
