"""What `dataclasses` gained in 3.10 and 3.11: `kw_only`, `match_args`, `slots`, `weakref_slot`."""

from __future__ import annotations

from typing import Any

from ..interpreter import _sys, _version
from ..objects import _missing
from ..patterns import _implied_match_args
from .basics import _module, _subclass

KW_ONLY: Any = getattr(_module("dataclasses"), "KW_ONLY", None) or type("_KW_ONLY_TYPE", (), {})()


def _extended(record: Any, **more: Any) -> Any:
    """A copy of a `Field` or of a class's parameters, with room for `more`."""
    plain: Any = type(record).__mro__[-2]
    copy = object.__new__(_subclass(plain, {}))
    for name in plain.__slots__:
        setattr(copy, name, getattr(record, name))
    for name in more:
        setattr(copy, name, more[name])
    return copy


def field(**options: Any) -> Any:
    dataclasses = _module("dataclasses")
    if _version >= (3, 10):
        return dataclasses.field(**options)
    kw_only = options.pop("kw_only", dataclasses.MISSING)
    return _extended(dataclasses.field(**options), kw_only=kw_only)


def _is_marker(annotation: Any) -> bool:
    is_text = type(annotation) is str and annotation.rpartition(".")[2] == "KW_ONLY"
    return is_text or type(annotation).__name__ == "_KW_ONLY_TYPE"


def _take_fields(cls: Any, kw_only: bool, options: dict[str, Any]) -> list[Any]:
    """Runs the target's `dataclass`, less `__init__`. Gives the fields and `InitVar`s."""
    dataclasses = _module("dataclasses")
    annotations, by_keyword = vars(cls).get("__annotations__", {}), {}
    for name in annotations:
        if annotations[name] is KW_ONLY:
            kw_only = True
        else:
            given = getattr(cls, name, None)
            own = getattr(given, "kw_only", None) if isinstance(given, dataclasses.Field) else None
            by_keyword[name] = kw_only if own in (None, dataclasses.MISSING) else own
    cls.__annotations__ = {name: annotations[name] for name in by_keyword}
    dataclasses.dataclass(cls, init=False, **options)
    cls.__annotations__ = annotations
    fields = cls.__dataclass_fields__
    for name, it in fields.items():
        fields[name] = _extended(it, kw_only=by_keyword.get(name, getattr(it, "kw_only", False)))
    return [it for it in fields.values() if it._field_type.name != "_FIELD_CLASSVAR"]


def _initialiser(cls: Any, fields: list[Any], frozen: bool) -> Any:
    dataclasses = _module("dataclasses")
    me = "__dataclass_self__" if "self" in cls.__dataclass_fields__ else "self"
    keywords: list[str] = []
    positional, lines, passed = [me], [], []
    for it in fields:
        default, value = f"_fields_[{it.name!r}].default", it.name
        if it.default_factory is not dataclasses.MISSING:
            made, default = default + "_factory()", "_factory_"
            value = f"{made} if {it.name} is _factory_ else {it.name}" if it.init else made
        elif it.default is dataclasses.MISSING:
            default = ""
        if it.init and not it.kw_only and not default and "=" in positional[-1]:
            raise TypeError(f"non-default argument {it.name!r} follows default argument")
        if it.init:
            (keywords if it.kw_only else positional).append(it.name + (default and "=" + default))
        elif value == it.name:
            value = default
        if it._field_type.name == "_FIELD_INITVAR":
            passed.append(it.name)
        elif value:
            lines.append(f"_set_({me}, {it.name!r}, {value})")
    if hasattr(cls, "__post_init__"):
        lines.append(me + ".__post_init__(" + ", ".join(passed) + ")")
    parameters = ", ".join(positional + ["*"] * bool(keywords) + keywords)
    body = "; ".join(lines) or "pass"
    scope: dict[str, Any] = {}
    # In the globals of the class, where its annotations can be evaluated.
    exec(
        "def make(_fields_, _factory_, _set_):\n"
        + f" def __init__({parameters}): {body}\n return __init__",
        getattr(_sys.modules.get(cls.__module__), "__dict__", {}),
        scope,
    )
    store = object.__setattr__ if frozen else setattr
    function = scope["make"](cls.__dataclass_fields__, dataclasses._HAS_DEFAULT_FACTORY, store)
    function.__qualname__ = cls.__qualname__ + ".__init__"
    function.__annotations__ = {it.name: it.type for it in fields if it.init}
    function.__annotations__["return"] = None
    return function


