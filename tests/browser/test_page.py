"""What every page has: the code, its unravelling, and the address."""

import textwrap

import pytest
import unsugar
from browsing import (  # noqa: F401
    PHONE,
    barriers,
    code,
    expect,
    launch,
    marked,
    pasted,
    press,
    show,
    small_controls,
    token,
    watched_page,
)
from conftest import write

BROWSERS = ["chromium", "firefox"]

DECK = """\
class Cards:
    def __getitem__(self, index):
        return "AKQ"[index]
class Deck(Cards): pass
deck, one = Deck(), 1
"🂡"; "K" in deck
one + 0.5
"""

KEYWORDS = """\
import contextlib
@staticmethod
def f(items, table):
    for item in items:
        if 0 < item < 5:
            break
    else:
        print("none")
    with contextlib.suppress(KeyError):
        del table["a"]
    match items:
        case [first, *_]:
            pass
    size = "some" if items else "no"
f([1], {})
"""


def step_to(page, rule):
    page.get_by_role("slider").press("Home")
    while f": {rule} " not in page.text_content("#stage-summary"):
        assert page.get_attribute("#next", "aria-disabled") == "false", f"no step for {rule}"
        press(page, "Next rule")


@pytest.mark.parametrize("browser", BROWSERS)
def test_the_plain_style_comes_first_beside_the_original(show, browser):
    page = show(DECK, browser=browser)
    assert code(page, "original") == DECK.rstrip()
    assert code(page, "unravelled") == unsugar.rewrite(DECK, style="plain").rstrip()
    press(page, "Exact")
    assert code(page, "unravelled") == unsugar.rewrite(DECK).rstrip()
    left, right = (page.locator(f"#{it}-panel").bounding_box() for it in ("original", "unravelled"))
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] < right["x"]
    for side in ("original", "unravelled"):
        tokens = (token(page, side, text) for text in ("class", '"AKQ"', "deck"))
        assert len({it.evaluate("it => getComputedStyle(it).color") for it in tokens}) == 3


@pytest.mark.parametrize("browser", BROWSERS)
def test_pointing_at_either_side_marks_the_other(show, browser):
    page = show(DECK, browser=browser)
    for side, text in [("original", "in"), ("unravelled", "contains")]:
        token(page, side, text).hover()
        assert marked(page, "original") == ['"K" in deck']
        assert marked(page, "unravelled") == ['operator.contains(deck, "K")']
        page.locator("h1").hover()
        assert marked(page, "original") == []


@pytest.mark.parametrize("style", ["Plain", "Exact"])
def test_every_keyword_has_its_counterpart(show, style):
    page = show(KEYWORDS)
    press(page, style)
    for keyword, construct, counterpart, rule in [
        ("for", "for item in items:", "iter(items)", "for"),
        ("else", "else:", "if ", "else-clause"),
        ("with", "with contextlib.suppress(KeyError):", "try:", "with"),
        ("match", "match items:", "first = ", "match"),
        ("case", "case [first, *_]:", "first = ", "match"),
        ("@", "@staticmethod", "staticmethod(", "decorator"),
        ("del", 'del table["a"]', 'delitem(table, "a")', None),
        ("if", '"some" if items else "no"', 'size = "no"', "conditional"),
        ("<", "item < 5", "lt(item, 5)", "comparison"),
    ]:
        token(page, "original", keyword, construct).hover()
        assert construct in "".join(marked(page, "original"))
        assert counterpart in "\n".join(marked(page, "unravelled")), keyword
        assert page.text_content("#pointed-rule") == (f"made by the {rule} rule" if rule else "")


def test_the_test_after_a_loop_stands_for_its_else(show):
    page = show("for item in 'ab':\n    break\nelse:\n    pass\n")
    for style in ("Plain", "Exact"):
        press(page, style)
        token(page, "unravelled", "if").hover()
        assert marked(page, "original") == ["else:"]
        token(page, "original", "for").hover()
        assert not any(line.startswith("if") for line in marked(page, "unravelled"))


