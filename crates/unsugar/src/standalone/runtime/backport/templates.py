"""`string.templatelib`."""

from __future__ import annotations

from typing import Any

from ..interpreter import _sys, _version
from .basics import _module
from .generic_aliases import _alias_class


def _new_templatelib(home: str) -> Any:
    def kind(value: Any) -> str:
        return "string.templatelib.Template" if type(value) is Template else type(value).__name__

    class Frozen:
        __slots__ = ()

        def __setattr__(self, name: str, value: Any = None) -> None:
            raise AttributeError("readonly attribute")

        __delattr__ = __setattr__

        def __init_subclass__(cls) -> None:
            if cls.__base__ is not Frozen:
                base = "string.templatelib." + cls.__mro__[1].__name__
                raise TypeError(f"type '{base}' is not an acceptable base type")

        def __class_getitem__(cls, arguments: Any) -> Any:
            return _alias_class()(cls, arguments)

    def contents(self: Any) -> tuple[Any, ...]:
        return tuple(getattr(self, slot) for slot in self.__slots__)

    def filled(cls: Any, *given: Any) -> Any:
        self = object.__new__(cls)
        for slot, content in zip(cls.__slots__, given):
            object.__setattr__(self, slot, content)
        return self

    class Interpolation(Frozen):
        __slots__ = __match_args__ = "value", "expression", "conversion", "format_spec"

        def __new__(
            cls, value: Any, expression: Any = "", conversion: Any = None, format_spec: Any = ""
        ) -> Any:
            texts = expression, "r" if conversion is None else conversion, format_spec
            for slot, text in zip(cls.__slots__[1:], texts):
                if not isinstance(text, str):
                    raise TypeError(
                        f"Interpolation() argument '{slot}' must be str, not {kind(text)}"
                    )
            if texts[1] not in ("s", "a", "r"):
                raise ValueError(
                    "Interpolation() argument 'conversion' must be one of 's', 'a' or 'r'"
                )
            return filled(cls, value, expression, conversion, format_spec)

        def __reduce__(self) -> Any:
            return Interpolation, contents(self)

        def __repr__(self) -> str:
            return "Interpolation" + repr(contents(self))

    class Template(Frozen):
        __slots__ = "strings", "interpolations"

        def __new__(cls, *parts: Any) -> Any:
            texts, fields = [""], []
            for part in parts:
                if isinstance(part, str):
                    texts[-1] += part
                elif type(part) is Interpolation:
                    fields.append(part)
                    texts.append("")
                else:
                    raise TypeError(
                        "Template.__new__ *args need to be of type 'str' or 'Interpolation', got "
                        + kind(part)
                    )
            return filled(cls, tuple(texts), tuple(fields))

        values = property(lambda self: tuple(field.value for field in self.interpolations))

        def __iter__(self) -> Any:
            texts, fields = contents(self)
            for text, field in zip(texts, fields + ("",)):
                yield from filter(None, (text, field))

        def __add__(self, other: Any) -> Any:
            if type(other) is Template:
                return Template(*self, *other)
            if hasattr(type(other), "__radd__"):
                return NotImplemented
            raise TypeError(
                f'can only concatenate {kind(self)} (not "{kind(other)}") to {kind(self)}'
            )

        def __reduce__(self) -> Any:
            return Template, tuple(self)

        def __repr__(self) -> str:
            return "Template(strings={!r}, interpolations={!r})".format(*contents(self))

    def convert(obj: Any, conversion: Any) -> Any:
        if conversion not in (None, "r", "s", "a"):
            raise ValueError(f"invalid conversion specifier: {conversion}")
        return obj if conversion is None else {"r": repr, "s": str, "a": ascii}[conversion](obj)

    module = type(_sys)(home)
    for member in Template, Interpolation, convert:
        member.__module__, member.__qualname__ = home, member.__name__
        setattr(module, member.__name__, member)
    return module


def _templatelib() -> Any:
    if _version >= (3, 14):
        return _module("string.templatelib")
    # Templates pass between modules and packages, which must agree on the classes.
    home = "_unsugar_templatelib"
    return _sys.modules.get(home) or _sys.modules.setdefault(home, _new_templatelib(home))


templatelib = _templatelib()
