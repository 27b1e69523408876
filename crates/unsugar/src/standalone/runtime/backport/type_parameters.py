"""Type parameters and `type` statements. Each lazy part is a function of the parameters."""

from __future__ import annotations

from typing import Any

from ..interpreter import _sys, _version
from .basics import _become, _extensions, _module
from .generic_aliases import _type_argument

# From 3.12, that of `typing_extensions` is another class than that of the statement.
TypeAliasType = (_module("typing") if _version >= (3, 12) else _extensions()).TypeAliasType


def _lazy_attribute(name: str, otherwise: Any) -> Any:
    def read(self: Any) -> Any:
        parts, values = self._lazy_parts, self._lazy_values
        if name in parts and name not in values:
            try:
                values[name] = parts[name](*self._lazy_parameters)
            except NameError:
                # It looks at a default while the class that the default names is being made.
                if _sys._getframe(1).f_globals["__name__"] == "typing_extensions":
                    return _module("typing").Any
                raise
        return values.get(name, otherwise)

    return property(read)


def _callable_part(name: str) -> Any:
    """`P.args`. Before 3.11, `get_type_hints` takes only what is callable for a type."""

    def read(self: Any) -> Any:
        return _become(getattr(type(self).__base__, name).fget(self), {"__call__": None})

    return property(read)


class _Signature(list):  # type: ignore[type-arg]
    """The `[int]` in `Handler[[int], str]`. An older `typing.Union` hashes its members."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __reduce__(self) -> Any:
        return list, (tuple(self),)


def _subscripted_alias(self: Any, arguments: Any) -> Any:
    alias = super(type(self), self).__getitem__(arguments)
    arguments = tuple(_Signature(it) if type(it) is list else it for it in alias.__args__)
    if _version >= (3, 10):
        return type(alias)(self, arguments)
    alias.__args__ = arguments
    return alias


def _make_lazy(obj: Any, parts: dict[str, Any], parameters: list[Any], **defaults: Any) -> Any:
    obj.__dict__.update(_lazy_parts=parts, _lazy_values={}, _lazy_parameters=parameters)
    members = {"__" + name + "__": _lazy_attribute(name, defaults[name]) for name in defaults}
    if type(obj).__name__ == "ParamSpec" and _version < (3, 11):
        members.update(args=_callable_part("args"), kwargs=_callable_part("kwargs"))
    if type(obj).__name__ == "TypeAliasType":
        members.update(__getitem__=_subscripted_alias)
    return _become(obj, dict(members, __repr__=lambda self: self.__name__))


def _imitated_alias(name: str, value: Any, declared: dict[str, Any]) -> Any:
    extensions = _extensions()
    parameters: list[Any] = []
    for spelling, parts in declared.items():
        kind = ("TypeVar", "TypeVarTuple", "ParamSpec")[spelling.count("*")]
        options = {} if kind == "TypeVarTuple" else {"infer_variance": True}
        default = object if "default" in parts else extensions.NoDefault
        parameters.append(
            getattr(extensions, kind)(spelling.lstrip("*"), default=default, **options)
        )
    alias = extensions.TypeAliasType(name, None, type_params=tuple(parameters))
    alias.__dict__["__module__"] = value.__module__
    absent = {"bound": None, "constraints": (), "default": extensions.NoDefault}
    for parameter, parts in zip(parameters, declared.values()):
        _make_lazy(parameter, parts, parameters, **absent).__module__ = "typing"
    return _make_lazy(alias, {"value": value}, parameters, value=None)


def _real_alias(name: str, value: Any, declared: dict[str, Any]) -> Any:
    """Only the statement itself makes the interpreter's own objects lazy."""
    names = ", ".join(spelling.lstrip("*") for spelling in declared)
    forms = {"bound": ": {}", "constraints": ": (*{},)", "default": " = {}"}
    written = []
    for spelling, parts in declared.items():
        text = spelling
        for part in parts:
            if part != "default" or _version >= (3, 13):
                text += forms[part].format(f"_declared_[{spelling!r}][{part!r}]({names})")
        written.append(text)
    namespace = {"__name__": value.__module__, "_declared_": declared, "_value_": value}
    brackets = "[" + ", ".join(written) + "]" if written else ""
    exec(f"type {name}{brackets} = _value_({names})", namespace)
    alias: Any = namespace[name]
    if _version < (3, 13):
        for parameter, parts in zip(alias.__type_params__, declared.values()):
            _set_default(parameter, parts.get("default"), alias.__type_params__)
    return alias


