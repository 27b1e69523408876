"""What `pytest --why` does."""

import ast
import json
import sys
from collections.abc import Generator
from types import CodeType
from typing import Any, TextIO

import pytest
from _pytest.assertion.rewrite import AssertionRewriter
from _pytest.config import ConftestImportFailure

from unsugar import _hook, _native, _options, _pytest_modules, _reports, _why

#: The attribute of a report that takes its line of JSON to the process that writes the file.
LINE = "unsugar_why"
#: What a hook's wrapper is.
Wrapper = Generator[None, Any, None]


class Assertions(AssertionRewriter):
    """Words an assertion as if it had no probes in it, and keeps them."""

    def visit_Call(self, call: ast.Call) -> tuple[ast.Name, str]:
        if not (isinstance(call.func, ast.Constant) and _native.is_probe(call.func.value)):
            return super().visit_Call(call)
        value, words = self.visit(call.args[0])
        return self.assign(ast.copy_location(ast.Call(call.func, [value], []), call)), words


class Session:
    """Records every test, and adds the answer to the report of each that fails."""

    def __init__(self, config: pytest.Config) -> None:
        options, root = config.known_args_namespace, str(config.rootpath)
        self.config = config
        self.output: TextIO | None = None
        self.uncollected: set[str] = set()
        try:
            include = _options.names(options.why_include)
            project = _native.Settings(
                root, select=None, extend_select=[], ignore=None, include=include, exclude=None
            )
            settings = _hook.Settings.of_project(project, None)
        except ValueError as error:
            raise pytest.UsageError(f"--why: {error}") from None
        files = _reports.Files(lambda path: False, directory=root)
        self.session = _why.Session(files, _options.warn)
        self.session.install(settings, root)
        self.compiler = self.session.compiler(keep_asserts=True)
        config.add_cleanup(self.session.hook.uninstall)
        config.add_cleanup(self.session.stop)
        _pytest_modules.Finder(config, settings, self.compile)

    def compile(self, name: str, source: bytes, path: str) -> CodeType:
        def explain_asserts(tree: ast.Module, runtime_name: str) -> None:
            Assertions(path, self.config, source).run(tree)

        return self.compiler.compile(source, path, transform=explain_asserts).code

    def open_output(self) -> None:
        path = self.config.known_args_namespace.why_json
        # pytest-xdist's workers leave that to the process that started them.
        if path and not hasattr(self.config, "workerinput"):
            try:
                self.output = open(path, "w", encoding="utf-8", buffering=1)
            except OSError as error:
                raise pytest.UsageError(f"--why-json: {path}: {error.strerror}") from None
            self.config.add_cleanup(self.output.close)

    def answer(self, test: str, error: BaseException) -> tuple[str, str] | None:
        """As text and as a line of JSON, unless nothing has been recorded."""
        self.session.fail(error)
        report = self.session.report()
        if report is None:
            return None
        line = json.dumps({"test": test, **json.loads(report.render("json"))}, ensure_ascii=False)
        return report.render("text").rstrip("\n"), line

    def add_answer(
        self, report: pytest.TestReport | pytest.CollectReport, error: BaseException
    ) -> None:
        if answer := self.answer(report.nodeid, error):
            text, line = answer
            setattr(report, LINE, line)
            if hasattr(report.longrepr, "addsection"):
                report.longrepr.addsection("why", text)  # type: ignore[union-attr]
            else:
                report.sections.append(("why", text))

    def write(self, line: str | None) -> None:
        if self.output and line:
            print(line, file=self.output)

    def fail_to_start(self, error: BaseException) -> None:
        """A `conftest.py` that cannot be imported ends pytest before it has any report."""
        if not isinstance(error, ConftestImportFailure):
            return
        if answer := self.answer(self.session.files.name(str(error.path)), cause_of(error)):
            self.open_output()
            self.write(answer[1])
            print(answer[0], end="\n\n", file=sys.stderr)

    def pytest_configure(self) -> None:
        self.open_output()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Wrapper:
        if isinstance(collector, pytest.File):
            self.session.watch.begin(collector.nodeid)
        report = (yield).get_result()
        call = getattr(report, "call", None)
        if report.failed and call and call.excinfo:
            self.add_answer(report, cause_of(call.excinfo.value))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.session.watch.begin(item.nodeid)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, call: "pytest.CallInfo[None]") -> Wrapper:
        report = (yield).get_result()
        if report.failed and call.excinfo:
            self.add_answer(report, call.excinfo.value)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        # Each of pytest-xdist's workers collects every file.
        if report.failed and report.nodeid not in self.uncollected:
            self.uncollected.add(report.nodeid)
            self.write(getattr(report, LINE, None))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.write(getattr(report, LINE, None))


def cause_of(error: BaseException) -> BaseException:
    """The exception of an import, which pytest has wrapped in one of its own."""
    is_wrapped = isinstance(error, pytest.Collector.CollectError | ConftestImportFailure)
    return error.__cause__ if is_wrapped and error.__cause__ else error
