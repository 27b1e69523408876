"""What differs between libraries, and what is refused because it would be wrong."""

import datetime
import doctest
import enum
import ipaddress

import pytest
from backends import (
    BACKENDS,
    NullablePandas,
    NumPy,
    Pandas,
    PolarsExpressions,
    PolarsSeries,
    SQLite,
    each_backend,
    np,
    pd,
    pl,
    rows_of,
    sa,
)
from conftest import ROOT, python
from sqlalchemy import orm
from sqlalchemy.ext.hybrid import hybrid_property
from unsugar.elementwise import NoTruthError, elementwise

FULL = rows_of(i=[0, 2, 5], s=["", "ab", "B"], t=["a", "a", "b"], b=[False, True, True])
GAPS = rows_of(i=[0, 2, None], s=["", "ab", None], b=[False, True, None])
WITH_MISSING = [each for each in BACKENDS if each is not NumPy]


def values(backend, rows, function):
    table = backend(rows)
    return table.values(elementwise(function)(table.r))


@pytest.mark.parametrize("backend", WITH_MISSING)
@pytest.mark.parametrize(
    "function",
    [
        lambda r: r.i is None,
        lambda r: None is not r.s,
        lambda r: r.i is not None and r.i > 1,
        lambda r: r.i not in (2, None),
        lambda r: not r.s,
        lambda r: r.s or "none",
        lambda r: 1 if r.b else 2,
        lambda r: None if r.i == 2 else r.s,
    ],
)
def test_a_missing_value_acts_as_none(backend, function):
    assert values(backend, GAPS, function) == list(map(function, GAPS))


@pytest.mark.parametrize(
    ("backend", "expected"),
    [
        (Pandas, [True, True]),
        (NullablePandas, [None, True]),
        (PolarsSeries, [None, None]),
        (PolarsExpressions, [None, None]),
        (SQLite, [None, None]),
    ],
)
def test_a_comparison_with_a_missing_value_follows_the_library(backend, expected):
    functions = [
        lambda r: not r.i > 1,
        lambda r: r.i not in (2,),
    ]
    assert [values(backend, GAPS, function)[-1] for function in functions] == expected


def test_what_is_missing_in_numpy():
    is_none = elementwise(lambda x: x is None)
    assert is_none(np.array([1.0, np.nan])) is False
    assert is_none(np.array([1, None])).tolist() == [False, True]
    assert is_none(np.array(["2020", "NaT"], "M8[D]")).tolist() == [False, True]
    masked = np.ma.array([1, 2], mask=[False, True])
    assert is_none(masked).tolist() == [False, True]
    assert elementwise(lambda x: x in [*range(99)])(masked).tolist() == [True, None]


@each_backend
def test_statements_say_what_to_write(backend):
    def branch(r):
        if r.i > 1 and r.b:
            pass

    def loop(r):
        while r.i == 1:
            pass

    def check(r):
        assert r.i != 1

    def case(r):
        match r.i:
            case 1:
                pass

    def comprehension(r):
        return [n for n in (1, 2) if r.i == n]

    table = backend(FULL)
    for function in branch, loop, check, case, comprehension:
        with pytest.raises(NoTruthError, match="write an expression: `a if test else b`"):
            elementwise(function)(table.r)


@each_backend
@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda r: r.b and "yes" or "no", "write `a if test else b`"),
        (lambda r: r.b and r.i or 0, "write `a if test else b`"),
        (lambda r: (1, 2, 3) if r.b else 0, "cannot choose a tuple"),
        (lambda r: abs if r.b else len, "cannot choose a builtin"),
        (lambda r: r.i in ipaddress.ip_network("0.0.0.0/31"), "its own meaning for `in`"),
        (lambda r: r.i in "123", "needs text on both sides, not int"),
        (lambda r: r.f in range(10**12), "only integers"),
        (lambda r: r.i is True, "write `== True`"),
        (lambda r: r.s is enum.Enum("Kind", "A").A, "write `== Kind.A`"),
        (lambda r: any(r.i == n for n in (1, 2)), "truth"),
        (lambda r: bool(not r.i == 1), "truth"),
    ],
)
def test_what_would_be_wrong_is_refused(backend, function, message):
    with pytest.raises((TypeError, ValueError), match=message):
        values(backend, FULL, function)


@each_backend
def test_text_and_numbers_are_never_converted(backend):
    def function(r):
        return "yes" if r.b else 0

    if backend in (NumPy, Pandas, NullablePandas):
        assert values(backend, FULL, function) == [0, "yes", "yes"]
    else:
        with pytest.raises(TypeError, match="cannot choose between str and int"):
            values(backend, FULL, function)


