"""The part of the page that is each command's own."""

import json

import pytest
from browsing import PHONE, code, expect, launch, marked, show, token  # noqa: F401
from conftest import command, write

CINEMA = """\
class Screen:
    def __init__(self, rows):
        self.plan = [["."] * 2] * rows
screen = Screen(3)
screen.plan[0][1] = "X"
print(screen.plan)
"""


@pytest.mark.parametrize("browser", ["chromium", "firefox"])
def test_why_opens_on_the_question_its_causes_and_its_history(show, tmp_path, browser):
    page = show(CINEMA, of="why", browser=browser)
    printed = command("why", "--format=json", "main.py", cwd=tmp_path).stdout
    answer = json.loads(printed.splitlines()[-1])
    expect(page.locator(".question")).to_contain_text(answer["question"]["result"])
    expect(page.locator(".cause").first).to_be_in_viewport()
    assert answer["causes"][0]["text"].replace("`", "") in page.text_content(".cause")
    assert marked(page, "original", "selected") == ["print(screen.plan)"]
    page.locator(".cause button").first.click()
    assert marked(page, "original", "selected") == ['self.plan = [["."] * 2] * rows']
    assert "operator.mul" in "".join(marked(page, "unravelled", "selected"))
    assert page.locator(".entry .deed").all_text_contents() == [
        it["text"] for it in answer["history"]
    ]
    for entry, link in zip(answer["history"], page.locator(".entry").all(), strict=True):
        link.click()
        assert marked(page, "original", "selected") == [entry["source"]]
    token(page, "original", '"X"').click()
    expect(page.locator("#answer [aria-current]")).to_contain_text('screen.plan[0][1] = "X"')


def test_a_dispatch_opens_its_tree(show):
    deck = "class Deck:\n  def __getitem__(self, i): return 'AK'[i]\n"
    page = show(deck + "2 * Deck()", of="why")
    expect(page.locator(".cause .tree").first).to_contain_text("__rmul__")
    mro = "MRO: Deck, object; found on Deck"
    page = show(deck + "print('K' in Deck())", of="why")
    expect(page.get_by_role("img", name=mro)).to_be_visible()
    page = show(deck + "found = 'K' in Deck()\nprint(found)", of="why")
    expect(page.get_by_role("img", name=mro)).to_be_hidden()
    page.get_by_text("How 'K' in Deck() found its answer").click()
    expect(page.get_by_role("img", name=mro)).to_be_visible()


def test_a_cause_in_another_file_brings_that_file(show, tmp_path):
    write(tmp_path, {"cart.py": "def add(item, to=[]):\n    to.append(item)\n    return to\n"})
    page = show("from cart import add\nadd(1)\nprint(add(2))", of="why")
    page.locator(".cause").get_by_role("button", name="cart.py:").first.click()
    assert code(page, "original").startswith("def add")
    assert marked(page, "original", "selected") == ["def add(item, to=[]):"]


def test_selecting_an_operation_opens_its_dispatch(show):
    source = "class Cards:\n  __getitem__ = 'AK'.__getitem__\nclass Deck(Cards): pass\n"
    page = show(source + "one = 1\n'K' in Deck()\none + 0.5")
    token(page, "original", "+").click()
    assert "float.__radd__(0.5, 1) → 1.5" in page.text_content("#answer .tree")
    page.get_by_role("option", name="in Deck").click()
    assert marked(page, "original", "selected") == ["'K' in Deck()"]
    mro = page.get_by_role("img", name="MRO: Deck, Cards, object; found on Cards")
    classes = mro.locator("span").evaluate_all("all => all.map(it => it.className)")
    assert classes == ["missed", "owner", "unreached"]
    tree, bytecode = page.locator("#answer .tree").first, page.get_by_text("CONTAINS_OP 0")
    assert tree.bounding_box()["x"] + tree.bounding_box()["width"] < bytecode.bounding_box()["x"]


@pytest.mark.parametrize(
    "failing, error", [("{}[key]", "KeyError: 'b'"), ("raise OSError(key)", "OSError: b")]
)
def test_explain_opens_on_what_ended_the_program(show, failing, error):
    page = show(f"def f(key):\n    {failing}\ntry: f('a')\nexcept Exception: 1 in [1]\nf('b')\n")
    assert page.text_content("#answer .heading") == f"{failing} → raises {error}"
    expect(page.get_by_role("option", selected=True)).to_contain_text("ended the program")
    assert page.locator("#operations .fatal").count() == 1
    assert marked(page, "original", "selected") == [failing]
    page.get_by_role("button", name="line 5").click()
    assert marked(page, "original") == ["f('b')"]


def test_the_list_shows_each_result_and_tells_files_apart(show, tmp_path):
    write(tmp_path, {"a/tools/__init__.py": "1 in [1]", "b/tools/__init__.py": "2 in [2]"})
    source = f"""\
import a.tools, b.tools, contextlib
'{"x" * 200}' in ''
with contextlib.nullcontext(): raise OSError
"""
    page = show(source, "--include=a,b")
    options = page.locator("#operations")
    assert options.locator(".where").all_text_contents()[:3] == [
        "a/tools/__init__.py:1",
        "b/tools/__init__.py:1",
        "main.py:2",
    ]
    expect(options.get_by_text("False", exact=True)).to_be_in_viewport(ratio=1)
    expect(options.get_by_text("let OSError through")).to_have_class("error")


@pytest.mark.parametrize("of", ["explain", "why"])
def test_backticks_in_a_value_stay(show, of):
    page = show("word = '`ls`'\nprint(word in {1: word})", of=of)
    assert "'`ls`' is one of the values of {1: word}" in page.text_content(".cause")
    assert page.locator(".cause code").all_text_contents() == ["in", "{1: word}"]


def test_on_a_phone_a_tap_brings_its_answer_into_view(show):
    page = show("x = [1]\n" + "1 in x\n" * 30 + "2 in x", **PHONE)
    for target in (page.get_by_role("option").last, token(page, "original", "2")):
        target.evaluate("it => it.scrollIntoView()")
        expect(page.locator("#answer .heading")).not_to_be_in_viewport()
        target.tap()
        expect(page.locator("#answer .heading")).to_be_in_viewport(ratio=1)
        expect(page.locator("#answer .heading")).to_have_text("2 in x → False")
    page = show(CINEMA.replace("\n", "\n" * 20), of="why", **PHONE)
    page.locator(".cause button").first.tap()
    expect(page.locator("#original .selected").first).to_be_in_viewport()
