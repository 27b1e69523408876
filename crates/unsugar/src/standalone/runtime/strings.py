"""The fields of f-strings and t-strings."""

from __future__ import annotations

from typing import Any

from .interpreter import _version

_ascii = getattr(__import__("builtins"), "ascii", repr)  # MicroPython has none.


def format(value: Any, spec: str = "", conversion: str | None = None) -> str:
    if conversion is not None:
        value = convert(value, conversion)
    return f"{value:{spec}}"


def convert(value: Any, conversion: str) -> str:
    return {"r": repr, "s": str, "a": _ascii}[conversion](value)


class _Preformatted:
    def __init__(self, value: Any, conversion: str) -> None:
        self.text = convert(value, conversion)

    def __repr__(self) -> str:
        return self.text


preformat = _Preformatted


def build_string(*parts: str) -> str:
    return "".join(parts)


def _templatelib() -> Any:
    return __import__("string.templatelib").templatelib


def interpolation(value: Any, expression: str, conversion: str | None, spec: str) -> Any:
    if (3, 14) <= _version < (3, 14, 8):
        expression = expression.rstrip()
    return _templatelib().Interpolation(value, expression, conversion, spec)


def build_template(*parts: Any) -> Any:
    return _templatelib().Template(*parts)
