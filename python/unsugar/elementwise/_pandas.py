"""pandas's Series, and the indexes and arrays that it hands out."""

from typing import Any

import pandas as pd  # type: ignore[import-untyped]

from unsugar.elementwise._library import (
    DTYPE_KINDS,
    Kind,
    Library,
    are_alike,
    is_from_numpy,
    kind_of,
)


class Pandas(Library):
    mixes_kinds = True

    def kind(self, column: Any) -> Kind:
        dtype = column.dtype
        if isinstance(dtype, pd.StringDtype):
            return str
        return DTYPE_KINDS.get(dtype.kind, object)

    def accepts(self, column: Any) -> bool:
        return is_from_numpy(column)

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        index = next((x.index for x in (condition, a, b) if isinstance(x, pd.Series)), None)
        test = pd.Series(condition, index)
        picks = test.to_numpy(bool, na_value=False)
        kinds = kind_of(a), kind_of(b)
        a, b = (pd.Series(each, test.index) if each is not None else None for each in (a, b))
        if a is None or b is None:
            only = pd.Series(None, test.index, object) if a is b else b if a is None else a
            result = only.where(~picks if a is None else picks)
        elif a.dtype == b.dtype == bool:
            result = (a & picks) | (b & ~picks)
        else:
            # `where` alone would refuse a value that does not fit the dtype of `a`.
            dtype = pd.concat([a[:1], b[:1]]).dtype if are_alike(*kinds) else object
            result = a.astype(dtype).where(picks, b.astype(dtype))
        return result.array if index is None else result

    def is_missing(self, column: Any) -> Any:
        return pd.isna(column)

    def isin(self, column: Any, kind: Kind, values: list[Any]) -> Any:
        return column.isin(values)

    def has_substring(self, text: Any, part: Any) -> Any:
        return self.isin(part, str, [each for each in pd.unique(part.dropna()) if each in text])

    def elements(self, column: Any) -> list[Any]:
        return list(column.dropna().tolist()) + [None] * bool(pd.isna(column).any())

    def truth(self, column: Any, kind: Kind) -> Any:
        if kind is not object:
            return super().truth(column, kind)
        truths = column.to_numpy(object, na_value=None).astype(bool)
        return pd.Series(truths, column.index) if isinstance(column, pd.Series) else truths

    def _in_own(self, column: Any, container: Any) -> Any:
        is_same = isinstance(container, pd.Series) and container.dtype == column.dtype
        return column.isin(container) if is_same else NotImplemented


PANDAS = Pandas()
LIBRARIES = [(cls, PANDAS) for cls in (pd.Series, pd.Index, pd.api.extensions.ExtensionArray)]
