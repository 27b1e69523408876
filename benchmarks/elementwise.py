"""A predicate on a million rows, beside the same one written with `&` and `|`."""

import time
import timeit
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from unsugar.elementwise import elementwise

from .measure import Row

ROWS = 1_000_000
CITIES = ["Oslo", "Rome", "Lima", "Paris", "Quito"]
EXCLUDED = ("Oslo", "Rome")


@elementwise
def adults(r: Any) -> Any:
    return 18 <= r.age < 65 and r.city not in EXCLUDED


@elementwise
def numbers(r: Any) -> Any:
    return 18 <= r.age < 65 and not r.score > 0.5 or r.age == 70


def numbers_by_hand(r: Any) -> Any:
    return (r.age >= 18) & (r.age < 65) & ~(r.score > 0.5) | (r.age == 70)


def adults_by_hand(r: Any, is_excluded: Callable[[Any], Any]) -> Any:
    return (r.age >= 18) & (r.age < 65) & ~is_excluded(r.city)


def libraries() -> Iterator[tuple[str, Any, Callable[[Any], Any], Callable[[Any], Any]]]:
    """Each one's name, its columns, its own `in`, and how it counts the rows of a condition."""
    import numpy as np
    import pandas as pd  # type: ignore[import-untyped]
    import polars as pl
    import sqlalchemy as sa

    chance = np.random.default_rng(0)
    data = {
        "age": chance.integers(0, 100, ROWS),
        "score": chance.random(ROWS),
        "city": chance.choice(CITIES, ROWS),
    }
    yield "NumPy", SimpleNamespace(**data), lambda c: np.isin(c, EXCLUDED), np.count_nonzero
    yield "pandas", pd.DataFrame(data), lambda c: c.isin(EXCLUDED), np.count_nonzero

    frame = pl.DataFrame(data)
    series = SimpleNamespace(**frame.to_dict())
    yield "Polars Series", series, lambda c: c.is_in(EXCLUDED), pl.Series.sum
    yield "Polars expression", pl.col, lambda c: c.is_in(EXCLUDED), lambda e: len(frame.filter(e))

    with sa.create_engine("sqlite://").connect() as connection:
        pd.DataFrame(data).to_sql("people", connection)
        people = sa.Table("people", sa.MetaData(), autoload_with=connection)
        count = sa.select(sa.func.count()).select_from(people)
        yield (
            "SQLAlchemy on SQLite",
            people.c,
            lambda c: c.in_(EXCLUDED),
            lambda condition: connection.scalar(count.where(condition)),
        )


def compare(work: str, ours: Callable[[], int], theirs: Callable[[], int], rounds: int) -> Row:
    if ours() != theirs():
        raise SystemExit(f"{work}: the two predicates select different rows")
    timers = [timeit.Timer(each, timer=time.process_time) for each in (ours, theirs)]
    # A round is a second, since the best of a few turns of a millisecond is mostly noise.
    turns, end = [], time.process_time() + rounds
    while time.process_time() < end:
        turns.append([timer.timeit(1) * 1e3 for timer in timers])
    best, best_by_hand = map(min, zip(*turns, strict=True))
    return Row(work, "by hand", best, best_by_hand, "ms", 1.1)


def predicates(rounds: int) -> Iterator[Row]:
    def rows(name: str, r: Any, is_in: Any, count: Any) -> Iterator[Row]:
        by_hand = lambda: count(adults_by_hand(r, is_in))  # noqa: E731
        yield compare(f"`adults`, {name}", lambda: count(adults(r)), by_hand, rounds)
        by_hand = lambda: count(numbers_by_hand(r))  # noqa: E731
        yield compare(f"`numbers`, {name}", lambda: count(numbers(r)), by_hand, rounds)

    for library in libraries():
        yield from rows(*library)
