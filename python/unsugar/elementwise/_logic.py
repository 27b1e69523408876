"""`and`, `or`, `not`, `if`-`else`, and the truth that a statement asks for."""

import weakref
from typing import Any, TypeAlias

from unsugar.elementwise._library import (
    Kind,
    Library,
    are_alike,
    is_symbolic,
    kind_of,
    leader,
    library_of,
)

Typed: TypeAlias = tuple[Any, Kind]

#: For each result of `and` that is alive, the kind of its right operand, once that is known.
#: It is how `test and a or b` is refused, which would give a condition where values are meant.
_right_kinds: dict[int, set[Kind]] = {}


class NoTruthError(TypeError, ValueError):
    """A statement asked for one truth of a column. Libraries differ on which error that is."""

    __module__ = "unsugar.elementwise"


def truth(a: Any, /) -> bool:
    if is_symbolic(a):
        raise NoTruthError(
            f"this {type(a).__name__} has a truth for each element, but `if`, `while`, `assert` "
            "and `case` statements and a comprehension's `if` need just one.\n"
            "To choose for each element, write an expression: `a if test else b`.\n"
            "For one answer from an array or Series, write `(test).any()` or `(test).all()`.\n"
            "To see whether an argument was left as None, write `isinstance(x, type(None))`."
        )
    return True if a else False


def not_(a: Any, /) -> Any:
    library = library_of(a)
    if library is None:
        return not a
    if library.kind(a) is bool:
        return library.logical_not(a)
    return library._with_kinds(lambda a: library.logical_not(as_condition(a)), a)


def logical_and(a: Any, b: Any, /) -> Any:
    library = library_of(a)
    if library is None:
        return a and b
    if are_conditions(library, a, b):
        return library.logical_and(a, b)
    library = leader(a, b)
    right_kinds: set[Kind] = set()

    def join(a: Typed, b: Typed) -> Any:
        right_kinds.add(b[1])
        if keeps_values(a, b):
            return choose(a, b, a)
        return library.logical_and(as_condition(a), as_condition(b))

    result = library._with_kinds(join, a, b)
    if right_kinds != {bool} and id(result) not in _right_kinds and type(result).__weakrefoffset__:
        _right_kinds[id(result)] = right_kinds
        weakref.finalize(result, _right_kinds.pop, id(result))
    return result


def logical_or(a: Any, b: Any, /) -> Any:
    library = library_of(a)
    if library is None:
        return a or b
    if are_conditions(library, a, b):
        return library.logical_or(a, b)
    library = leader(a, b)
    gives_default = not is_symbolic(b) and kind_of(b) is not bool
    right_kinds = _right_kinds.get(id(a), set())

    def join(a: Typed, b: Typed) -> Any:
        if keeps_values(a, b) or (gives_default and a[1] not in (bool, None)):
            return choose(a, a, b)
        if gives_default and (right_kinds - {bool} or a[1] is None):
            raise TypeError(
                f"the left side of `or {b[0]!r}` is taken for a condition, which has no values "
                "to keep; write `a if test else b`"
            )
        return library.logical_or(as_condition(a), as_condition(b))

    return library._with_kinds(join, a, b)


def where(test: Any, a: Any, b: Any, /) -> Any:
    if not is_symbolic(test):
        return a if test else b
    return leader(test, a, b)._with_kinds(choose, test, a, b)


def are_conditions(library: Library, a: Any, b: Any) -> bool:
    """The commonest case, which is worth a short cut."""
    return library_of(b) is library and library.kind(a) is library.kind(b) is bool


def keeps_values(a: Typed, b: Typed) -> bool:
    """Whether `and` and `or` give an operand, as in Python, and not a condition."""
    return all(kind not in (bool, None) for _, kind in (a, b)) and are_alike(a[1], b[1])


def as_condition(operand: Typed) -> Any:
    value, kind = operand
    if library := library_of(value):
        return value if kind is bool else library.truth(value, kind)
    return bool(value)


def choose(test: Typed, a: Typed, b: Typed) -> Any:
    library = leader(test[0], a[0], b[0])
    for value, _ in a, b:
        # A library would spread a sequence over the rows, or call a function.
        if callable(value) or isinstance(value, tuple | list | set | frozenset | dict | range):
            raise TypeError(
                f"cannot choose a {type(value).__name__} for each element; "
                "each alternative must be a column or a single value"
            )
    if a[1] and b[1] and not (library.mixes_kinds or are_alike(a[1], b[1])):
        raise TypeError(
            f"cannot choose between {a[1].__name__} and {b[1].__name__} for each element, "
            "since the result has one type; convert one of them"
        )
    return library.where(as_condition(test), a[0], b[0])
