"""`pytest --why`."""

import json
import re
from pathlib import Path

import pytest
from asking import kinds
from conftest import python, write

FILES = {
    "pytest.ini": "[pytest]\npythonpath = .",
    "shop.py": """
        import functools

        SEEN = []

        def logged(function):
            @functools.wraps(function)
            def wrapper(*arguments):
                SEEN.append(function.__name__)
                return function(*arguments)
            return wrapper

        class Cart:
            def __init__(self):
                self.lines = []
            def amounts(self):
                for price, count in self.lines:
                    if count > 10:  # threshold
                        price -= 1
                    yield price * count
            @logged
            def total(self):
                return sum(self.amounts())  # sum
            def summary(self):
                count = len(self.lines) - 1  # count
                return {"total": self.total(), "count": count}
            def __repr__(self):
                return "Cart"  # repr

        async def fetch(number):
            return number - 1  # fetch
    """,
    "tests/conftest.py": """
        import pytest, shop

        @pytest.fixture
        def cart():
            cart = shop.Cart()
            cart.lines.append((5, 10))
            yield cart

        @pytest.fixture
        def broken():
            return shop.SEEN[99]
    """,
    "tests/test_shop.py": """
        '''Tests.'''
        import unittest, pytest, shop

        def test_passes(cart):
            assert cart.total() and (n := cart.total()) > 0 and not [x for x in cart.lines if n < 0]

        @pytest.mark.parametrize("expected", [50, 40])
        def test_total(cart, expected):
            assert cart.total() == expected, "the total"

        def test_summary(cart):
            assert cart.summary() == {"total": 50, "count": 1}

        def test_shared():
            assert shop.SEEN[1:][:1] + [*shop.SEEN] == [] or 0 < len(shop.SEEN) < 1

        def test_setup(broken): pass

        def test_raises(cart):
            with pytest.raises(KeyError):
                cart.total()

        @pytest.mark.xfail
        def test_expected():
            assert False

        class Case(unittest.IsolatedAsyncioTestCase):
            async def test_fetch(self):
                self.assertEqual(await shop.fetch(1), 2)
    """,
    "tests/test_import.py": "import shop\nFIRST = [].sort()\nFIRST[0]",
    "tests/test_syntax.py": "\nx = 1\ndef f(:",
}
FAILURES = {
    *(f"tests/test_{name}.py" for name in ("import", "syntax")),
    *(f"tests/test_shop.py::test_{it}" for it in "total[40] summary shared setup raises".split()),
    "tests/test_shop.py::Case::test_fetch",
}


def run_pytest(folder, *arguments):
    """With no plugin but this one: what it printed, and each test's answer."""
    result = python(
        *("-m", "pytest", "-p", "unsugar._pytest", "--continue-on-collection-errors", *arguments),
        env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        cwd=folder,
    )
    file = Path(folder, "why.jsonl")
    answers = list(map(json.loads, file.read_bytes().splitlines())) if file.exists() else []
    assert len({it["test"] for it in answers}) == len(answers)
    return result, {it["test"]: it for it in answers}


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("shop"), FILES)
    return folder, *run_pytest(folder, "--why-json=why.jsonl")


def marks(answer):
    """The comments on the lines of its history."""
    return {it["source"].partition("  # ")[2] for it in answer["history"]} - {""}


def test_pytests_own_messages_stay(asked):
    folder, result, _ = asked
    plain, _ = run_pytest(folder)

    def messages(result):
        return re.findall(r"^(?:[E>] |FAILED|ERROR).*|\d+ failed.*errors", result.stdout, re.M)

    assert messages(result) == messages(plain) and len(messages(plain)) > 20
    assert result.returncode == plain.returncode == 1
    assert len(re.findall("^-+ why -+$", result.stdout, re.M)) == len(FAILURES)


def test_each_failure_gets_a_line(asked):
    answers = asked[2]
    assert set(answers) == FAILURES
    places = {
        test: (it["question"]["file"], it["question"]["line"]) for test, it in answers.items()
    }
    assert places["tests/test_shop.py::test_total[40]"] == ("tests/test_shop.py", 9)
    assert places["tests/test_shop.py::test_setup"] == ("tests/conftest.py", 11)
    assert places["tests/test_syntax.py"] == ("tests/test_syntax.py", 2)
    assert kinds(answers["tests/test_import.py"])[0] == "in-place-returns-none"


@pytest.mark.parametrize(
    "test, expected",
    [
        ("test_total[40]", {"threshold", "sum"}),
        ("test_summary", {"count"}),
        ("test_raises", {"threshold", "sum"}),
        ("Case::test_fetch", {"fetch"}),
    ],
)
def test_the_history_leads_to_what_differs(asked, test, expected):
    assert marks(asked[2][f"tests/test_shop.py::{test}"]) == expected


def test_only_shared_state_links_two_tests(asked):
    shared = [test for test, answer in asked[2].items() if "state-between-tests" in kinds(answer)]
    assert "tests/test_shop.py::test_shared" in shared
    assert set(shared) <= {"tests/test_shop.py::test_shared", "tests/test_shop.py::test_setup"}


@pytest.mark.parametrize("flags", [["-p", "xdist", "-n2"], ["--lf"], ["--assert=plain"]])
def test_other_ways_to_run(tmp_path, flags):
    folder = write(tmp_path, FILES)
    run_pytest(folder)
    result, answers = run_pytest(folder, "--why-json=why.jsonl", *flags)
    assert set(answers) >= FAILURES - {"tests/test_shop.py::test_shared"}
    assert marks(answers["tests/test_shop.py::test_summary"]) == {"count"}
    assert "count = len(self.lines) - 1" in result.stdout


def test_files_are_named_from_the_root(tmp_path):
    _, answers = run_pytest(write(tmp_path, FILES) / "tests", "--why-json=why.jsonl")
    history = answers["tests/test_shop.py::test_summary"]["history"]
    assert {it["file"] for it in history} == {"shop.py", "tests/conftest.py"}


def test_a_conftest_that_cannot_be_imported(tmp_path):
    write(tmp_path, {"conftest.py": "first = [].sort()\nfirst[0]"})
    result, answers = run_pytest(tmp_path, "--why-json=why.jsonl")
    assert result.returncode == pytest.ExitCode.USAGE_ERROR
    assert "in place and returns None" in result.stderr
    assert kinds(answers["conftest.py"])[0] == "in-place-returns-none"


@pytest.mark.parametrize(
    "flag, message", [("--why-json=no/such", "--why-json: no/such"), ("--unsugar=a", "not with")]
)
def test_misuse(tmp_path, flag, message):
    result, _ = run_pytest(tmp_path, "--why", flag)
    assert result.returncode == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr and "Traceback" not in result.stderr
