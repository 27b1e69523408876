"""The playground as `dev.py` builds it, in Chromium."""

import contextlib
import functools
import json
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote, unquote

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
    small_controls,
    watched_page,
)
from conftest import ROOT, command, python, write

pytestmark = pytest.mark.slow

EXAMPLES = sorted((ROOT / "playground" / "examples").glob("*.py"))
#: Long enough for Python to load on a busy machine.
PATIENT = {"timeout": 120_000}


@contextlib.contextmanager
def serving(directory):
    """Gives the address of a plain file server, and the paths that it has been asked for."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            paths.append(self.path)

        def guess_type(self, path):
            return "text/plain" if path.endswith(".wasm") else super().guess_type(path)

    handler = functools.partial(Handler, directory=directory)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", paths
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("site")
    built = python(ROOT / "dev.py", "playground", "--out", root / "play", timeout=1800)
    assert built.returncode == 0, built.stderr
    with serving(root) as (address, _):
        yield address + "play/"


def tab(launch, site, **settings):
    return watched_page(launch("chromium"), (site, "blob:", "data:"), **settings)


@pytest.fixture(scope="module")
def page(launch, site):
    """One tab for most tests, since loading takes seconds."""
    with tab(launch, site) as page:
        page.goto(site)
        finished(page)
        yield page


def finished(page):
    expect(page.locator("#stop")).to_be_disabled(**PATIENT)
    return page.text_content("#answer")


def editor(page):
    return page.get_by_role("textbox", name="Program")


def start(page, source):
    editor(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(source)
    press(page, "Run")


def run(page, source):
    start(page, source)
    return finished(page)


def still_works(page):
    run(page, "print(6 * 7)")
    return page.text_content("#output") == "42\n"


def test_it_opens_on_the_posts_example_with_progress(launch, site):
    with tab(launch, site) as page:
        held = []
        page.context.route("**/unsugar.zip", lambda route: held.append(route))
        page.goto(site)
        expect(page.get_by_role("progressbar")).not_to_have_js_property("value", 0, **PATIENT)
        expect(page.get_by_role("status")).to_have_text("Loading Python…")
        held[0].continue_()
        assert "Deck has no __contains__" in finished(page)
        expect(page.get_by_role("progressbar")).to_be_hidden()
        assert page.text_content("#output") == "True\n"
        assert 'operator.contains(deck, "K")' in code(page, "unravelled")
        assert page.locator("#examples option:enabled").count() == len(EXAMPLES) == 13


@pytest.mark.skipif(sys.version_info < (3, 13), reason="too far from Pyodide's Python, 3.14")
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_gets_the_commands_answer(page, launch, tmp_path, example):
    write(tmp_path, {"main.py": example.read_bytes()})
    ran = command("why", "--format=html", "--output=page.html", "main.py", cwd=tmp_path)
    page.get_by_label("Example").select_option(str(EXAMPLES.index(example)))
    finished(page)
    assert page.locator(".cause").count() > 0
    assert "".join(page.locator("#output .plain").all_text_contents()) == ran.stdout
    with watched_page(launch("chromium"), ("file:", "data:")) as commands:
        commands.goto((tmp_path / "page.html").as_uri())
        for part in ("#answer", "#unravelled"):
            assert page.text_content(part) == commands.text_content(part)


def test_a_click_asks_about_a_line_of_the_same_run(page):
    run(page, "import random\nx = random.random()\n\nif x > 1:\n    y = 2\nprint(x)")
    printed = page.text_content("#output").strip()
    page.locator(".cm-line", has_text="x = random").click()
    expect(page.locator(".question")).to_contain_text(f"assigned {printed}")
    page.locator(".cm-gutterElement", has_text="5").click()
    expect(page.locator(".question")).to_contain_text("never ran")
    page.locator(".cm-line").nth(2).click()
    expect(page.get_by_role("status")).to_have_text("main.py:3 holds no code.")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Alt+Enter")
    expect(page.locator(".question")).to_contain_text("assigned")
    page.keyboard.type("#")
    page.keyboard.press("Alt+Enter")
    expect(page.get_by_role("status")).to_contain_text("Press Run")
    assert page.locator("#original .selected").count() == 0


def test_a_run_too_long_to_keep_is_made_again_for_a_line(page):
    run(page, "for i in range(200_000):\n    if i + i == 200_000:\n        half = i\nprint(i)")
    assert "dropped" in page.text_content("#answer")
    page.locator(".cm-gutterElement", has_text="3").click()
    expect(page.locator(".question")).to_contain_text("assigned 100000", **PATIENT)


def test_asyncio_runs(page):
    run(page, "import asyncio\nprint(asyncio.run(asyncio.sleep(0.01, 'awake')))")
    assert page.text_content("#output") == "awake\n"


def test_the_editor_is_tied_to_the_unravelled_code(page):
    run(page, "x = '🂡'\nprint('🂡' in x)")
    page.locator(".cm-line").get_by_text("in", exact=True).hover()
    assert marked(page, "unravelled") == ["operator.contains(x, '🂡')"]
    assert "".join(page.locator("#original .pointed").all_text_contents()) == "'🂡' in x"


def test_a_target_shows_the_back_port(page):
    source = "def f(x: int | None):\n    match x:\n        case 1: return 'one'\n"
    run(page, source)
    page.get_by_label("Back-port to").select_option("3.8")
    expect(page.locator("#backported")).to_contain_text("def f")
    assert code(page, "backported") == unsugar.backport(source, "3.8").rstrip() != source.rstrip()
    page.get_by_label("Back-port to").select_option("3.10")
    expect(page.locator("#backported-summary")).to_contain_text("Nothing needs to change")
    page.get_by_label("Back-port to").select_option("")
    expect(page.locator("#unravelled")).to_be_visible()


def test_a_shared_program_waits_for_run(page, launch, site):
    source = "print('1 + 1 & 100% #é', [0])\n"
    run(page, source)
    press(page, "Share")
    address, _, encoded = page.url.partition("#code=")
    assert (address, encoded, pasted(page)) == (site, quote(source, safe=""), page.url)
    with tab(launch, site) as other:
        other.goto(page.url)
        expect(other.get_by_role("progressbar")).to_be_hidden(**PATIENT)
        assert editor(other).text_content() == unquote(encoded).strip()
        assert (other.text_content("#output"), finished(other)) == (
            "",
            "Press Run to run this program.",
        )
        press(other, "Run")
        expect(other.locator("#output")).to_have_text("1 + 1 & 100% #é [0]")
        other.goto(site + "#code=print(1+2)%0Acut%E0%A")
        expect(editor(other)).to_contain_text("print(1+2)")
        assert other.text_content("#output") == ""


def test_a_reload_keeps_the_draft_and_does_not_run_it(launch, site):
    with tab(launch, site) as page:
        page.goto(site + "#code=x")
        editor(page).press("End")
        page.keyboard.type(" = 1")
        page.reload()
        assert (page.url, editor(page).text_content()) == (site, "x = 1")
        assert "Press Run" in page.text_content("#answer")


def test_stop_ends_a_run_and_keeps_its_output(page):
    start(page, "print('begun')\nwhile True: pass")
    expect(page.locator("#output")).to_have_text("begun", **PATIENT)
    press(page, "Stop")
    assert finished(page) == "The program was stopped."
    assert page.text_content("#output") == "begun\n"
    assert still_works(page)


@pytest.mark.parametrize(
    "source, message",
    [
        ("while True: pass", "stopped after 10 seconds"),
        ("while True: print('x' * 99)", "printed 50,000 characters"),
        ("def f(): f()\nf()", "RecursionError"),
        ("class A:\n    def __getattr__(self, name): return self.x\nA().x", "RecursionError"),
        ("x = 1\nprint(" + "x+" * 20_000 + "x)", "more deeply than a browser allows"),
        ("import os; os._exit(3)", "Python itself stopped"),
    ],
    ids=["loop", "output", "recursion", "special method", "nesting", "exit"],
)
def test_a_runaway_gives_a_message_and_the_next_run_works(page, source, message):
    assert message in run(page, source)
    assert len(page.text_content("#output")) <= 50_000
    assert still_works(page)


def test_a_run_leaves_nothing_for_the_next(page):
    source = "import builtins, math, sys\nmath.pi = 3\nbuiltins.print = None\nsys.stdout = None\n"
    run(page, source + "left = 1\ninput()")
    run(page, "import math\nprint(math.pi > 3, 'left' in globals(), __name__)")
    assert page.text_content("#output") == "True False __main__\n"


def test_a_syntax_error_is_marked_in_the_editor(page):
    assert "SyntaxError" in run(page, "x = 1\n'🂡'; print(x y)\n")
    assert "".join(page.locator(".cm-lintRange-error").all_text_contents()) == "x y"
    assert still_works(page)
    assert page.locator(".cm-lintRange-error").count() == 0


def test_a_program_reaches_no_other_origin(launch, site, tmp_path):
    source = """\
