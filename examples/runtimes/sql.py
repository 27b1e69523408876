"""A runtime that turns `in`, `not` and `is None` on a column into parameterised SQL.

unsugar run --select membership,not,identity --runtime sql sql_demo.py
"""

from __future__ import annotations

import sqlite3
from typing import Any, NoReturn

import unsugar.operator as model


class Sql:
    """An SQL expression, with the values for its placeholders."""

    def __init__(self, text: str, *parameters: object) -> None:
        self.text = text
        self.parameters = parameters

    def __eq__(self, other: object) -> Sql:  # type: ignore[override]
        return compose("({} = {})", self, other)

    def __ne__(self, other: object) -> Sql:  # type: ignore[override]
        return compose("({} <> {})", self, other)

    def __lt__(self, other: object) -> Sql:
        return compose("({} < {})", self, other)

    def __le__(self, other: object) -> Sql:
        return compose("({} <= {})", self, other)

    def __gt__(self, other: object) -> Sql:
        return compose("({} > {})", self, other)

    def __ge__(self, other: object) -> Sql:
        return compose("({} >= {})", self, other)

    def __and__(self, other: object) -> Sql:
        return compose("({} AND {})", self, other)

    def __or__(self, other: object) -> Sql:
        return compose("({} OR {})", self, other)

    def __bool__(self) -> NoReturn:
        raise TypeError("SQL has no truth value in Python: use & and |, and run with --runtime sql")


def compose(template: str, *operands: object) -> Sql:
    """Fills each `{}` with an expression. Any other value becomes a placeholder."""
    parts = [operand if isinstance(operand, Sql) else Sql("?", operand) for operand in operands]
    parameters = [parameter for part in parts for parameter in part.parameters]
    return Sql(template.format(*[part.text for part in parts]), *parameters)


def identifier(name: str) -> Sql:
    # In double quotes, SQLite would take a misspelt column for a string.
    return Sql("`" + name.replace("`", "``") + "`")


class Table:
    """Its attributes are its columns."""

    def __init__(self, name: str) -> None:
        self._name = identifier(name)

    def __getattr__(self, column: str) -> Sql:
        return identifier(column)


def select(column: Sql, table: Table, where: object) -> Sql:
    return compose("SELECT {} FROM {} WHERE {}", column, table._name, where)


def fetch(connection: sqlite3.Connection, query: Sql) -> list[Any]:
    return [value for (value,) in connection.execute(query.text, query.parameters)]


# The overrides. What is not SQL goes on to the model.


def contains(container: Any, item: Any) -> Sql | bool:
    if isinstance(container, Sql) or (isinstance(item, Sql) and isinstance(container, str)):
        return compose("(instr({}, {}) > 0)", container, item)
    if isinstance(item, Sql):
        values = list(container)
        return compose("({} IN (" + ", ".join(["{}"] * len(values)) + "))", item, *values)
    return model.contains(container, item)


def not_(a: object) -> Sql | bool:
    return compose("(NOT {})", a) if isinstance(a, Sql) else model.not_(a)


def is_(a: object, b: object) -> Sql | bool:
    return compose("({} IS NULL)", a) if isinstance(a, Sql) and b is None else a is b


def is_not(a: object, b: object) -> Sql | bool:
    return not_(is_(a, b))
