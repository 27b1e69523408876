"""NumPy's arrays, masked ones too."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

import numpy as np

from unsugar.elementwise._library import DTYPE_KINDS, Kind, Library, are_alike, kind_of

TIMES: dict[Kind, str] = {datetime: "M8", timedelta: "m8"}
NO_TIME: dict[str | None, Any] = {"M8": np.datetime64("NaT", "D"), "m8": np.timedelta64("NaT", "D")}
#: Up to so many values, `==` on each is quicker than `np.isin`.
FEW = 8


class NumPy(Library):
    mixes_kinds = True

    def kind(self, column: Any) -> Kind:
        return DTYPE_KINDS.get(column.dtype.kind, object)

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        # Left to itself, NumPy would cut a Python number to fit the other's dtype, make text of a
        # number, and make integers of nanoseconds.
        kinds = kind_of(a), kind_of(b)
        times = next((TIMES[kind] for kind in kinds if kind in TIMES), None)
        dtype = times if are_alike(*kinds) else object
        a, b = (np.asanyarray(NO_TIME.get(times) if x is None else x, dtype) for x in (a, b))
        if any(map(is_masked, (condition, a, b))):
            return np.ma.where(np.ma.filled(condition, False), a, b)  # type: ignore[no-untyped-call, unused-ignore]
        if a.dtype == b.dtype == bool:
            return (condition & a) | (~condition & b)
        return np.where(condition, a, b)

    def is_missing(self, column: Any) -> Any:
        if is_masked(column):
            return np.ma.getmaskarray(column)
        if column.dtype.kind in "Mm":
            return np.isnat(column)
        if column.dtype == object or hasattr(column.dtype, "na_object"):
            marker = getattr(column.dtype, "na_object", None)
            return for_each(column, lambda each: each is marker)
        return False

    def isin(self, column: Any, kind: Kind, values: list[Any]) -> Any:
        if kind in TIMES and values:
            return keeping_mask(column, np.isin(column, np.array(values, TIMES[kind])))
        if kind is object or not values:
            return keeping_mask(column, np.isin(column, np.fromiter(values, object)))
        if len(values) <= FEW:
            return super().isin(column, kind, values)
        return keeping_mask(column, np.isin(column, values))

    def has_substring(self, text: Any, part: Any) -> Any:
        if part.dtype == object:
            return for_each(part, lambda each: each is not None and each in text)
        return keeping_mask(part, np.char.find(text, part) >= 0)

    def elements(self, column: Any) -> list[Any]:
        flat = column.compressed() if is_masked(column) else np.ravel(column)
        # `tolist` makes integers of nanoseconds.
        return list(flat if column.dtype.kind in "Mm" else flat.tolist())

    def truth(self, column: Any, kind: Kind) -> Any:
        return column.astype(bool) if kind is object else super().truth(column, kind)

    def _is_scalar(self, value: Any) -> bool:
        return not value.ndim


def for_each(column: Any, predicate: Callable[[Any], bool]) -> Any:
    return np.frompyfunc(predicate, 1, 1)(column).astype(bool)


def is_masked(value: Any) -> bool:
    return type(value) is not np.ndarray and isinstance(value, np.ma.MaskedArray)


def keeping_mask(column: Any, result: Any) -> Any:
    return np.ma.array(result, mask=np.ma.getmask(column)) if is_masked(column) else result


LIBRARIES = [(np.ndarray, NumPy())]