@pytest.mark.parametrize("style", ["Plain", "Exact"])
def test_each_step_tints_what_it_changed_and_brings_it_into_view(show, style):
    page = show("\n" * 40 + KEYWORDS)
    press(page, style)
    page.get_by_role("slider").press("Home")
    assert code(page, "unravelled") == code(page, "original")
    rules = []
    while page.get_attribute("#next", "aria-disabled") == "false":
        before = {line.strip() for line in code(page, "unravelled").splitlines()}
        press(page, "Next rule")
        rules += page.text_content("#stage-summary b").split()
        untinted = page.locator("#unravelled .line:not(.changed)").all_text_contents()
        assert {line.strip() for line in untinted} <= before, rules
        assert page.locator("#unravelled .changed", has_text='print("none")').count() == 0
        expect(page.locator("#unravelled .fresh").first).to_be_in_viewport()
    assert {"chain", "for", "else-clause", "with", "match", "decorator"} <= set(rules)
    expect(page.get_by_role("list", name="Legend")).to_contain_text("changed by this rule")


def test_a_chain_is_taken_apart_before_its_links(show):
    page = show("def f(x): return 0 < x < 5\n")
    step_to(page, "chain")
    assert marked(page, "unravelled", "fresh") == ["0 < x and x < 5"]
    press(page, "Exact")
    assert "chain" in page.text_content("#stage-summary b")


def test_the_selection_does_not_hide_the_tint(show):
    page = show(DECK)
    step_to(page, "binary")
    page.get_by_role("option", name="0.5").click()
    background = "it => getComputedStyle(it).backgroundColor"
    both = page.locator("#unravelled .fresh.selected").first
    assert both.evaluate(background) == page.locator("#legend .fresh").evaluate(background)


@pytest.mark.parametrize("browser", BROWSERS)
def test_the_address_holds_the_view(show, tmp_path, browser):
    write(tmp_path, {"shop.py": "x = [2]\n2 in x\n-x[0] in x\n", "elsewhere.html": "Hello"})
    page = show("1 in [1]\nimport shop", "--include=shop", browser=browser)

    def view():
        controls = [page.input_value(control) for control in ("#file", "#stage")]
        return controls, [page.text_content(it) for it in ("main", "#styles [aria-pressed=true]")]

    first = view()
    page.get_by_role("listbox").get_by_role("option").last.click()
    assert code(page, "original").startswith("x = [2]")
    press(page, "Exact")
    step_to(page, "unary")
    chosen, address = view(), page.url
    page.reload()
    assert view() == chosen != first
    # Playwright loses a page that Firefox goes back to.
    if browser == "chromium":
        page.goto((tmp_path / "elsewhere.html").as_uri())
        page.go_back()
        assert view() == chosen
    page.get_by_label("File").select_option("main.py")
    page.reload()
    assert code(page, "original").startswith("1 in [1]")
    page.goto(address.partition("#")[0] + "#file=9&style=odd&step=x&selected=length")
    expect(page.locator("#styles [aria-pressed=true]")).to_have_text("Plain")
    assert view() == first


@pytest.mark.parametrize("browser", BROWSERS)
def test_copying_gives_the_exact_text(show, browser):
    source = 'x = """a\n\n\x0cb"""\n\n\nx in x\n'
    page = show(source, browser=browser)
    press(page, "Copy")
    assert pasted(page) == unsugar.rewrite(source, style="plain")
    page.locator("#original").focus()
    page.locator("#original").select_text()
    page.keyboard.press("ControlOrMeta+c")
    assert pasted(page) == source.rstrip()


def test_a_long_path_leaves_the_controls_in_place(show):
    short, long = (show(KEYWORDS, name=name) for name in ("a.py", f"{'folder/' * 20}main.py"))
    place = short.locator("#next").bounding_box()
    long.get_by_role("slider").press("Home")
    for _ in range(8):
        press(long, "Next rule")
        assert long.locator("#next").bounding_box() == place
        assert long.locator("#stage-summary").bounding_box()["width"] > 500


