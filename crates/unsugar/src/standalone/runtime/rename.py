"""Gives a `def` the name of the lambda, comprehension or decorated function that it stands for."""

from __future__ import annotations

from typing import Any

from .interpreter import _version

# By the id of the original code, which the entry keeps from being reused in this process.
_renamed: dict[tuple[int, str], tuple[Any, Any]] = {}


def _requalified(name: str, old: str, new: str) -> str:
    """A qualified name, as it would be if the function `old` were called `new`."""
    return new + name[len(old) :] if (name + ".").startswith(old + ".") else name


def _moved(value: Any, old: str, new: str) -> Any:
    """The code of the function `old`, or a constant in it, as it would be in `new`."""
    # Classes, and functions before 3.11, get their qualified names from string constants.
    if type(value) is str and value.startswith(old + ".<locals>."):
        return _requalified(value, old, new)
    if not hasattr(value, "co_consts"):
        return value
    changes: dict[str, Any] = {"co_consts": tuple(_moved(c, old, new) for c in value.co_consts)}
    if _version >= (3, 11):
        changes["co_qualname"] = _requalified(value.co_qualname, old, new)
    return value.replace(**changes)


def rename(function: Any, qualname: str) -> Any:
    if not hasattr(function, "__qualname__"):
        return function  # MicroPython's functions cannot be changed.
    old, code = function.__qualname__, function.__code__
    name = qualname.rpartition(".")[2]
    function.__name__, function.__qualname__ = name, qualname
    annotate = getattr(function, "__annotate__", None)
    if annotate is not None and annotate.__qualname__.endswith(old + ".__annotate__"):
        annotate.__qualname__ = qualname + ".__annotate__"
    if type(function).__name__ == "function":  # Cython's have no code to replace.
        key = id(code), qualname
        if key not in _renamed or _renamed[key][0] is not code:
            renamed = _moved(code, old, qualname).replace(co_name=name)
            _renamed[key] = code, renamed
        function.__code__ = _renamed[key][1]
    return function
