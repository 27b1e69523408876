"""An annotation that names something not yet defined, and variables that its text could not see."""

from __future__ import annotations

from typing import Any

from ..interpreter import _version
from .basics import _module, _subclass


def forward(text: str, value: Any) -> Any:
    if _version >= (3, 14):
        return value()
    reference = _module("typing").ForwardRef

    def evaluate(self: Any, *namespaces: Any, **options: Any) -> Any:
        try:
            return self.value()
        except NameError:
            # pydantic offers the name of a class that is being made.
            return reference._evaluate(self, *namespaces, **options)

    # `typing` caches by equality, and the same text may have another value.
    members = {"__eq__": object.__eq__, "__hash__": object.__hash__, "_evaluate": evaluate}
    result = _subclass(reference, members)(text)
    result.value = value
    return result
