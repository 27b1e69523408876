"""The pytest plugin. Until `--unsugar` is given it only adds its options."""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("unsugar", "run the tests on code rewritten by unsugar")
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


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """Start before any conftest.py, which may import the package."""
    if early_config.known_args_namespace.unsugar:
        from unsugar._pytest_session import Session

        early_config.pluginmanager.register(Session(early_config), "unsugar-session")
