"""Runs a package's tests with pytest."""

import pytest

from .journal import Journal


def run(arguments: list[str], journal: Journal) -> None:
    # Without pytest's own rewriting of `assert`, the import hook loads the tests too.
    options = ["--assert=plain", "--tb=short", "-q", "-p", "no:cacheprovider"]
    pytest.main([*options, "--continue-on-collection-errors", *arguments], [Recorder(journal)])


class Recorder:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.reports: list[pytest.TestReport] = []

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.journal.outcome(report.nodeid, "fail", report.longreprtext)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items[:] = [item for item in items if self.journal.is_pending(item.nodeid)]
        self.journal.survey_modules()

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        self.reports = []
        self.journal.start(nodeid)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.reports.append(report)

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if failed := [report for report in self.reports if report.failed]:
            self.journal.outcome(nodeid, "fail", failed[0].longreprtext)
        else:
            skipped = any(report.skipped for report in self.reports)
            self.journal.outcome(nodeid, "skip" if skipped else "pass")