def _with_slots(cls: Any, frozen: bool, weakref_slot: bool) -> Any:
    if "__slots__" in vars(cls):
        raise TypeError(cls.__name__ + " already specifies __slots__")
    names = [it.name for it in _module("dataclasses").fields(cls)]
    inherited = set()
    for base in cls.__mro__[1:]:
        inherited.update([it for it in vars(base) if type(vars(base)[it]) is type(slice.start)])
        inherited.update(["__weakref__"] * bool(base.__weakrefoffset__))
    dropped = names + ["__dict__", "__weakref__"]
    members = {name: value for name, value in vars(cls).items() if name not in dropped}
    wanted = names + ["__weakref__"] * bool(weakref_slot)
    members["__slots__"] = tuple(name for name in wanted if name not in inherited)

    def restore(self: Any, state: list[Any]) -> None:
        for name, value in zip(names, state):
            object.__setattr__(self, name, value)

    if frozen:
        members.setdefault("__getstate__", lambda self: [getattr(self, name) for name in names])
        members.setdefault("__setstate__", restore)
    return type(cls)(cls.__name__, cls.__bases__, dict(members, __qualname__=cls.__qualname__))


def _redirect_cells(old: type, new: type) -> None:
    """Makes `super()` work in the class that `slots` put in the place of `old`, as from 3.14."""
    for member in vars(new).values():
        parts = [getattr(member, it, None) for it in ("__func__", "fget", "fset", "fdel")]
        for function in [it for it in [member] + parts if type(it) is type(_redirect_cells)]:
            for cell in getattr(_module("inspect").unwrap(function), "__closure__", None) or ():
                try:
                    if cell.cell_contents is old:
                        cell.cell_contents = new
                except ValueError:
                    pass  # The cell is empty.


def _imitated_dataclass(
    cls: Any,
    init: bool = True,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
    weakref_slot: bool = False,
    **options: Any,
) -> Any:
    if weakref_slot and not slots:
        raise TypeError("weakref_slot is True but slots is False")
    frozen, has_text = options.get("frozen", False), bool(cls.__doc__)
    if _version >= (3, 10):
        options["match_args"] = False
    fields = _take_fields(cls, kw_only, options)
    more = {"match_args": match_args, "kw_only": kw_only, "slots": slots}
    cls.__dataclass_params__ = _extended(cls.__dataclass_params__, init=init, **more)
    if init and "__init__" not in vars(cls):
        cls.__init__ = _initialiser(cls, fields, frozen)
        if not has_text:
            signature = str(_module("inspect").signature(cls))
            cls.__doc__ = cls.__name__ + signature.replace(" -> None", "")
    if match_args and "__match_args__" not in vars(cls):
        positional = [it.name for it in fields if it.init and not it.kw_only]
        cls.__match_args__ = tuple(positional)  # type: ignore[misc]
    return _with_slots(cls, frozen, weakref_slot) if slots else cls


def dataclass(cls: Any = None, **options: Any) -> Any:
    if cls is None:
        return lambda cls: dataclass(cls, **options)
    # As text, the marker may have a name that `dataclasses` does not know, and is no type.
    annotations = vars(cls).get("__annotations__", {})
    annotations.update({name: KW_ONLY for name in annotations if _is_marker(annotations[name])})
    if _version < (3, 11):
        result = _imitated_dataclass(cls, **options)
    else:
        result = _module("dataclasses").dataclass(cls, **options)
    if result is not cls:
        _redirect_cells(cls, result)
    return result


def is_kw_only(obj: Any) -> Any:
    """`obj.kw_only`, which every field has from 3.10."""
    return (
        False if type(obj) is _module("dataclasses").Field and _version < (3, 10) else obj.kw_only
    )


def match_args(obj: Any) -> Any:
    """`obj.__match_args__`, which dataclasses and named tuples have from 3.10."""
    names = _missing
    if _version < (3, 10) and not hasattr(obj, "__match_args__"):
        names = _implied_match_args(obj if isinstance(obj, type) else type(obj))
    return obj.__match_args__ if names is _missing else names
