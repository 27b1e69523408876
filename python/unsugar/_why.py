"""Watches code and answers for it, for `unsugar why`, `unsugar.why`, pytest and the magics.

Until the program has ended, this imports no standard module that the program could include.
"""

import sys

from unsugar import _hook, _native, _options, _reports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from os import PathLike
    from types import CodeType
    from typing import Any

    from unsugar._hook import Places
    from unsugar._reports import Format


class Answer(_reports.Document):
    """What `unsugar.why` found. It displays itself, and refers to none of the objects."""

    __module__ = "unsugar"

    @property
    def question(self) -> "dict[str, Any]":
        """What was asked about, as the JSON format gives it."""
        question: "dict[str, Any]" = self._part("question")
        return question

    @property
    def causes(self) -> "list[dict[str, Any]]":
        """The causes, the likeliest first."""
        causes: "list[dict[str, Any]]" = self._part("causes")
        return causes

    @property
    def history(self) -> "list[dict[str, Any]]":
        """The lines that led to it, in the order of the run."""
        history: "list[dict[str, Any]]" = self._part("history")
        return history


class Session(_reports.Recorder):
    """Records the code that its compilers make, until it is stopped."""

    def __init__(
        self,
        files: _reports.Files,
        warn: "Callable[[str, str, int], None]",
        line: str | None = None,
        all: bool = False,
    ) -> None:
        self.files, self.warn, self.line, self.all = files, warn, line, all
        #: Each module as it is written and as it is watched.
        self.modules: "list[tuple[CodeType, CodeType]]" = []
        self.watch = _native.Watch(files.is_main, line)

    def compiler(self, *, cell: bool = False, keep_asserts: bool = False) -> _native.Compiler:
        return _native.Compiler(
            [],
            [],
            None,
            warn=self.warn,
            observer=lambda compiled: self.modules.append((compiled.original, compiled.code)),
            watch=self.watch,
            cell=cell,
            keep_asserts=keep_asserts,
        )

    def install(self, settings: _hook.Settings, *project: str) -> None:
        """Watch what `settings` includes, and the modules in the `project`'s folders."""
        settings.project = [_native.real_path(folder) for folder in project]
        self.hook = _hook.Hook(settings, self.warn, self.compiler())

    def adopt_functions(self) -> None:
        """Watch those that have been defined already too, until `close`."""
        from unsugar import _adoption

        _adoption.adopt(self.compiler(cell=True), self.hook._settings.covers)

    def close(self) -> None:
        """Stop, and leave a process that lives on without the cost of probes."""
        from unsugar import _adoption

        self.stop()
        self.hook.uninstall()
        _adoption.release(self.modules)

    def fail(self, error: BaseException) -> None:
        self.watch.fail(error)

    def stop(self) -> None:
        self.watch.stop()

    def report(
        self, *, line: str | None = None, all: bool = False, of_last_value: bool = False
    ) -> _native.Report | None:
        return self.watch.answer(self.files.name, line or self.line, all or self.all, of_last_value)


def why(
    source: str,
    globals: "Mapping[str, Any] | None" = None,
    locals: "Mapping[str, Any] | None" = None,
    *,
    include: "Places" = (),
    exclude: "Places" = (),
    line: int | str | None = None,
    all: bool = False,
    format: "Format" = "text",
    output: "str | PathLike[str] | None" = None,
) -> Answer:
    """Run `source` once, and say why it raised, or why its last value or its `line` is as it is.

    It sees the caller's variables, or else `globals` and `locals`, and its assignments do not
    reach them. The modules under the current folder, and those of `include`, are recorded too.
    """
    source = _reports.source_text(source, 'why("x in y")')
    _reports.check_format(format)
    namespace = _reports.namespace(sys._getframe(1), globals, locals)
    filename = "<why>"
    files = _reports.Files(filename.__eq__)
    session = Session(files, _options.warn, None if line is None else str(line), all)
    settings = _hook.Settings(include, [], [], None, exclude)
    settings.include_files_of([str(line)])
    session.install(settings, ".")
    try:
        session.adopt_functions()
        code = session.compiler().compile(source, filename).code
        try:
            exec(code, namespace)
        except Exception as error:
            session.fail(error)
    finally:
        session.close()
    report = session.report(of_last_value=True)
    assert report is not None
    if output is not None:
        report.write(format, output)
    return Answer(report, format)
