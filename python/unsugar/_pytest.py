"""The pytest plugin. Until `--why` or `--unsugar` is given it only adds its options."""

from collections.abc import Generator
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("unsugar", "say why tests fail, or run them on rewritten code")
    group.addoption(
        "--unsugar",
        action="append",
        metavar="PACKAGE,...",
        help="rewrite these packages, or everything under these directories",
    )
    group.addoption("--unsugar-exclude", metavar="PATTERN,...", help="leave these as written")
    group.addoption("--unsugar-select", metavar="RULE,...", help="apply only these rules")
    group.addoption("--unsugar-extend-select", metavar="RULE,...", help="apply these rules too")
    group.addoption("--unsugar-ignore", metavar="RULE,...", help="leave out these rules")
    group.addoption("--unsugar-runtime", metavar="MODULE", help="call this module's functions")
    group.addoption("--why", action="store_true", help="say why each test that fails did so")
    group.addoption("--why-json", metavar="FILE", help="the same, and write each answer as a line")
    group.addoption("--why-include", metavar="PACKAGE,...", help="record these libraries too")


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, Any, None]:
    """Start before any conftest.py, which may import the package."""
    options, register = early_config.known_args_namespace, early_config.pluginmanager.register
    asking = None
    if options.why or options.why_json or options.why_include:
        if options.unsugar:
            raise pytest.UsageError("--why runs the code as written, so not with --unsugar")
        from unsugar import _pytest_why

        register(asking := _pytest_why.Session(early_config), "unsugar-why")
    elif options.unsugar:
        from unsugar import _pytest_session

        register(_pytest_session.Session(early_config), "unsugar-session")
    error = (yield).excinfo
    if asking and error:
        asking.fail_to_start(error[1])
