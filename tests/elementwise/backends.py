"""The same rows in each library, and what a function gives for each row there."""

import types

import pytest

np = pytest.importorskip("numpy")
pd = pytest.importorskip("pandas")
pl = pytest.importorskip("polars")
sa = pytest.importorskip("sqlalchemy")

TYPES = {"i": int, "j": int, "f": float, "s": str, "t": str, "b": bool, "c": bool}


class Backend:
    """`r` has a column for each of TYPES."""

    def __init__(self, rows):
        self.count = len(rows)
        self.r = self.load({name: [getattr(row, name) for row in rows] for name in TYPES})

    def values(self, result):
        """What a function gave, for each row."""
        if result is None or isinstance(result, int | float | str):
            return [result] * self.count
        return self.fetch(result)

    def selected(self, result):
        """The numbers of the rows that the library's own filter keeps."""
        if isinstance(result, int | float | str):
            return list(range(self.count)) if result else []
        return self.filter(result)


class NumPy(Backend):
    def load(self, data):
        return types.SimpleNamespace(**{name: np.array(each) for name, each in data.items()})

    def fetch(self, result):
        return result.tolist()

    def filter(self, condition):
        return np.arange(self.count)[condition].tolist()


class Pandas(Backend):
    def load(self, data):
        # Labels that are not positions show a result that has lost its index.
        return pd.DataFrame(data, index=range(2 * self.count, self.count, -1))

    def fetch(self, result):
        assert result.index.equals(self.r.index)
        return result.to_numpy(object, na_value=None).tolist()

    def filter(self, condition):
        return self.r.assign(number=range(self.count))[condition].number.tolist()


class NullablePandas(Pandas):
    def load(self, data):
        dtypes = {int: "Int64", float: "Float64", str: "string", bool: "boolean"}
        return super().load({n: pd.array(each, dtypes[TYPES[n]]) for n, each in data.items()})


class PolarsSeries(Backend):
    def load(self, data):
        self.frame = pl.DataFrame(data, TYPES)
        return types.SimpleNamespace(**self.frame.to_dict())

    def fetch(self, result):
        return self.frame.with_columns(result=result)["result"].to_list()

    def filter(self, condition):
        return self.frame.with_row_index().filter(condition)["index"].to_list()


class PolarsExpressions(PolarsSeries):
    def load(self, data):
        super().load(data)
        return pl.col


class SQLite(Backend):
    # It lives on: one that is collected gives a ResourceWarning, in whichever test runs then.
    connection = sa.create_engine("sqlite://").connect()

    def load(self, data):
        kinds = {int: sa.Integer, float: sa.Float, str: sa.String, bool: sa.Boolean}
        columns = [sa.Column(name, kinds[kind]) for name, kind in TYPES.items()]
        table = sa.Table("rows", sa.MetaData(), sa.Column("number", sa.Integer), *columns)
        table.drop(self.connection, checkfirst=True)
        table.create(self.connection)
        rows = [{n: each[i] for n, each in data.items()} | {"number": i} for i in range(self.count)]
        self.connection.execute(table.insert(), rows)
        return table.c

    def fetch(self, result):
        query = sa.select(result, self.r.number).order_by(self.r.number)
        return self.connection.scalars(query).all()

    def filter(self, condition):
        query = sa.select(self.r.number).where(condition).order_by(self.r.number)
        return self.connection.scalars(query).all()


BACKENDS = [NumPy, Pandas, NullablePandas, PolarsSeries, PolarsExpressions, SQLite]
each_backend = pytest.mark.parametrize("backend", BACKENDS, ids=lambda each: each.__name__)


def rows_of(**columns):
    """Rows with these columns, and zeros in the others."""
    blank = {name: kind() for name, kind in TYPES.items()}
    rows = zip(*columns.values(), strict=True)
    return [types.SimpleNamespace(**blank | dict(zip(columns, row, strict=True))) for row in rows]
