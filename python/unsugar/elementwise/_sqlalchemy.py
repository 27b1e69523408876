"""SQLAlchemy's columns, expressions and mapped attributes."""

from typing import Any, NoReturn

import sqlalchemy as sa
from sqlalchemy.sql import expression, operators

from unsugar.elementwise._library import Kind, Library, is_from_numpy, is_symbolic, kind_of

WIDEST_FIRST: dict[Kind, Any] = {float: sa.Float, int: sa.Integer, bool: sa.Boolean}
EQUALITIES: tuple[Any, ...] = operators.eq, operators.ne
SUBQUERIES = expression.SelectBase, expression.ScalarSelect, expression.BindParameter


class Comparison(expression.BinaryExpression):  # type: ignore[type-arg]
    """The same SQL. SQLAlchemy's own has a truth: whether both sides are one object."""

    inherit_cache = True

    def __bool__(self) -> NoReturn:
        raise TypeError("a comparison of columns has no truth; join them with `and`, `or` or `in`")


class SQLAlchemy(Library):
    is_expression = True

    def kind(self, column: Any) -> Kind:
        if isinstance(column, expression.UnaryExpression) and column.operator is operators.inv:
            return bool  # `NOT (a AND b)` is given no type.
        try:
            return column.type.python_type  # type: ignore[no-any-return]
        except (AttributeError, NotImplementedError):
            return object

    def logical_and(self, a: Any, b: Any) -> Any:
        return self._compared(sa.and_(a, b))

    def logical_or(self, a: Any, b: Any) -> Any:
        return self._compared(sa.or_(a, b))

    def logical_not(self, condition: Any) -> Any:
        return self._compared(sa.not_(condition))

    def where(self, condition: Any, a: Any, b: Any) -> Any:
        a, b = bindable(a), bindable(b)
        chosen = sa.case((condition, a), else_=b)
        # `case` takes its type from one branch, and results are converted to that type.
        kinds = {kind_of(a), kind_of(b)}
        if not kinds <= set(WIDEST_FIRST):
            return chosen
        widest = next(kind for kind in WIDEST_FIRST if kind in kinds)
        return (
            chosen if self.kind(chosen) is widest else sa.type_coerce(chosen, WIDEST_FIRST[widest])
        )

    def is_missing(self, column: Any) -> Any:
        return column == None  # noqa: E711  A relationship has no `is_`.

    def isin(self, column: Any, kind: Kind, values: list[Any]) -> Any:
        return column.in_(list(map(bindable, values)))

    def has_substring(self, text: Any, part: Any) -> Any:
        # Of the ways that every database has, only this one minds case, and has no wildcards.
        text, part = (each if is_symbolic(each) else sa.literal(each) for each in (text, part))
        return sa.or_(sa.func.replace(text, part, "") != text, sa.and_(part == "", text == text))

    def _in_own(self, column: Any, container: Any) -> Any:
        return column.in_(container) if isinstance(container, SUBQUERIES) else NotImplemented

    def _compared(self, result: Any) -> Any:
        if type(result) is expression.BinaryExpression and result.operator in EQUALITIES:
            guarded = Comparison.__new__(Comparison)
            vars(guarded).update(result.__getstate__())  # type: ignore[no-untyped-call]
            return guarded
        return result


def bindable(value: Any) -> Any:
    """SQLite's driver would send a NumPy number as bytes, which equal nothing."""
    return value.item() if is_from_numpy(value) and value.dtype.kind in "biuf" else value


LIBRARIES = [(operators.ColumnOperators, SQLAlchemy())]
