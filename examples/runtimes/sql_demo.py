"""Queries written with Python's own `in`, `not` and `is`. See sql.py for how to run it."""

import sqlite3

from sql import Table, fetch, select

PLANETS = [
    ("Mercury", 0, None),
    ("Venus", 0, "carbon dioxide"),
    ("Earth", 1, "nitrogen"),
    ("Mars", 2, "carbon dioxide"),
    ("Neptune", 16, "hydrogen"),
]

connection = sqlite3.connect(":memory:")
connection.execute("CREATE TABLE planets (name, moons, air)")
connection.executemany("INSERT INTO planets VALUES (?, ?, ?)", PLANETS)

planets = Table("planets")
for condition in (
    planets.moons in (1, 2),
    planets.moons not in (1, 2),
    (planets.air is not None) & ("carbon" not in planets.air),  # type: ignore[operator]
):
    query = select(planets.name, planets, where=condition)
    print(query.text, query.parameters)
    print("  ", fetch(connection, query))
connection.close()
