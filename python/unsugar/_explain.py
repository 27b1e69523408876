"""Runs code under the recorder, for `unsugar explain`, `unsugar.explain` and the magics.

Until the program has ended, this imports no standard module that the program could include.
"""

import sys

from unsugar import _hook, _native, _options, _reports, operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from os import PathLike
    from types import CodeType
    from typing import Any

    from unsugar._hook import Places
    from unsugar._options import Names
    from unsugar._reports import Format


class Explanation(_reports.Document):
    """What `unsugar.explain` found. It displays itself, and refers to none of the objects."""

    __module__ = "unsugar"

    @property
    def operations(self) -> "list[dict[str, Any]]":
        """The operations, as the JSON format gives them."""
        operations: "list[dict[str, Any]]" = self._part("operations")
        return operations


class Session(_reports.Recorder):
    """Records the operations of the code that its compilers make, until it is stopped."""

    def __init__(
        self,
        files: _reports.Files,
        warn: "Callable[[str, str, int], None]",
        select: list[str] | None,
        ignore: list[str],
        lines: list[str],
        all: bool,
    ) -> None:
        self.files, self.warn, self.select, self.ignore = files, warn, select, ignore
        self.originals: "list[CodeType]" = []
        self.shown: list[int] = []
        # Whoever names lines or rules wants to see what is there.
        all = all or bool(lines) or select is not None
        self.recording = _native.Recording(select, ignore, lines, all)

    def compiler(self, *, cell: bool = False, caller_binds: bool = False) -> _native.Compiler:
        return _native.Compiler(
            self.select,
            self.ignore,
            None,
            warn=self.warn,
            observer=self.observe,
            cell=cell,
            caller_binds=caller_binds,
        )

    def install(self, settings: _hook.Settings) -> None:
        self.hook = _hook.Hook(settings, self.warn, self.compiler())

    def observe(self, compiled: _native.Compiled) -> None:
        self.originals.append(compiled.original)
        self.recording.observe(compiled, self.files.is_main(compiled.filename))

    def fail(self, error: BaseException) -> None:
        if not isinstance(error, SystemExit):
            self.recording.fail(error)

    def stop(self) -> None:
        self.shown = self.recording.stop()

    def report(self) -> _native.Report | None:
        listings = {index: list(instructions(self.originals[index])) for index in self.shown}
        return self.recording.report(listings, self.files.name) if self.originals else None


def instructions(module: "CodeType") -> "Iterator[_native.Disassembled]":
    """What `dis` says of a module and of all that it defines."""
    import dis

    pending = [module]
    while pending:
        code = pending.pop()
        pending.extend(inner for inner in code.co_consts if isinstance(inner, type(code)))
        line = code.co_firstlineno
        # `dis` would print every constant, and some integers are too long to be printed.
        for it in dis.get_instructions(code.replace(co_consts=(None,) * len(code.co_consts))):
            extent = None
            if sys.version_info >= (3, 11):
                positions: "Any" = it.positions
                line, last_line, column, last_column = positions
                if None not in positions:
                    extent = (column, last_line, last_column)
            else:
                line = it.starts_line or line
            meaning = "" if it.opcode in dis.hasconst else it.argrepr
            yield it.opname, it.arg, meaning, line or 0, extent


def explain(
    source: str,
    globals: "Mapping[str, Any] | None" = None,
    locals: "Mapping[str, Any] | None" = None,
    *,
    select: "Names | None" = None,
    extend_select: "Names" = (),
    ignore: "Names" = (),
    include: "Places" = (),
    exclude: "Places" = (),
    line: "int | str | Iterable[int | str] | None" = None,
    all: bool = True,
    format: "Format" = "text",
    output: "str | PathLike[str] | None" = None,
) -> Explanation:
    """Run `source` once and explain its operations.

    It sees the caller's variables, or else `globals` and `locals`, and its assignments do not
    reach them. An exception that it raises becomes part of the explanation.
    """
    source = _reports.source_text(source, 'explain("x in y")')
    _reports.check_format(format)
    namespace = _reports.namespace(sys._getframe(1), globals, locals)
    select, ignore = _options.selection(select, extend_select), _options.names(ignore) or []
    lines = [str(it) for it in ([line] if isinstance(line, int | str) else line or ())]
    filename = "<explain>"
    session = Session(_reports.Files(filename.__eq__), _options.warn, select, ignore, lines, all)
    try:
        compiled = session.compiler(caller_binds=True).compile(source, filename)
        namespace[compiled.runtime_name] = operator
        settings = _hook.Settings(include, select, ignore, None, exclude)
        settings.include_files_of(lines)
        session.install(settings)
        with session.hook:
            try:
                exec(compiled.code, namespace)
            except Exception as error:
                session.fail(error)
    finally:
        session.stop()
    report = session.report()
    assert report is not None
    if output is not None:
        report.write(format, output)
    return Explanation(report, format)
