"""`pytest --unsugar`."""

import importlib.metadata
import re

import pytest
from conftest import python

FILES = {
    "conftest.py": "import shop",
    "shop/__init__.py": "def has(item):\n    return item in ['tea']\n",
    "shop/test_shop.py": """
        import shop

        def test_rewritten():
            print("calls:", *[has(f) for f in (shop.has, test_message)])

        def has(function):
            return "contains" in function.__code__.co_names

        def test_message():
            found = "tea" in ["tea"]
            assert [found, shop.has("jam")] == [True, 1 + 1], "why"
    """,
    "mine.py": "def contains(container, item):\n    return 'mine'\n",
}


def run_pytest(*arguments):
    """With no plugin but this one."""
    return python(
        *("-m", "pytest", "-p", "unsugar._pytest", "-qs", *arguments),
        env={"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
    )


def explanation(result):
    return re.findall("^[E>] .*", result.stdout, re.MULTILINE)


def test_pytest_finds_the_plugin():
    plugins = importlib.metadata.entry_points(group="pytest11")
    assert plugins["unsugar"].value == "unsugar._pytest"


def test_the_suite_is_rewritten_and_assertions_are_explained_as_ever(project):
    project(FILES)
    plain, rewritten, plain_again = run_pytest(), run_pytest("--unsugar=shop"), run_pytest()
    assert "calls: False False" in plain.stdout and "calls: False False" in plain_again.stdout
    assert "calls: True True" in rewritten.stdout
    assert explanation(rewritten) == explanation(plain)
    assert "E       assert [True, False] == [True, 2]" in explanation(plain)
    assert "unsugar: rewrote 2 of 2 modules" in rewritten.stdout
    assert "1 failed, 1 passed in" in rewritten.stdout


@pytest.mark.parametrize("option", ["--import-mode=importlib", "--assert=plain", "-n1"])
def test_with_pytest_s_other_modes(project, option):
    test = FILES["shop/test_shop.py"].replace('print("calls:", *', "assert all(")
    project({**FILES, "shop/test_shop.py": test})
    plugins = ["-p", "xdist"] if option == "-n1" else []
    result = run_pytest("--unsugar=shop", "-k", "rewritten", *plugins, option)
    assert result.returncode == 0, result.stdout + result.stderr


def test_rules_and_a_runtime_can_be_chosen(project):
    project(FILES)
    assert "calls: False" in run_pytest("--unsugar=shop", "--unsugar-ignore=membership").stdout
    options = "--unsugar=shop", "--unsugar-select=membership", "--unsugar-runtime=mine"
    assert "calls: mine mine" in run_pytest(*options).stdout


def test_mistakes_are_reported(project):
    project(FILES)
    assert "rewrote 0 of 0 modules imported from shpo" in run_pytest("--unsugar=shpo").stdout
    result = run_pytest("--unsugar=shop", "--unsugar-select=membershp")
    assert result.returncode == pytest.ExitCode.USAGE_ERROR
    assert 'did you mean "membership"' in result.stderr


def test_unasked_it_loads_nothing(project):
    test = "import sys\ndef test():\n    print(sorted(m for m in sys.modules if 'unsugar' in m))"
    project({"test_a.py": test})
    assert "['unsugar', 'unsugar._pytest']" in run_pytest().stdout


def test_a_plugin_in_the_package_is_not_said_to_be_imported_too_early(project):
    conftest = "import shop.test_shop\npytest_plugins = ['shop.test_shop']"
    project({**FILES, "conftest.py": conftest})
    result = run_pytest("--unsugar=shop")
    assert "calls: True True" in result.stdout and "already imported" not in result.stdout
