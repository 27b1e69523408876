"""Loads a runtime of the user's own, and holds it to the contract."""

from __future__ import annotations

from builtins import setattr as _setattr
from typing import Any

from .interpreter import _sys
from .objects import _lookup, _missing, _type_name

# The operations, by their parameters. Calls may name those that no "/" follows.
_contract = {
    "a, /": "not_ truth neg pos invert",
    "a, b, /": "is_ is_not lt le eq ne gt ge "
    "add sub mul matmul truediv floordiv mod pow lshift rshift and_ or_ xor "
    "iadd isub imul imatmul itruediv ifloordiv imod ipow ilshift irshift iand ior ixor",
    "container, item": "contains",
    "obj, name, /": "getattr delattr",
    "obj, name, value": "setattr",
    "obj, key, /": "getitem delitem",
    "obj, key, value": "setitem",
    "xs, /": "iter aiter",
    "value, spec='', conversion=None, /": "format",
}
# Those that only the `logic` rule calls. Without it, a module may mean anything by these names.
_logic_contract = {
    "value, /": "is_symbolic",
    "a, b, /": "logical_and logical_or",
    "test, a, b, /": "where",
}


def _breach(function: Any, signature: str) -> str | None:
    """Why `function` cannot take every call that `signature` allows, if that shows."""
    if not callable(function):
        return f"it is not callable ({_type_name(type(function))})"
    named = not signature.endswith("/")
    expected = [part for part in signature.split(", ") if part != "/"]
    if type(function) is type(len):
        unnamed = "/" in (getattr(function, "__text_signature__", None) or "")
        return "it takes no keyword arguments" if named and unnamed else None
    if hasattr(_lookup(function, "__call__"), "__code__"):
        function = function.__call__
    bound = 1 if hasattr(function, "__func__") else 0
    code = getattr(function, "__code__", None)
    if code is None:
        return None
    names = code.co_varnames[bound : code.co_argcount]
    required = len(names) - len(function.__defaults__ or ())
    takes_rest, takes_keywords = code.co_flags & 4, code.co_flags & 8
    if required > len([part for part in expected if "=" not in part]):
        return f"it needs {required} arguments"
    if len(names) < len(expected) and not takes_rest:
        return f"it takes {len(names)} of the {len(expected)} arguments"
    if code.co_kwonlyargcount > len(function.__kwdefaults__ or ()):
        return "it needs a keyword-only argument"
    if named and code.co_posonlyargcount > bound:
        return "its parameters are positional-only"
    if named and list(names[: len(expected)]) != expected[: len(names)]:
        return f"its parameters are named ({', '.join(names)})"
    if named and len(names) < len(expected) and not takes_keywords:
        return "it takes no keyword arguments"
    return None


def _overrides(module_name: str, logic: bool) -> dict[str, Any]:
    """The operations that a module has defined so far, checked against the contract.

    A runtime module that is itself rewritten gets here before it has defined any, so it
    runs on the model, and its functions do not call themselves.
    """
    __import__(module_name)
    overrides = {}
    logic_contract = list(_logic_contract.items()) if logic else []
    for signature, operations in list(_contract.items()) + logic_contract:
        for name in operations.split():
            function = getattr(_sys.modules[module_name], name, _missing)
            if function is _missing:
                continue
            breach = _breach(function, signature)
            if breach is not None:
                raise TypeError(
                    f"runtime {module_name!r}: {name} must be callable as "
                    f"{name}({signature}), but {breach}"
                )
            overrides[name] = function
    return overrides


class _Runtime:
    """What `_op` is."""

    def __init__(self, base: object, functions: dict[str, Any]) -> None:
        for names in getattr(base, "__dict__", {}), functions:
            for name in names:
                _setattr(self, name, names[name])


# A prelude defines this itself, with the functions that its file uses.
_runtime: Any = None


def with_runtime(module_name: str, *, logic: bool = False) -> _Runtime:
    return _Runtime(_runtime, _overrides(module_name, logic))
