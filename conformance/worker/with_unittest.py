"""Runs one module of CPython's test suite, set up as `python -m test` would."""

import faulthandler
import importlib
import random
import signal
import site
import sys
import traceback
import unittest
from collections.abc import Iterator
from typing import Any

from .journal import Journal

MONITORING_TOOLS = 6


def run(arguments: list[str], journal: Journal) -> None:
    (name,) = arguments
    faulthandler.enable()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore it.
    random.seed(0)
    site.setquit()
    site.setcopyright()
    site.sethelper()
    support: Any = importlib.import_module("test.support")
    support.use_resources = []  # No network, display, audio or slow tests.
    support.verbose = 0

    try:
        module = importlib.import_module(name)
        suite = unittest.TestLoader().loadTestsFromModule(module)
        if hasattr(module, "test_main"):  # Doctests, on 3.10.
            suite.addTest(importlib.import_module("doctest").DocTestSuite(module))
    except unittest.SkipTest as reason:
        journal.outcome(name, "skip", str(reason))
        return
    except Exception:
        journal.outcome(name, "fail", traceback.format_exc())
        return
    journal.survey_modules()
    names = dict(keep_pending(suite, journal))
    # test_tracemalloc counts on more than ten frames from TestCase.run down. Each suite adds two.
    unittest.TestSuite([unittest.TestSuite([suite])]).run(Result(journal, names))


def keep_pending(suite: unittest.TestSuite, journal: Journal) -> Iterator[tuple[int, str]]:
    """Drops the tests that are done or left out, and names the others by their identity."""
    pending: list[Any] = []
    for test in suite:
        if isinstance(test, unittest.TestSuite):
            yield from keep_pending(test, journal)
        elif journal.is_pending(name := journal.unique(test.id())):
            yield id(test), name
        else:
            continue
        pending.append(test)
    suite._tests = pending


def stop_monitoring() -> None:
    """A test that fails half way can leave monitoring on, which would fail all that follow it."""
    if sys.version_info >= (3, 12):
        for tool in range(MONITORING_TOOLS):
            if sys.monitoring.get_tool(tool) is not None:
                sys.monitoring.set_events(tool, 0)
                sys.monitoring.free_tool_id(tool)


class Result(unittest.TestResult):
    """Journals each test when it ends. One failed subtest fails its test."""

    def __init__(self, journal: Journal, names: dict[int, str]) -> None:
        super().__init__()
        self.journal = journal
        self.names = names

    def startTest(self, test: unittest.TestCase) -> None:
        self.record_fixture_errors()
        super().startTest(test)
        self.current = self.names.pop(id(test), "") or self.journal.unique(test.id())
        self.journal.start(self.current)

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        details = [detail for _, detail in self.errors + self.failures]
        if details or self.unexpectedSuccesses:
            self.journal.outcome(self.current, "fail", "".join(details[:1]))
            stop_monitoring()
        elif self.expectedFailures or any(skipped is test for skipped, _ in self.skipped):
            self.journal.outcome(self.current, "skip", "".join(why for _, why in self.skipped))
        else:
            self.journal.outcome(self.current, "pass")
        self.errors, self.failures, self.skipped = [], [], []
        self.expectedFailures, self.unexpectedSuccesses = [], []

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        super().addError(test, err)
        if not isinstance(test, unittest.TestCase):
            self.record_fixture_errors()

    def record_fixture_errors(self) -> None:
        """A class's or a module's set-up and tear-down fail outside any test."""
        for fixture, detail in self.errors:
            self.journal.outcome(fixture.id(), "fail", detail)
        self.errors, self.skipped = [], []
