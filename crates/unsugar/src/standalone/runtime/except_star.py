"""`except*`: splitting an exception among the clauses, and merging what is left."""

from __future__ import annotations

from sys import _getframe, exc_info
from typing import Any

from .interpreter import _version
from .objects import _type_name

# These releases check what `split` returns, and give a wrapped exception a traceback.
_star_is_strict = _version >= (3, 13, 2) or (3, 12, 9) <= _version < (3, 13)

_ExceptionGroup: Any = __import__(
    "builtins" if _version >= (3, 11) else "exceptiongroup"
).BaseExceptionGroup


def _is_group(error: Any) -> bool:
    return issubclass(type(error), _ExceptionGroup)


def _history(error: Any) -> list[Any]:
    """Its traceback, context and cause, whatever its class overrides."""
    names = "__traceback__", "__context__", "__cause__"
    return [BaseException.__dict__[name].__get__(error) for name in names]


class _StarGroup:
    """One run through the `except*` clauses of a statement."""

    def __init__(self) -> None:
        self.original: Any = exc_info()[1]
        self.rest = self.original
        self.raised: list[Any] = []
        self.hold(None)

    def hold(self, error: Any) -> bool:
        self.pending = error
        if error is not None:
            self.history = _history(error)
        return error is not None


star_group = _StarGroup


def _star_classes(types: Any) -> tuple[type, ...]:
    classes = tuple(types) if issubclass(type(types), tuple) else (types,)
    for cls in classes:
        if not (issubclass(type(cls), type) and issubclass(cls, BaseException)):
            raise TypeError(
                "catching classes that do not inherit from BaseException is not allowed"
            )
    if any(issubclass(cls, _ExceptionGroup) for cls in classes):
        raise TypeError("catching ExceptionGroup with except* is not allowed. Use except instead.")
    return classes


def _split(error: Any, types: Any) -> tuple[Any, ...]:
    pair = error.split(types)
    method = _type_name(type(error)) + ".split"
    if type(pair) is not tuple:
        raise TypeError(f"{method} must return a tuple, not {_type_name(type(pair))}")
    if len(pair) < 2:
        raise TypeError(f"{method} must return a 2-tuple, got tuple of size {len(pair)}")
    return pair[:2]


def star_match(group: _StarGroup, types: Any) -> bool:
    classes = _star_classes(types)
    error: Any = group.rest
    if any(type.__subclasscheck__(cls, type(error)) for cls in classes):
        group.rest = None
        if not _is_group(error):
            original, error = error, _ExceptionGroup("", (error,))
            if _star_is_strict:
                frame, traceback = _getframe(1), type(original.__traceback__)
                error.__traceback__ = traceback(None, frame, frame.f_lasti, frame.f_lineno)
        return group.hold(error)
    if not _is_group(error):
        return False
    matched, rest = _split(error, types)
    if matched is not None or _version >= (3, 12):
        group.rest = rest
    return group.hold(matched)


def star_pending(group: _StarGroup) -> Any:
    return group.pending


def star_restore(group: _StarGroup) -> None:
    BaseException.__dict__["__traceback__"].__set__(group.pending, group.history[0])
    BaseException.__dict__["__context__"].__set__(group.pending, group.history[1])


def star_raised(group: _StarGroup) -> None:
    group.raised.append(exc_info()[1])


def _leaves(error: Any) -> list[Any]:
    if not _is_group(error):
        return [error]
    return [leaf for inner in error.exceptions for leaf in _leaves(inner)]


def star_remains(group: _StarGroup) -> bool:
    original = group.original
    errors = [error for error in group.raised + [group.rest] if error is not None]
    if not _is_group(original):
        return group.hold(errors[0] if errors else None)
    # What is left or was raised again goes back into the shape of the original.
    new, kept = [], set()
    for error in errors:
        if all(own is other for own, other in zip(_history(error), _history(original))):
            kept.update([id(leaf) for leaf in _leaves(error)])
        else:
            new.append(error)
    if kept:
        old = _ExceptionGroup.subgroup(original, lambda error: id(error) in kept)
        new += [] if old is None else [old]
    if len(new) > 1:
        return group.hold(_ExceptionGroup("", new))
    return group.hold(new[0] if new else None)
