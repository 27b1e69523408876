"""Keeps a lowering's temporaries from the built-in functions that read the calling frame."""

from __future__ import annotations

from sys import _getframe
from typing import Any

from .interpreter import _version


def _visible_locals(frame: Any, names: tuple[str, ...]) -> Any:
    namespace = frame.f_locals
    if frame.f_code.co_flags & 1:  # CO_OPTIMIZED: a function, so this is a snapshot.
        if _version >= (3, 13):
            namespace = dict(namespace)
        for name in names:
            namespace.pop(name, None)
    return namespace


def hiding(function: Any, *names: str) -> Any:
    def inspecting(*args: Any, **keywords: Any) -> Any:
        if args or keywords:
            return function(*args, **keywords)
        namespace = _visible_locals(_getframe(1), names)
        if function is dir:
            return sorted(name for name in namespace.keys() if name not in names)  # noqa: SIM118
        return namespace

    def running(*args: Any, **keywords: Any) -> Any:
        if not 1 <= len(args) <= 3:
            return function(*args, **keywords)
        scopes = list(args[1:])
        for keyword in ("globals", "locals")[len(scopes) :]:
            named = _version >= (3, 13)
            scopes.append(keywords.pop(keyword, None) if named else None)
        if scopes[0] is None:
            scopes[0] = _getframe(1).f_globals
            if scopes[1] is None:
                scopes[1] = _visible_locals(_getframe(1), names)
        return function(args[0], *scopes, **keywords)

    if function is locals or function is vars or function is dir:
        return inspecting
    return running if function is eval or function is exec else function


def visible(namespace: Any, *names: str) -> Any:
    if namespace is not _getframe(1).f_globals or type(namespace) is not dict:
        return namespace
    return {name: value for name, value in namespace.items() if name not in names}


def setting_aside(function: Any, *names: str) -> Any:
    def calling(*args: Any, **keywords: Any) -> Any:
        namespace = _getframe(1).f_globals
        if len(args) == 1 and (function is eval or function is exec) and not keywords:
            args += namespace, _getframe(1).f_locals
        aside = {name: namespace.pop(name) for name in names if name in namespace}
        try:
            return function(*args, **keywords)
        finally:
            namespace.update(aside)

    return calling
