"""What the tests of the page and the playground share. Import the fixtures by name."""

import contextlib
import shutil

import pytest
from conftest import ROOT, command, write

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

AXE = ROOT / "playground" / "node_modules" / "axe-core" / "axe.min.js"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
#: Playwright's name for a Firefox that it has not patched.
CHANNELS = {"chromium": None, "firefox": "moz-firefox"}


@pytest.fixture(scope="module")
def launch():
    """Gives the system's browser of a name, and skips the test if there is none."""
    with playwright.sync_playwright() as driver:
        running = {}

        def launch(name):
            path = shutil.which(name) or pytest.skip(f"needs {name} on the PATH")
            if name not in running:
                running[name] = driver[name].launch(executable_path=path, channel=CHANNELS[name])
            return running[name]

        yield launch


@contextlib.contextmanager
def watched_page(browser, may_load, **settings):
    """An error, a dialog or a request for anything that does not start with `may_load` fails."""
    problems = []
    with browser.new_context(**settings) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: problems.append(dialog))
        page.on("request", lambda it: it.url.startswith(may_load) or problems.append(it))
        yield page
    assert problems == []


@pytest.fixture
def show(launch, tmp_path):
    """Opens the page that a command gives for a program."""
    with contextlib.ExitStack() as pages:

        def show(source, *flags, of="explain", name="main.py", browser="chromium", **settings):
            write(tmp_path, {name: source.encode()})
            command(of, "--format=html", "--output=page.html", *flags, name, cwd=tmp_path)
            address = (tmp_path / "page.html").as_uri()
            page = watched_page(launch(browser), (tmp_path.as_uri(), "data:"), **settings)
            page = pages.enter_context(page)
            page.goto(address)
            return page

        yield show


def code(page, side):
    return page.locator(f"#{side}").text_content()


def marked(page, side, mark="pointed"):
    """The marked text of each line that has some."""
    return page.locator(f"#{side} .line").evaluate_all(
        """(lines, mark) => lines
            .map(line => [...line.querySelectorAll(mark)].map(it => it.textContent).join(""))
            .filter(Boolean)""",
        f".{mark}",
    )


def token(page, side, text, line=""):
    """The last such token, on a line that has the text `line`."""
    return page.locator(f"#{side} .line", has_text=line).get_by_text(text, exact=True).last


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def pasted(page):
    """What the clipboard holds."""
    page.evaluate("document.body.prepend(document.createElement('textarea'))")
    field = page.locator("textarea").first
    field.press("ControlOrMeta+v")
    return field.evaluate("it => (it.remove(), it.value)")


def small_controls(page):
    """Those that a finger could miss."""
    return page.locator("button, select, input, summary, [role=option]").evaluate_all(
        """all => all
            .filter(it => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map(it => it.outerHTML)"""
    )


def barriers(page):
    """What axe finds wrong."""
    if not AXE.exists():
        pytest.skip("needs the playground's packages, which `dev.py playground` installs")
    page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run()")["violations"]
    return [
        (it["id"], node["failureSummary"], node["html"])
        for it in violations
        for node in it["nodes"]
    ]