def test_it_works_by_keyboard(show):
    page = show("x = 1\n" + "-x\n" * 40 + DECK + f"'{'x' * 300}'\n")

    def tab_to(name):
        for _ in range(15):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab never reaches {name}")

    tab_to("stage")
    for key in ("Home", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    assert "binary" in page.text_content("#stage-summary")
    tab_to("unravelled")
    page.keyboard.press("n")
    assert marked(page, "unravelled") == ["operator.add(one, 0.5)"]
    page.keyboard.press("Enter")
    assert page.text_content("#answer .heading") == "one + 0.5 → 1.5"
    page.keyboard.press("ArrowRight")
    expect(page.locator("#unravelled")).not_to_have_js_property("scrollLeft", 0)
    tab_to("operations")
    page.keyboard.press("ArrowUp")
    assert page.text_content("#answer .heading") == '"K" in deck → True'


@pytest.mark.parametrize("of", ["explain", "why"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_themes_are_accessible(show, of, scheme):
    page = show(DECK + "def f(): return one + 'a'  # no\nf()", of=of, color_scheme=scheme)
    paper, ink = (
        page.evaluate(f"Number(getComputedStyle(document.body).{colour}.match(/\\d+/)[0])")
        for colour in ("backgroundColor", "color")
    )
    assert (paper - ink if scheme == "light" else ink - paper) > 150
    step_to(page, "binary")
    token(page, "original", "in").hover()
    assert barriers(page) == []


@pytest.mark.parametrize("of", ["explain", "why"])
def test_a_phone_has_large_controls_and_no_sideways_scrolling(show, of):
    page = show(DECK + f"'{'x' * 300}' in one", of=of, name=f"{'folder/' * 20}a.py", **PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert small_controls(page) == []


@pytest.mark.parametrize("of", ["explain", "why"])
def test_source_and_values_are_never_markup(show, of):
    source = textwrap.dedent("""\
        # </script><script>alert(1)</script><!-- {scripts} {data}
        class Odd:
            def __contains__(self, item): raise ValueError(item)
        Odd.__name__ = "<img src=x onerror=alert(2)>"
        "</script><img src=x onerror=alert(3)>" in Odd()""")
    page = show(source, of=of)
    assert code(page, "original") == source
    assert "ValueError: </script><img src=x onerror=alert(3)>" in page.text_content("#answer")
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)


@pytest.mark.parametrize(
    "padding, summary, shown",
    [(50_000, "at once", "operator.neg(x)"), (600_000, "too much code to unravel", "\n-x")],
)
def test_a_long_file_is_not_copied_for_every_rule(show, padding, summary, shown):
    page = show(f"x = 1  # {'.' * padding}\n-x")
    assert summary in page.text_content("#stage-summary")
    assert code(page, "unravelled").endswith(shown)


@pytest.mark.parametrize("of, says", [("explain", "No operation ran"), ("why", "nothing ran")])
def test_an_empty_program_has_a_page(show, of, says):
    assert says in show("", of=of).text_content("main")


@pytest.mark.parametrize("browser", BROWSERS)
@pytest.mark.parametrize("ask", [unsugar.explain, unsugar.why])
def test_it_works_in_a_notebooks_frame(launch, tmp_path, browser, ask):
    source = "x = [1]\n2 in x\n"
    cell = ask(source, {}, format="html")._repr_html_()
    write(tmp_path, {"notebook.html": f"<meta charset=utf-8>{cell}"})
    address = (tmp_path / "notebook.html").as_uri()
    with watched_page(launch(browser), ("file:", "about:", "data:")) as page:
        page.goto(address)
        frame = page.frame_locator("iframe")
        expect(frame.locator("#answer")).to_contain_text("2 in x")
        press(frame, "Exact")
        press(frame, "Copy")
        assert pasted(page) == unsugar.rewrite(source)
        assert page.url == address
