"""Polars's expressions and Series."""

import math
from collections.abc import Callable
from typing import Any

import polars as pl

from unsugar.elementwise._library import Kind, Library, is_from_numpy, is_symbolic, kind_of

#: An attribute of the expressions that are known to be conditions, which need no callback.
MARK = "_unsugar_is_condition"


class Expressions(Library):
    is_expression = True

    def kind(self, column: Any) -> Kind:
        return bool if MARK in vars(column) else None

    def accepts(self, column: Any) -> bool:
        return isinstance(column, pl.Series) or is_from_numpy(column)

    def logical_and(self, a: Any, b: Any) -> Any:
        return self._compared(expression(a) & expression(b))

    def logical_or(self, a: Any, b: Any) -> Any:
        return self._compared(expression(a) | expression(b))

    def logical_not(self, condition: Any) -> Any:
        return self._compared(~condition)

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        return pl.when(expression(condition)).then(expression(a)).otherwise(expression(b))

    def is_missing(self, column: Any) -> Any:
        return self._compared(column.is_null())

    def isin(self, column: Any, kind: Kind, values: list[Any]) -> Any:
        # `is_in` converts nothing.
        if kind is float:
            return column.cast(pl.Float64).is_in(list(map(float, values)))
        if kind in (int, bool):
            values = [kind(each) for each in values if math.isfinite(each) and kind(each) == each]
        return column.is_in(values)

    def has_substring(self, text: Any, part: Any) -> Any:
        return expression(text).str.contains(expression(part), literal=True)

    def truth(self, column: Any, kind: Kind) -> Any:
        # This leaves bools as they are, and fails on the integers that `&` and `~` would take.
        return column.is_in([True]) if kind is None else super().truth(column, kind)

    def _with_kinds(self, function: Callable[..., Any], *operands: Any) -> Any:
        """An expression has a type only once it meets a frame. Polars 1 does not tell it."""
        typed = [(each, kind_of(each)) for each in operands]
        untyped = [each for each, kind in typed if kind is None]
        if not untyped or not hasattr(pl, "pipe_with_dtype"):
            return function(*typed)
        others = [None if kind is None else (each, kind) for each, kind in typed]

        def resolve(inputs: list[tuple[Any, Any]]) -> Any:
            resolved = ((each, dtype.to_python()) for each, dtype in inputs)
            return function(*(other or next(resolved) for other in others))

        return pl.pipe_with_dtype(untyped, resolve)

    def _compared(self, result: Any) -> Any:
        if isinstance(result, pl.Expr):
            vars(result)[MARK] = True
        return result


class Series(Expressions):
    is_expression = False

    def kind(self, column: Any) -> Kind:
        dtype = column.dtype
        # `to_python` runs an import each time, which shows in the time of a simple predicate.
        return bool if type(dtype) is pl.Boolean else dtype.to_python()

    def logical_and(self, a: Any, b: Any) -> Any:
        return series(a) & series(b)

    def logical_or(self, a: Any, b: Any) -> Any:
        return series(a) | series(b)

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        return pl.select(super().where(condition, a, b)).to_series()

    def has_substring(self, text: Any, part: Any) -> Any:
        return pl.select(super().has_substring(text, part)).to_series()

    def elements(self, column: Any) -> list[Any]:
        return column.to_list()  # type: ignore[no-any-return]


def expression(value: Any) -> Any:
    """A string would otherwise name a column."""
    return value if isinstance(value, pl.Expr) else pl.lit(series(value))


def series(value: Any) -> Any:
    return pl.Series(value) if not isinstance(value, pl.Series) and is_symbolic(value) else value


LIBRARIES = [(pl.Expr, Expressions()), (pl.Series, Series())]