@each_backend
@pytest.mark.parametrize(
    "container",
    [
        np.array([2, 3]),
        pd.Series([2, 3]),
        pd.Index([2, 3]),
        pd.array([2, 3]),
        pl.Series([2, 3]),
        [np.int64(2)],
        {2: 5}.keys(),
        {5: 2}.values(),
        range(2, 10**12, 2),
    ],
    ids=lambda each: type(each).__name__,
)
def test_containers(backend, container):
    assert values(backend, FULL, lambda r: r.i in container) == [False, True, False]


def test_a_plain_item_in_an_array_or_series_is_as_in_python():
    has = elementwise(lambda container, item: item in container)
    for container in np.array([5, 6]), pd.Series([5, 6]), pl.Series([5, 6]):
        assert [has(container, n) for n in (0, 5)] == [n in container for n in (0, 5)]


@pytest.mark.parametrize("backend", [PolarsExpressions, SQLite])
def test_an_expression_on_the_right_of_in_is_each_rows_text(backend):
    assert values(backend, FULL, lambda r: "b" in r.s) == [False, True, False]
    assert values(backend, FULL, lambda r: r.t in r.s) == [False, True, False]


@each_backend
def test_a_numpy_condition_joins_any_that_has_rows(backend):
    def function(r):
        return np.array([True, True, False]) and r.b

    if backend is SQLite:
        with pytest.raises(TypeError, match="cannot combine numpy.ndarray with sqlalchemy"):
            values(backend, FULL, function)
    else:
        assert values(backend, FULL, function) == [False, True, False]


def test_numpy_keeps_values_whole():
    pick = elementwise(lambda test, a, b: a if test else b)
    test = np.array([True, False])
    assert pick(test, np.int8([1, 2]), 1000).tolist() == [1, 1000]
    times = np.array(["2020", "2021"], "M8[ns]")
    for other in None, datetime.datetime(2000, 1, 1):
        assert pick(test, times, other).astype("M8[s]").tolist()[1] == other
    assert pick(np.array(True), "a scalar", None) == "a scalar"


def test_pandas_categories_and_repeated_labels():
    frame = pd.DataFrame({"s": pd.Categorical(["a", "", None])}, index=[7, 7, 1])
    assert elementwise(lambda r: r.s or "new")(frame).tolist() == ["a", "new", "new"]
    chosen = elementwise(lambda r: r.index in (7,) and r.s not in ("a",))(frame)
    assert chosen.tolist() == [False, True, False]


def test_a_polars_that_does_not_tell_types(monkeypatch):
    monkeypatch.delattr(pl, "pipe_with_dtype")
    assert values(PolarsExpressions, FULL, lambda r: r.b and r.i not in (5,)) == [0, 1, 0]
    with pytest.raises(pl.exceptions.InvalidOperationError):
        values(PolarsExpressions, FULL, lambda r: r.i and r.b)
    with pytest.raises(TypeError, match="write `a if test else b`"):
        values(PolarsExpressions, FULL, lambda r: r.i or 7)


def test_the_sql_is_what_one_would_write():
    r = SQLite(FULL).r
    ours = elementwise(lambda r: r.i == 1 and r.s not in ("a", "b") or r.t is None)(r)
    assert str(ours) == str((r.i == 1) & r.s.not_in(("a", "b")) | r.t.is_(None))
    with pytest.raises(TypeError, match="give it a type"):
        elementwise(lambda column: not column)(sa.column("untyped"))


def test_the_guide(tmp_path):
    guide = (ROOT / "docs" / "elementwise.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_examples(guide)
    # A lambda needs a file, so each example that shows a value becomes a `print` in one.
    lines = [
        f"print(repr({each.source}))" if each.want.startswith("[") else each.source
        for each in examples
    ]
    (tmp_path / "guide.py").write_text("\n".join(lines))
    assert python(tmp_path / "guide.py").stdout == "".join(each.want for each in examples) != ""


def test_mapped_classes():
    class Base(orm.DeclarativeBase):
        pass

    class Person(Base):
        __tablename__ = "people"
        age: orm.Mapped[int] = orm.mapped_column(primary_key=True)

        @hybrid_property
        @elementwise
        def works(self):
            return 18 <= self.age < 65 and self.age != 40

    engine = sa.create_engine("sqlite://")
    Base.metadata.create_all(engine)
    with orm.Session(engine) as session:
        people = [Person(age=age) for age in (9, 30, 40, 70)]
        session.add_all(people)
        assert [person.works for person in people] == [False, True, False, False]
        working = sa.select(Person.age).where(Person.works)
        others = elementwise(lambda p: p.age not in working and p.age != 9)(orm.aliased(Person))
        assert session.scalars(working).all() == [30]
        assert session.scalar(sa.select(sa.func.count()).where(others)) == 2
    engine.dispose()