import js
def get(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()
    return request.status
print(get(OWN + "index.html"))
attempts = [
    lambda: get(OTHER),
    lambda: js.fetch(OTHER).catch(lambda error: None),
    lambda: js.WebSocket.new("ws" + OTHER[4:]),
    lambda: js.EventSource.new(OTHER),
]
for attempt in attempts:
    try: attempt()
    except Exception: pass
"""
    with serving(tmp_path) as (other, asked), watched_page(launch("chromium"), "") as page:
        page.goto(site + "#code=")
        run(page, f"OWN, OTHER = {json.dumps([site, other])}\n{source}")
        assert page.text_content("#output") == "200\n"
        assert still_works(page)
        assert asked == []
        page.goto(other)
        assert asked != []


def test_a_programs_text_stays_text(page):
    markup = "</script><img src=x onerror=alert(1)>"
    assert markup in run(page, f"print({markup!r})\nraise ValueError({markup!r})")
    assert page.text_content("#output").startswith(markup)
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_both_themes_are_accessible(page, scheme):
    page.emulate_media(color_scheme=scheme)
    for source in ("print('a')  # b\ndef f(): return 1 + 'a'\nf()", "x y"):
        run(page, source)
        assert barriers(page) == []


def test_on_a_phone_run_brings_the_answer_into_view(launch, site):
    with tab(launch, site, **PHONE) as page:
        page.goto(site + "#code=" + quote("\n" * 30 + "print(1)"))
        page.get_by_role("button", name="Run").tap()
        finished(page)
        expect(page.locator(".question")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert small_controls(page) == []
