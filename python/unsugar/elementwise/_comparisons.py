"""`in`, `is`, and the comparisons that Python would answer by asking a column for its truth."""

import enum
import functools
from collections import deque
from collections.abc import Callable, Iterable, ValuesView
from numbers import Number
from typing import Any

from unsugar.elementwise._library import (
    Kind,
    Library,
    family,
    is_symbolic,
    kind_of,
    leader,
    library_of,
)
from unsugar.elementwise._logic import Typed, logical_and, logical_or, not_

#: A longer tuple, list or set is taken for data, so that `in` on plain values stays quick.
LONGEST_DISPLAY = 100
#: A longer range is searched by arithmetic, or not at all.
LONGEST_LISTED_RANGE = 100_000

#: The `__contains__` methods that only look for an equal item among those that iteration gives.
PLAIN_SEARCHES = [
    getattr(cls, "__contains__", None)
    for cls in (tuple, list, set, frozenset, dict, deque, type({}.keys()), ValuesView, object)
]


def contains(container: Any, item: Any) -> Any:
    holder, library = library_of(container), library_of(item)
    if library and (found := library._in_own(item, container)) is not NotImplemented:
        return found
    if holder and not holder.is_expression:
        if not library:
            return item in container
        container = holder.elements(container)
    elif holder or (library and isinstance(container, str)):
        return leader(container, item)._with_kinds(has_substring, container, item)

    if library and isinstance(container, range):
        return library._with_kinds(functools.partial(in_range, library, container), item)
    if library:
        values, columns = listed(container), []
        if any(map(is_symbolic, samples(values))):
            columns = list(filter(is_symbolic, values))
            values = [value for value in values if not is_symbolic(value)]
        found = library._with_kinds(functools.partial(in_values, library, values), item)
        return any_of([compared(found), *(eq(item, column) for column in columns)])
    if holds_columns(item) or holds_columns(container):
        return any_of(eq(item, value) for value in listed(container))
    return item in container


def listed(container: Any) -> list[Any]:
    if getattr(type(container), "__contains__", None) not in PLAIN_SEARCHES:
        raise TypeError(
            f"{type(container).__name__} has its own meaning for `in`, which cannot be applied "
            "to each element; write comparisons, or search a list of the values"
        )
    return list(container)


def samples(values: list[Any]) -> Iterable[Any]:
    """One of each type, so that a million values need not be looked at one by one."""
    return dict(zip(map(type, values), values, strict=True)).values()


def holds_columns(value: Any) -> bool:
    if not issubclass(type(value), tuple | list | set | frozenset):
        return False
    # A subclass may have methods of its own, which plain Python would not call here.
    base: Any = next(cls for cls in (tuple, list, set, frozenset) if isinstance(value, cls))
    return base.__len__(value) <= LONGEST_DISPLAY and any(
        holds_columns(each) if issubclass(type(each), tuple) else is_symbolic(each)
        for each in base.__iter__(value)
    )


def in_values(library: Library, values: list[Any], operand: Typed) -> Any:
    column, kind = operand
    present = [value for value in values if value is not None]
    found = library.isin(column, kind, comparable(present, kind))
    missing = len(present) < len(values) and library.is_missing(column)
    return found if missing is False else library.logical_or(found, missing)


def comparable(values: list[Any], kind: Kind) -> list[Any]:
    """Without those that no element can equal, which a library might convert until one does."""
    wanted = family(kind)
    if wanted not in (Number, str):
        return values
    unfit = {type(each) for each in samples(values) if family(kind_of(each)) is not wanted}
    return [value for value in values if type(value) not in unfit] if unfit else values


def in_range(library: Library, numbers: range, operand: Typed) -> Any:
    column, kind = operand
    if kind is int and numbers:
        (low, high), step = sorted([numbers[0], numbers[-1]]), abs(numbers.step)
        within = library.logical_and(column >= low, column <= high)
        if step == 1:
            return within
        # In SQL, the remainder of a negative number is negative.
        is_on_step = library.isin(column % step, int, [low % step, low % step - step])
        return library.logical_and(within, is_on_step)
    if numbers[LONGEST_LISTED_RANGE:]:
        raise TypeError(f"only integers can be searched for in {numbers}; write `a <= x < b`")
    return in_values(library, list(numbers), operand)


def has_substring(text: Typed, part: Typed) -> Any:
    for _, kind in text, part:
        if kind is type(None) or family(kind) not in (str, None):
            raise TypeError(
                "with a string or an expression on its right, `in` looks for a substring, "
                f"and needs text on both sides, not {kind and kind.__name__}"
            )
    return leader(text[0], part[0]).has_substring(text[0], part[0])


def is_(a: Any, b: Any, /) -> Any:
    column, other = (a, b) if is_symbolic(a) else (b, a)
    library = library_of(column)
    if library and other is None:
        return library.is_missing(column)
    if library and issubclass(type(other), bool | enum.Enum):
        return library._with_kinds(functools.partial(is_constant, library, other), column)
    return a is b


def is_not(a: Any, b: Any, /) -> Any:
    return not_(is_(a, b))


def is_constant(library: Library, constant: bool | enum.Enum, operand: Typed) -> Any:
    column, kind = operand
    if kind is not bool or not isinstance(constant, bool):
        raise TypeError(f"`is {constant}` cannot be applied to each element; write `== {constant}`")
    matches = column if constant else library.logical_not(column)
    return logical_and(matches, not_(library.is_missing(column)))


def eq(a: Any, b: Any, /) -> Any:
    return (len(a) == len(b) and all_of(map(eq, a, b))) if are_rows(a, b) else compared(a == b)


def ne(a: Any, b: Any, /) -> Any:
    return not_(eq(a, b)) if are_rows(a, b) else compared(a != b)


def lt(a: Any, b: Any, /) -> Any:
    return order_rows(lt, a, b) if are_rows(a, b) else compared(a < b)


def le(a: Any, b: Any, /) -> Any:
    return order_rows(le, a, b) if are_rows(a, b) else compared(a <= b)


def gt(a: Any, b: Any, /) -> Any:
    return order_rows(gt, a, b) if are_rows(a, b) else compared(a > b)


def ge(a: Any, b: Any, /) -> Any:
    return order_rows(ge, a, b) if are_rows(a, b) else compared(a >= b)


def order_rows(compare: Callable[[Any, Any], Any], a: Any, b: Any) -> Any:
    """The first pair that differs decides, or else the lengths."""
    result = compare(len(a), len(b))
    for x, y in reversed(list(zip(a, b, strict=False))):
        decides = logical_and(ne(x, y), compare(x, y))
        result = logical_or(decides, logical_and(eq(x, y), result))
    return result


def are_rows(a: Any, b: Any) -> bool:
    """Whether they are two tuples or two lists, with a column among their items."""
    if not issubclass(type(a), (tuple, list)):
        return False
    sequence = tuple if isinstance(a, tuple) else list
    return issubclass(type(b), sequence) and (holds_columns(a) or holds_columns(b))


def compared(result: Any) -> Any:
    library = library_of(result)
    return library._compared(result) if library else result


def any_of(conditions: Iterable[Any]) -> Any:
    return functools.reduce(logical_or, conditions, False)


def all_of(conditions: Iterable[Any]) -> Any:
    return functools.reduce(logical_and, conditions, True)
