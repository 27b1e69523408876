"""`import`, `from ... import name` and `from ... import *`."""

from __future__ import annotations

from collections.abc import Iterable
from sys import _getframe
from typing import Any

from .interpreter import _sys, _version
from .objects import _has, _missing, _type_name

_Module = type(_sys)


def import_name(name: str, *fromlist: str, level: int = 0) -> Any:
    frame = _getframe(1)
    if "__import__" not in frame.f_builtins:
        raise ImportError("__import__ not found")
    function = frame.f_builtins["__import__"]
    # Reading `f_locals` can write to a class's namespace, and the built-in ignores it.
    unread = frame.f_code.co_flags & 1 or type(function) is type(len)
    namespace = None if unread else frame.f_locals
    return function(name, frame.f_globals, namespace, fromlist or None, level)


def _import_error(module: Any, package: str | None, name: str) -> ImportError:
    spec = getattr(module, "__spec__", None)
    path = module.__dict__.get("__file__") if isinstance(module, _Module) else None
    if _version >= (3, 13, 1) and getattr(spec, "has_location", False):
        path = getattr(spec, "origin", path)
    path = path if isinstance(path, str) else None
    source = repr("<unknown module name>" if package is None else package)
    place = " (unknown location)" if path is None else f" ({path})"
    if getattr(spec, "_initializing", False) and (path or _version >= (3, 13, 1)):
        source = "partially initialized module " + source
        place = " (most likely due to a circular import)" + (place if path else "")
    error = ImportError(
        f"cannot import name {name!r} from {source}{place}", name=package, path=path
    )
    if _version >= (3, 12):
        error.name_from = name
    return error


def import_from(module: Any, name: str) -> Any:
    value = getattr(module, name, _missing)
    if value is not _missing:
        return value
    package = getattr(module, "__name__", None)
    package = package if isinstance(package, str) else None
    # In a circular import, a submodule is loaded before its package has the attribute.
    if package is not None and f"{package}.{name}" in _sys.modules:
        return _sys.modules[f"{package}.{name}"]
    raise _import_error(module, package, name)


def _by_index(names: Any) -> Iterable[Any]:
    if issubclass(type(names), dict):
        raise TypeError(f"{_type_name(type(names))} is not a sequence")
    if not _has(names, "__getitem__"):
        raise TypeError(f"'{_type_name(type(names))}' object does not support indexing")

    class Indexed:
        def __getitem__(self, index: int) -> Any:
            return names[index]

    return iter(Indexed())


def import_star(module: Any) -> None:
    namespace = _getframe(1).f_locals
    names = getattr(module, "__all__", _missing)
    listed = names is not _missing
    if not listed:
        if not hasattr(module, "__dict__"):
            raise ImportError("from-import-* object has no __dict__ and no __all__")
        names = list(module.__dict__.keys())
    for name in _by_index(names):
        if not isinstance(name, str):
            if not isinstance(module.__name__, str):
                found = _type_name(type(module.__name__))
                raise TypeError(f"module __name__ must be a string, not {found}")
            what, where = ("Item", "__all__") if listed else ("Key", "__dict__")
            raise TypeError(
                f"{what} in {module.__name__}.{where} must be str, not {_type_name(type(name))}"
            )
        if listed or not name.startswith("_"):
            namespace[name] = getattr(module, name)