def _set_default(parameter: Any, default: Any, parameters: tuple[Any, ...]) -> None:
    """On 3.12 it cannot be lazy. An alias stands in for one that names what is not yet defined."""
    parameter.has_default = lambda: default is not None
    try:
        parameter.__default__ = default(*parameters) if default else _extensions().NoDefault
    except NameError:
        parameter.__default__ = _real_alias("Default", lambda: default(*parameters), {})


def type_alias(name: str, value: Any, declared: Any = ()) -> Any:
    """`declared` has the lazy parts of each parameter: `{"T": {"bound": ...}, "*Ts": {}}`."""
    make = _real_alias if _version >= (3, 12) else _imitated_alias
    return make(name, value, dict(declared))


def type_parameter(spelling: str, **parts: Any) -> Any:
    def of_parameters(part: Any) -> Any:
        return lambda parameter: part()

    declared = {spelling: {name: of_parameters(parts[name]) for name in parts}}
    return type_alias("_holder_", lambda parameter: None, declared).__type_params__[0]


def _kinds(parameters: tuple[Any, ...]) -> set[str]:
    return {type(parameter).__name__ for parameter in parameters}


def _default_of(parameter: Any) -> list[Any]:
    return [parameter.__default__] if getattr(parameter, "has_default", bool)() else []


def _specialise(cls: Any, arguments: Any) -> Any:
    """`Generic.__class_getitem__`, with what it has learnt since 3.8."""
    typing, parameters = _module("typing"), cls.__parameters__
    arguments, kinds = arguments if type(arguments) is tuple else (arguments,), _kinds(parameters)
    if "TypeVarTuple" not in kinds:
        arguments += tuple(it for each in parameters[len(arguments) :] for it in _default_of(each))
    if _version < (3, 10) and kinds == {"ParamSpec"} and len(parameters) == 1:
        is_whole = len(arguments) == 1 and (arguments[0] is ... or isinstance(arguments[0], list))
        arguments = arguments if is_whole else (list(arguments),)
    is_variadic = "TypeVarTuple" in kinds and _version < (3, 11)
    has_lists = "ParamSpec" in kinds and _version < (3, 10) and len(arguments) == len(parameters)
    if not is_variadic and not has_lists:
        return typing.Generic.__dict__["__class_getitem__"].__get__(None, cls)(arguments)
    arguments = tuple(type(None) if it is None else _type_argument(it) for it in arguments)
    return typing._GenericAlias(cls, arguments)


def specialising(cls: Any) -> Any:
    owners = [base for base in cls.__mro__ if "__class_getitem__" in vars(base)]
    # On 3.8, a protocol would demand this method of its instances.
    has_room = _version >= (3, 9) or not getattr(cls, "_is_protocol", False)
    if _version < (3, 13) and has_room and owners[:1] == [_module("typing").Generic]:
        cls.__class_getitem__ = classmethod(_specialise)
    return cls


def generic(*parameters: Any) -> Any:
    def mark(definition: Any) -> Any:
        # Before 3.12, a protocol demands each attribute of its instances, but for `_abc_` ones.
        is_strict = _version < (3, 12) and getattr(definition, "_is_protocol", False)
        setattr(definition, "_abc_type_params" if is_strict else "__type_params__", parameters)
        is_plain = _kinds(parameters) == {"TypeVar"} and not parameters[-1].has_default()
        return (
            definition if is_plain or not isinstance(definition, type) else specialising(definition)
        )

    return mark


def type_params(definition: Any) -> Any:
    """`definition.__type_params__`, which every function and class has from 3.12."""
    if _version < (3, 12) and isinstance(definition, type):
        own = vars(definition)
        return own.get("__type_params__", own.get("_abc_type_params", ()))
    if _version < (3, 12) and hasattr(definition, "__code__"):
        return getattr(definition, "__type_params__", ())
    return definition.__type_params__
