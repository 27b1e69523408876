"""Lists, sets and dicts that are written out, and `*` and `**` in them and in calls."""

from __future__ import annotations

from typing import Any

from .interpreter import _implementation, _sys, _version
from .objects import _has, _lookup, _missing, _type_name


def build_list(*items: Any) -> list[Any]:
    return list(items)


def build_tuple(*items: Any) -> tuple[Any, ...]:
    return items


def build_set(*items: Any) -> set[Any]:
    return set(items)


def build_dict(*items: Any) -> dict[Any, Any]:
    return {items[i]: items[i + 1] for i in range(0, len(items), 2)}


_constants: dict[Any, Any] = {}


def _constant_key(value: Any) -> Any:
    """Tells 1 from 1.0, and 0.0 from -0.0. None if an override has returned some other object."""
    kind = type(value)
    if kind is tuple:
        keys = tuple(map(_constant_key, value))
        return None if None in keys else (kind, keys)
    if kind is float or kind is complex:
        return kind, repr(value)
    is_plain = kind in (str, int, bytes, bool) or value is None or value is ...
    return (_type_name(kind), value) if is_plain else None


def constant(value: Any) -> Any:
    key = _constant_key(value)
    if key is None:
        return value
    if type(value) is str and value.replace("_", "a").isalnum():
        value = getattr(_sys, "intern", str)(value)
    return _constants.setdefault(key, value)


def constant_tuple(*items: Any) -> Any:
    return constant(items)


def constant_frozenset(*items: Any) -> frozenset[Any]:
    # Before 3.14, the compiler fills the set again, in its own order, when it merges constants.
    return frozenset(items if _version >= (3, 14) else iter(frozenset(items)))


def constant_set(*items: Any) -> set[Any]:
    one_by_one = _version < (3, 9) or (_version >= (3, 14) and len(items) > 30)
    return set(items if one_by_one else constant_frozenset(*items))


# MicroPython cannot parse these displays, whose errors differ from those of `list` and `dict`.
spread: Any = list if _implementation == "micropython" else eval("lambda items: [*items]", {})
_spread_dict: Any = (
    dict if _implementation == "micropython" else eval("lambda items: {**items}", {})
)


def list_append(target: list[Any], value: Any) -> list[Any]:
    target.append(value)
    return target


def list_extend(target: list[Any], iterable: Any) -> list[Any]:
    target += spread(iterable)
    return target


def set_add(target: set[Any], value: Any) -> set[Any]:
    target.add(value)
    return target


def set_update(target: set[Any], iterable: Any) -> set[Any]:
    target.update(iterable)
    return target


def dict_add(target: dict[Any, Any], key: Any, value: Any) -> dict[Any, Any]:
    target[key] = value
    return target


def dict_update(target: dict[Any, Any], mapping: Any) -> dict[Any, Any]:
    target.update(_spread_dict(mapping))
    return target


def _callee_name(function: Any) -> str:
    qualname = getattr(function, "__qualname__", _missing)
    if qualname is _missing:
        return str(function)
    module = getattr(function, "__module__", None)
    if module is None or module == "builtins":
        return f"{qualname}()"
    return f"{module}.{qualname}()"


def merge_keywords(function: Any, keywords: dict[Any, Any], mapping: Any) -> dict[Any, Any]:
    if _lookup(mapping, "__iter__") is dict.__iter__:
        mapping = _spread_dict(mapping)  # A call ignores what such a subclass overrides.
    try:
        for key in list(mapping.keys()):
            if key in keywords:
                function(**{key: None}, **{key: None})
            keywords[key] = mapping[key]
        return keywords
    except AttributeError:
        if _version >= (3, 15) and _has(mapping, "keys"):
            raise
    if _version >= (3, 15):
        function(**mapping)
    raise TypeError(
        f"{_callee_name(function)} argument after ** must be a mapping, "
        f"not {_type_name(type(mapping))}"
    )
