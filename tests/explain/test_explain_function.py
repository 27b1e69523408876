"""`unsugar.explain`, as it is called from a program or a REPL."""

import json
import sys

import pytest
import unsugar
from conftest import python

DECK = ["A", "K"]


def test_it_sees_the_callers_variables_and_assigns_to_none():
    card = "K"
    explanation = unsugar.explain("[card in DECK for _ in 'x']; card = DECK = None")
    assert explanation.operations[-1]["operands"] == ["['A', 'K']", "'K'"]
    assert (card, DECK) == ("K", ["A", "K"])
    assert "_op" not in globals()


def test_namespaces_can_be_given():
    (test,) = unsugar.explain("x in y", {"x": 1, "y": []}, {"y": [1]}).operations
    assert test["result"] == "True"


def test_it_works_on_the_live_objects():
    cards = iter(DECK)
    unsugar.explain("'A' in cards")
    assert list(cards) == ["K"]


def test_a_repl_displays_the_report():
    session = "import unsugar\nx, y = 1, [1]\nunsugar.explain('x in y')\n"
    shown = python("-qi", input=session).stdout
    assert shown.startswith("<explain>:1  x in y  →  True\n")
    assert shown.endswith("identical; 1 is 1 → True\n")


def test_a_notebook_gets_text_and_no_markup():
    fragment = unsugar.explain("'<img src=x>' in '&'")._repr_html_()
    assert "&lt;img src=x&gt;" in fragment
    assert "<img" not in fragment


def test_an_exception_is_part_of_the_explanation():
    assert "raises TypeError" in unsugar.explain("1 in 2").text()
    assert "The program raised NameError" in unsugar.explain("missing in []").text()


def test_it_writes_a_file(tmp_path):
    explanation = unsugar.explain("1 in []", format="json", output=tmp_path / "report.json")
    assert (
        json.loads((tmp_path / "report.json").read_bytes())["operations"] == explanation.operations
    )


def test_it_can_include_a_module(project, monkeypatch):
    monkeypatch.syspath_prepend(project({"explained_shop.py": "def has(x): return x in [1]"}))
    explanation = unsugar.explain("import explained_shop as s; s.has(1)", include="explained_shop")
    assert explanation.operations[-1]["file"] == "explained_shop.py"
    assert sys.modules.pop("explained_shop").has(2) is False


def test_it_can_be_nested():
    inner = []
    outer = unsugar.explain(
        "1 in []; inner.append(unsugar.explain('2 in []')); 3 in []", select="membership"
    )
    assert [it["source"] for it in outer.operations] == ["1 in []", "3 in []"]
    assert [it["source"] for it in inner[0].operations] == ["2 in []"]


@pytest.mark.parametrize(
    "source, options, error, message",
    [
        ("1 in", {}, SyntaxError, "invalid syntax"),
        ("1", {"select": "membrship"}, ValueError, "did you mean"),
        ("1", {"format": "pdf"}, ValueError, "format must be"),
        (1 in [], {}, TypeError, "as a string"),
    ],
)
def test_bad_arguments(source, options, error, message):
    with pytest.raises(error, match=message):
        unsugar.explain(source, **options)
