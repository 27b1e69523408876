"""What a library has to say about its columns, and which library a value belongs to."""

import functools
import importlib
import sys
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from numbers import Number
from typing import Any, TypeAlias

#: The Python type of a column's elements: `object` if they may be anything, None if unknown.
Kind: TypeAlias = type | None
#: By the `kind` of a dtype of NumPy's or pandas's.
DTYPE_KINDS: dict[str, type] = {
    "b": bool,
    "i": int,
    "u": int,
    "f": float,
    "c": complex,
    "U": str,
    "T": str,
    "S": bytes,
    "M": datetime,
    "m": timedelta,
}


class Library:
    """The operations on one library's columns. Subclass it, and pass an instance to `register`.

    A *column* is an array, a series or an expression, and a *condition* is a column of bools.
    """

    #: Whether one column can hold both text and numbers.
    mixes_kinds = False
    #: Whether a column stands for one value of each row. If not, it is a collection too.
    is_expression = False

    def kind(self, column: Any) -> Kind:
        """The Python type of its elements. By default, `and`, `or` and `not` take it for bools."""
        return bool

    def accepts(self, column: Any) -> bool:
        """Whether its methods take this column of another library as an operand."""
        return False

    def logical_and(self, a: Any, b: Any) -> Any:
        """`a` is a condition, and `b` is a condition or a bool."""
        return a & b

    def logical_or(self, a: Any, b: Any) -> Any:
        """`a` is a condition, and `b` is a condition or a bool."""
        return a | b

    def logical_not(self, condition: Any) -> Any:
        return ~condition

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        """`a` where the condition is true, and `b` elsewhere. Either may be a plain value."""
        raise unsupported("`if`-`else`", condition)

    def is_missing(self, column: Any) -> Any:
        """A condition, or False if no element can be missing."""
        return False

    def isin(self, column: Any, kind: Kind, values: list[Any]) -> Any:
        """Whether each element is among the values, of which none is None or a column."""
        if not values:
            return self.logical_and(column == column, False)
        return functools.reduce(self.logical_or, (column == value for value in values))

    def has_substring(self, text: Any, part: Any) -> Any:
        """`part in text`, where one or both are columns."""
        raise unsupported("`in` on text", text if is_symbolic(text) else part)

    def elements(self, column: Any) -> list[Any]:
        """Its elements, for `in` to search. A missing one is None."""
        raise unsupported("`in`", column)

    def truth(self, column: Any, kind: Kind) -> Any:
        """Whether each element is true, for a column that is no condition. A missing one is not."""
        missing = self.is_missing(column)
        present = True if missing is False else self.logical_not(missing)
        if kind and issubclass(kind, Number | str | bytes | timedelta):
            return self.logical_and(column != kind(), present)
        if kind and issubclass(kind, date | time) and missing is not False:
            return present
        raise TypeError(
            f"the truth of each element of this {type(column).__name__} is not known, since they "
            "are not bools, numbers or text; compare it with something, or give it a type"
        )

    # These are for the libraries that come with unsugar.

    def _is_scalar(self, value: Any) -> bool:
        return False

    def _with_kinds(self, function: Callable[..., Any], *operands: Any) -> Any:
        """Calls `function` with a value and its kind for each operand, once those are known."""
        return function(*[(operand, kind_of(operand)) for operand in operands])

    def _in_own(self, column: Any, container: Any) -> Any:
        """`column in container`, if the library knows best how to search that container."""
        return NotImplemented

    def _compared(self, result: Any) -> Any:
        """What to give for the condition that a comparison has made."""
        return result


def unsupported(what: str, column: Any) -> TypeError:
    return TypeError(f"{what} does not work element by element on {type(column).__name__}")


#: By the class's identity, since a class need not be hashable. The class is kept alive.
_libraries: dict[int, tuple[type, Library]] = {}
#: Each has a module here, which is imported once the program has imported the library.
_waiting = {"numpy", "pandas", "polars", "sqlalchemy"}


def register(cls: type, library: Library, /) -> None:
    """Make the instances of a class and of its subclasses symbolic."""
    if not isinstance(cls, type) or not isinstance(library, Library):
        raise TypeError("register takes a class, and an instance of a subclass of Library")
    _libraries[id(cls)] = cls, library


def load_libraries() -> None:
    for name in tuple(_waiting):
        if sys.modules.get(name) is not None:
            for cls, library in importlib.import_module(f"{__package__}._{name}").LIBRARIES:
                _libraries.setdefault(id(cls), (cls, library))
            _waiting.discard(name)


def library_of(value: Any) -> Library | None:
    entry = _libraries.get(id(type(value))) or inherited_entry(type(value))
    return None if entry is None or entry[1]._is_scalar(value) else entry[1]


def inherited_entry(cls: type) -> tuple[type, Library] | None:
    if not sys.modules.keys().isdisjoint(_waiting):
        load_libraries()
    for base in cls.__mro__:
        if entry := _libraries.get(id(base)):
            return entry
    return None


def is_symbolic(value: Any, /) -> bool:
    return library_of(value) is not None


def leader(*operands: Any) -> Library:
    """The library that works on these operands, of which at least one is a column."""
    columns = [(library, each) for each in operands if (library := library_of(each))]
    for library, _ in columns:
        if all(own is library or library.accepts(column) for own, column in columns):
            return library
    names = {f"{type(each).__module__}.{type(each).__name__}" for _, each in columns}
    raise TypeError(f"cannot combine {' with '.join(sorted(names))}; convert one of them")


def kind_of(value: Any) -> Kind:
    if library := library_of(value):
        return library.kind(value)
    return DTYPE_KINDS.get(value.dtype.kind, object) if is_from_numpy(value) else type(value)


def is_from_numpy(value: Any) -> bool:
    """Whether it is one of NumPy's scalars or ordinary arrays. NumPy may not be loaded."""
    return type(value).__module__ == "numpy" and hasattr(value, "dtype")


def family(kind: Kind) -> Kind:
    """The kind with all that can be equal to it, or None if anything can."""
    if kind in (None, object, type(None)):
        return None
    return next((each for each in (Number, str, bytes, date) if issubclass(kind, each)), kind)


def are_alike(a: Kind, b: Kind) -> bool:
    return len({family(a), family(b)} - {None}) < 2
