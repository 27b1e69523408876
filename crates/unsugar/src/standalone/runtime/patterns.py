"""The patterns of `match`."""

from __future__ import annotations

from typing import Any

from .interpreter import _implementation, _version
from .objects import _full_type_name, _missing, _type_attribute, _type_name

# From 3.10, CPython marks in `__flags__` which patterns a type's instances can match.
_has_pattern_flags = _implementation == "cpython" and _version >= (3, 10)


def match_value(subject: Any, value: Any) -> bool:
    return bool(subject == value)


def match_singleton(subject: Any, constant: Any) -> bool:
    return subject is constant


def _pattern_kind(cls: type) -> str | None:
    """Whether instances match "sequence" or "mapping" patterns."""
    if _has_pattern_flags:
        flags = _type_attribute(cls, "__flags__")
        return "sequence" if flags & 1 << 5 else "mapping" if flags & 1 << 6 else None
    if cls is list or cls is tuple or cls is dict:
        return "mapping" if cls is dict else "sequence"
    sequence: Any = (list, tuple, range, memoryview)
    mapping: Any = dict
    if _implementation != "micropython":
        abc = __import__("collections.abc").abc
        sequence, mapping = abc.Sequence, abc.Mapping
    # Of a class that is both, the first base that is only one of them decides.
    for base in getattr(cls, "__mro__", (cls,)):
        if (base.__name__, getattr(base, "__module__", "array")) == ("array", "array"):
            return "sequence"
        is_text = issubclass(base, (str, bytes, bytearray))
        is_sequence = issubclass(base, sequence) and not is_text
        if is_sequence != issubclass(base, mapping):
            return "sequence" if is_sequence else "mapping"
    return None


def match_sequence(subject: Any, length: int) -> bool:
    return _pattern_kind(type(subject)) == "sequence" and len(subject) == length


def match_sequence_star(subject: Any, least: int) -> bool:
    is_sequence = _pattern_kind(type(subject)) == "sequence"
    return is_sequence and (least == 0 or len(subject) >= least)


def match_item(subject: Any, index: int) -> Any:
    return subject[index if index >= 0 else len(subject) + index]


def match_mapping(subject: Any, least: int) -> bool:
    is_mapping = _pattern_kind(type(subject)) == "mapping"
    return is_mapping and (least == 0 or len(subject) >= least)


def match_keys(subject: Any, *keys: Any) -> tuple[Any, ...] | None:
    if not keys:
        return ()
    get, absent = subject.get, object()
    seen, values = set(), []
    for key in keys:
        if key in seen:
            raise ValueError("mapping pattern checks duplicate key (" + repr(key) + ")")
        seen.add(key)
        value = get(key, absent)
        if value is absent:
            return None
        values.append(value)
    return tuple(values)


def match_rest(subject: Any, *keys: Any) -> dict[Any, Any]:
    # MicroPython's `dict` takes any other mapping for a sequence of pairs.
    dict_copies_it = hasattr(type(subject), "keys") and _implementation != "micropython"
    rest = dict(subject) if dict_copies_it else _as_mapping(subject)
    for key in keys:
        del rest[key]
    return rest


def _as_mapping(subject: Any) -> dict[Any, Any]:
    if _version[:2] != (3, 10) and not hasattr(subject, "keys"):
        name = _full_type_name if _version >= (3, 15) else _type_name
        raise TypeError(f"'{name(type(subject))}' object is not a mapping")
    return {key: subject[key] for key in list(subject.keys())}


def _implied_match_args(cls: type) -> Any:
    """The `__match_args__` that the standard library's classes gained in 3.10."""
    for base in getattr(cls, "__mro__", ()):
        own = base.__dict__
        if "__match_args__" in own:
            break
        # A back-ported dataclass has them already, unless it was told not to.
        is_backported = hasattr(own.get("__dataclass_params__"), "match_args")
        if "__dataclass_fields__" in own and not is_backported:
            return tuple(
                field.name
                for field in own["__dataclass_fields__"].values()
                if field.init and field._field_type.name != "_FIELD_CLASSVAR"
            )
        is_record = issubclass(base, tuple) or base.__module__ in ("ast", "_ast")
        if is_record and "_fields" in own:
            return tuple(own["_fields"])
        if is_record and "n_sequence_fields" in own:
            kinds = ("member_descriptor", "structseqfield")
            names = [name for name in own if type(own[name]).__name__ in kinds]
            names.sort(key=lambda name: getattr(own[name], "index", 0))  # PyPy's are unordered.
            return tuple(names[: own["n_sequence_fields"] - own["n_unnamed_fields"]])
    return getattr(cls, "__match_args__", _missing)


def _matches_itself(cls: type) -> bool:
    if _has_pattern_flags:
        return bool(_type_attribute(cls, "__flags__") & 1 << 22)
    return issubclass(
        cls, (bool, bytearray, bytes, dict, float, frozenset, int, list, set, str, tuple)
    )


def _positional_names(cls: type, count: int) -> tuple[Any, ...]:
    """What a class pattern's positional sub-patterns read: `_missing` is the subject."""
    if _version >= (3, 10):
        names = getattr(cls, "__match_args__", _missing)
    else:
        names = _implied_match_args(cls)
    if names is _missing:
        names = (_missing,) if _matches_itself(cls) else ()
    if type(names) is not tuple:
        raise TypeError(
            f"{_type_name(cls)}.__match_args__ must be a tuple "
            + f"(got {_type_name(type(names))})"
        )
    if len(names) < count:
        plural = "" if len(names) == 1 else "s"
        raise TypeError(
            f"{_type_name(cls)}() accepts {len(names)} positional "
            + f"sub-pattern{plural} ({count} given)"
        )
    return names[:count]


def match_class(
    subject: Any, cls: Any, positional_count: int, *names: str
) -> tuple[Any, ...] | None:
    if not issubclass(type(cls), type):
        if _version >= (3, 15):
            raise TypeError("class pattern must refer to a class")
        noun = "type" if (3, 10) <= _version < (3, 12) else "class"
        raise TypeError("called match pattern must be a " + noun)
    if not isinstance(subject, cls):
        return None
    if positional_count:
        names = _positional_names(cls, positional_count) + names
    values = []
    for index, name in enumerate(names):
        if name is not _missing and type(name) is not str:
            raise TypeError(
                f"__match_args__ elements must be strings (got {_type_name(type(name))})"
            )
        if name in names[:index]:
            raise TypeError(
                f"{_type_name(cls)}() got multiple sub-patterns for attribute " + repr(name)
            )
        value = subject if name is _missing else getattr(subject, name, _missing)
        if value is _missing:
            return None
        values.append(value)
    return tuple(values)


def matched(result: Any) -> bool:
    return result is not None
