"""A long pandas script that fails near its end gets a short answer that names the wrong step."""

import pytest
from asking import ask
from conftest import command

pytest.importorskip("pandas")

START = """\
import io
import pandas as pd
orders = pd.DataFrame({"shop": [1, 2, 2], "qty": [3, 4, 5], "price": [2.5, 3.0, 1.5]})
orders["day"] = pd.to_datetime(["2024-01-05", "2024-02-06", "2024-02-07"])
shops = pd.DataFrame({"shop": [1, 2], "town": ["Oslo", "Rome"], "price": [1, 2]})
"""
OTHER_WORK = """\
totals_{0} = orders.groupby("shop")["qty"].agg(["sum", "mean"])
totals_{0}["share"] = totals_{0}["sum"] / totals_{0}["sum"].sum()
best_{0} = totals_{0}.sort_values("share").tail(1)
if best_{0}["share"].max() > 0.5:
    note_{0} = f"{{best_{0}.index[0]}} leads"
"""
STEPS = {
    "suffixes": ('orders.merge(shops, on="shop")', 'table["price"].sum()', "price_x"),
    "renamed": ('orders.rename(columns={"qty": "Qty"})', 'table.groupby("shop").qty', "'Qty'"),
    "index": ('orders.set_index("shop")', 'table["shop"]', "no column 'shop'"),
    "filter": ('shops[shops["town"] == "oslo"]', "table.iloc[0]", "kept none"),
    "read": ("pd.read_csv(io.StringIO(orders.to_csv()))", 'table["day"].dt.year', "to_datetime"),
}


@pytest.mark.parametrize(("step", "use", "words"), STEPS.values(), ids=STEPS)
def test_the_step_is_named_on_one_screen(tmp_path, step, use, words):
    work = [OTHER_WORK.format(number) for number in range(39)]
    before = START + "".join(work[:20])
    program = f"{before}table = {step}\ntable = table.head(9)\n{''.join(work[20:])}print({use})\n"
    assert program.count("\n") > 200
    cause = ask(tmp_path, program)[1]["causes"][0]
    assert cause["line"] == before.count("\n") + 1
    assert words in cause["text"]
    assert command("why", "main.py", cwd=tmp_path).stdout.count("\n") <= 24
