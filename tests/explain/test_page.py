"""The web page, in headless Chromium."""

import shutil
import textwrap

import pytest
from conftest import command, write

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on the PATH")

PROGRAM = """\
class Cards:
    def __getitem__(self, index):
        return "AKQ"[index]
class Deck(Cards): pass
deck = Deck()
"🂡"; "K" in deck
1 + 0.5
"""


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a program's page offline. An error, a dialog or a request fails the test."""
    problems, contexts = [], []

    def show(source=PROGRAM, *flags, **settings):
        write(tmp_path, {"main.py": source.encode()})
        command("explain", "--format=html", "--output=page.html", *flags, "main.py", cwd=tmp_path)
        address = (tmp_path / "page.html").as_uri()
        contexts.append(browser.new_context(offline=True, **settings))
        page = contexts[-1].new_page()
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda problem: problems.append(problem))
        page.on("request", lambda request: request.url == address or problems.append(request))
        page.goto(address)
        return page

    yield show
    for context in contexts:
        context.close()
    assert problems == []


def code(page, side):
    return "\n".join(page.locator(f"#{side} .line").all_text_contents())


def marked(page, side, mark="pointed"):
    return "".join(page.locator(f"#{side} .{mark}").all_text_contents())


def token(page, side, text):
    return page.locator(f"#{side}").get_by_text(text, exact=True).last


def test_both_sides_are_highlighted_side_by_side(show, tmp_path):
    page = show()
    assert code(page, "original") == PROGRAM.rstrip()
    assert code(page, "unravelled") == command("rewrite", tmp_path / "main.py").stdout.rstrip()
    left, right = (page.locator(side).bounding_box() for side in ("#original", "#unravelled"))
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] < right["x"]
    for side in ("original", "unravelled"):
        tokens = (token(page, side, text) for text in ("class", '"AKQ"', "deck"))
        assert len({it.evaluate("it => getComputedStyle(it).color") for it in tokens}) == 3


@pytest.mark.parametrize("side, text", [("original", "in"), ("unravelled", "contains")])
def test_pointing_at_either_side_marks_the_other(show, side, text):
    page = show()
    token(page, side, text).hover()
    assert marked(page, "original") == '"K" in deck'
    assert marked(page, "unravelled") == '_op.contains(deck, "K")'
    page.locator("h1").hover()
    assert marked(page, "original") == ""


def test_the_rules_are_applied_one_at_a_time(show):
    page = show()
    page.get_by_role("slider").press("Home")
    assert code(page, "unravelled") == PROGRAM.rstrip()
    page.get_by_label("Next rule").click()
    assert "membership" in page.text_content("#stage-summary")
    assert '_op.contains(deck, "K")\n1 + 0.5' in code(page, "unravelled")
    page.get_by_label("Next rule").click()
    assert marked(page, "unravelled", "fresh") == "_op.add(1, 0.5)"
    page.get_by_label("Previous rule").click()
    assert "1 + 0.5" in code(page, "unravelled")


def test_selecting_an_operation_opens_its_dispatch(show):
    page = show()
    token(page, "original", "+").click()
    assert "float.__radd__(0.5, 1) → 1.5" in page.text_content("#detail .tree")
    page.get_by_role("option", name="in deck").click()
    assert marked(page, "original", "selected") == '"K" in deck'
    mro = page.get_by_role("img", name="MRO: Deck, Cards, object; found on Cards")
    classes = mro.locator("span").evaluate_all("all => all.map(it => it.className)")
    assert classes == ["missed", "owner", "unreached"]
    tree, bytecode = page.locator("#detail .tree").first, page.get_by_text("CONTAINS_OP 0")
    assert tree.bounding_box()["x"] + tree.bounding_box()["width"] < bytecode.bounding_box()["x"]


def test_it_works_by_keyboard(show):
    page = show()

    def tab_to(name):
        for _ in range(10):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("stage")
    page.keyboard.press("ArrowLeft")
    assert '"AKQ"[index]' in code(page, "unravelled")
    tab_to("original")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert marked(page, "unravelled") == "_op.add(1, 0.5)"
    page.keyboard.press("Enter")
    assert page.text_content("#detail .heading") == "1 + 0.5 → 1.5"
    tab_to("operations")
    page.keyboard.press("ArrowUp")
    assert page.text_content("#detail .heading") == '"K" in deck → True'


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_light_and_dark(show, scheme):
    panel = show(color_scheme=scheme).locator(".panel").first
    paper, ink = (
        panel.evaluate(f"it => Number(getComputedStyle(it).{colour}.match(/\\d+/)[0])")
        for colour in ("backgroundColor", "color")
    )
    assert (paper - ink if scheme == "light" else ink - paper) > 150


def test_a_narrow_screen_needs_no_sideways_scrolling(show):
    page = show(PROGRAM + f"'{'x' * 300}' in 1", viewport={"width": 360, "height": 640})
    page.get_by_role("option").last.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for panel in page.locator(".panel").all():
        assert panel.bounding_box()["width"] > 320


def test_source_and_values_are_never_markup(show):
    source = textwrap.dedent("""\
        # </script><script>alert(1)</script><!-- {script} {data}
        class Odd:
            def __contains__(self, item): raise ValueError(item)
        Odd.__name__ = "<img src=x onerror=alert(2)>"
        "</script><img src=x onerror=alert(3)>" in Odd()""")
    page = show(source)
    assert code(page, "original") == source
    page.get_by_role("option").last.click()
    detail = page.text_content("#detail")
    assert "ValueError: </script><img src=x onerror=alert(3)>" in detail
    assert "<img src=x onerror=alert(2)>.__contains__" in detail
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


def test_an_operation_of_another_file_brings_that_file(show, tmp_path):
    write(tmp_path, {"shop.py": "2 in [2]"})
    page = show("1 in [1]\nimport shop", "--include=shop")
    assert code(page, "original") == "1 in [1]\nimport shop"
    page.get_by_role("listbox").get_by_role("option").last.click()
    assert code(page, "original") == "2 in [2]"


@pytest.mark.parametrize(
    "padding, summary, shown",
    [(100_000, "at once", "_op.neg(x)"), (1_100_000, "too much code to unravel", "\n-x")],
)
def test_a_long_file_is_not_copied_for_every_rule(show, padding, summary, shown):
    page = show(f"x = 1  # {'.' * padding}\n-x")
    assert summary in page.text_content("#stage-summary")
    assert code(page, "unravelled").endswith(shown)


def test_an_empty_program_has_a_page(show):
    assert "No operation ran" in show("").text_content("#notes")
