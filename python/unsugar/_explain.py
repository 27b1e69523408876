"""Runs code under the recorder, for `unsugar explain`, `unsugar.explain` and the magics.

Until the program has ended, this imports no standard module that the program could include.
"""

import atexit
import builtins
import sys

from unsugar import _hook, _native, _options, operator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping
    from os import PathLike
    from types import CodeType, FrameType
    from typing import Any, Literal, TypeAlias

    from unsugar._hook import Places
    from unsugar._options import Names

    Format: TypeAlias = Literal["text", "json", "html"]

SEPARATOR = _hook.SEPARATORS[0]
CO_OPTIMIZED = 1
# What `os` is built on.
system = __import__("nt" if sys.platform == "win32" else "posix")


class Explanation:
    """What `unsugar.explain` found. It displays itself, and refers to none of the objects."""

    __module__ = "unsugar"

    def __init__(self, report: _native.Report, format: "Format" = "text") -> None:
        self._report = report
        self._format = format

    @property
    def operations(self) -> "list[dict[str, Any]]":
        """The operations, as the JSON format gives them."""
        import json

        operations: "list[dict[str, Any]]" = json.loads(self.json())["operations"]
        return operations

    def text(self) -> str:
        """The report for a terminal, without colour."""
        return self._report.render("text")

    def json(self) -> str:
        """The report as JSON."""
        return self._report.render("json")

    def html(self) -> str:
        """The report as a self-contained web page."""
        return self._report.render("html")

    def __repr__(self) -> str:
        return self._report.render(self._format).rstrip("\n")

    def _repr_html_(self) -> str | None:
        if self._format == "html":
            import html

            # The page has scripts and styles of its own, which must not meet the notebook's.
            return (
                '<div><iframe sandbox="allow-scripts" title="unsugar explain" '
                'style="width:100%;height:46rem;border:0" '
                f'srcdoc="{html.escape(self.html())}"></iframe></div>'
            )
        return self._report.render("fragment") if self._format == "text" else None


class Session:
    """Records the operations of the code that it observes, until it is finished."""

    def __init__(
        self,
        select: list[str] | None,
        ignore: list[str],
        lines: list[int],
        all: bool,
        *,
        is_main: "Callable[[str], bool]",
        names: dict[str, str],
    ) -> None:
        self.is_main = is_main
        self.names = names
        self.directory = _hook.current_directory().rstrip(SEPARATOR) + SEPARATOR
        self.originals: "list[CodeType]" = []
        self.shown: list[int] = []
        # Whoever names lines or rules wants to see what is there.
        all = all or bool(lines) or select is not None
        self.recording = _native.Recording(select, ignore, lines, all)

    def observe(self, compiled: _native.Compiled) -> None:
        self.originals.append(compiled.original)
        self.recording.observe(compiled, self.is_main(compiled.filename))

    def stop(self) -> None:
        self.shown = self.recording.stop()

    def report(self, error: BaseException | None) -> _native.Report:
        listings = {index: list(instructions(self.originals[index])) for index in self.shown}
        return self.recording.report(listings, self.file_name, error)

    def file_name(self, path: str) -> str:
        return self.names.get(path) or cell_name(path) or path.removeprefix(self.directory)


def cell_name(path: str) -> str | None:
    """`In[3]`, for the file that IPython makes up for a cell."""
    ipython = sys.modules.get("IPython")
    shell = ipython and ipython.get_ipython()
    kind_and_name = shell and shell.compile.format_code_name(path)
    return kind_and_name[1] if kind_and_name else None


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


def start(program: _native.Program) -> "Callable[[_native.Compiled], None]":
    """Begin to explain the command's program. The report is written when the interpreter exits."""
    target = program.target
    script = _hook.absolute(target)
    module = SEPARATOR + target.replace(".", SEPARATOR)
    endings = {
        "code": ("<string>",),
        "script": (script, "<stdin>", f"{script}{SEPARATOR}__main__.py"),
        "module": (f"{module}.py", f"{module}{SEPARATOR}__main__.py"),
    }[program.kind]
    output = program.output and _hook.absolute(program.output)
    if output and (problem := unwritable(output, script)):
        print(f"unsugar: {problem}", file=sys.stderr)
        raise SystemExit(2)
    session = Session(
        program.select,
        program.ignore,
        program.line,
        program.all or program.kind == "code",
        is_main=lambda path: path.endswith(endings),
        names={script: target},
    )
    # The first handler runs last: after threads, the traceback and the program's own handlers.
    atexit.register(Ending(session, program.format, output).write_report)
    return session.observe


def unwritable(output: str, script: str | None = None) -> str | None:
    """What is wrong with the report's path. That is better known before the program runs."""
    try:
        if script and _native.real_path(output) == _native.real_path(script):
            raise OSError(0, "it is the program itself")
        try:
            open(output, "xb").close()
            system.unlink(output)
        except FileExistsError:
            open(output, "ab").close()
    except OSError as error:
        return f"cannot write the report to {output}: {error.strerror}"
    return None


class Ending:
    """Writes the command's report, whatever state the program left the interpreter in."""

    def __init__(self, session: Session, format: "Format", output: str | None) -> None:
        self.session, self.format, self.output = session, format, output
        self.builtins = vars(builtins).copy()
        # Without the program's own directory, where a `dis.py` may be.
        self.path = sys.path[0 if sys.flags.isolated or getattr(sys.flags, "safe_path", 0) else 1 :]
        self.process_id = system.getpid
        self.process = self.process_id()

    def write_report(self) -> None:
        self.session.stop()
        # A forked child has no report of its own, nor has a program that did not compile.
        if self.process_id() != self.process or not self.session.originals:
            return
        builtins.__dict__.update(self.builtins)
        sys.path = self.path
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        report = self.session.report(getattr(sys, "last_value", None))
        try:
            if self.output:
                write(report, self.format, self.output)
                return
            for stream in (sys.stdout, sys.__stdout__):
                if stream is not None and not getattr(stream, "closed", True):
                    stream.flush()
            report.print(self.format)
        except BrokenPipeError:
            pass
        except OSError as error:
            print(f"unsugar: the report was not written: {error}", file=sys.__stderr__)


def write(report: _native.Report, format: "Format", path: "str | PathLike[str]") -> None:
    contents = report.render(format).encode()
    with open(path, "wb") as file:
        file.write(contents)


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
    line: "int | Iterable[int] | None" = None,
    all: bool = True,
    format: "Format" = "text",
    output: "str | PathLike[str] | None" = None,
) -> Explanation:
    """Run `source` once and explain its operations.

    It sees the caller's variables, or else `globals` and `locals`, and its assignments do not
    reach them. An exception that it raises becomes part of the explanation.
    """
    import textwrap

    if not isinstance(source, str):
        raise TypeError(
            f'give the code as a string, as in explain("x in y"), not {type(source).__name__}'
        )
    if format not in ("text", "json", "html"):
        raise ValueError(f"format must be 'text', 'json' or 'html', not {format!r}")
    if globals is None and locals is None:
        namespace = variables(sys._getframe(1))
    else:
        namespace = {**(globals or {}), **(locals or {})}
    select, ignore = _options.selection(select, extend_select), _options.names(ignore) or []
    lines = [line] if isinstance(line, int) else list(line or ())
    filename = "<explain>"
    session = Session(select, ignore, lines, all, is_main=filename.__eq__, names={})
    error = None
    try:
        compiled = _native.Compiler(
            select, ignore, None, warn=_options.warn, observer=session.observe, caller_binds=True
        ).compile(
            textwrap.dedent(source) if source.lstrip("\n")[:1].isspace() else source, filename
        )
        namespace[compiled.runtime_name] = operator
        settings = _hook.Settings(include, select, ignore, None, exclude)
        with _hook.Hook(settings, _options.warn, session.observe):
            try:
                exec(compiled.code, namespace)
            except Exception as raised:
                error = raised
    finally:
        session.stop()
    report = session.report(error)
    # The traceback refers to this frame.
    del error
    if output is not None:
        write(report, format, output)
    return Explanation(report, format)


def variables(frame: "FrameType") -> "dict[str, Any]":
    """A copy of what a frame can see, in one namespace so that comprehensions see it too."""
    own = frame.f_locals
    namespace = {**frame.f_globals, **own}
    # Before 3.13, a function's frame keeps that snapshot, and with it every value. Unless the
    # function holds it too, its references are the frame's, `own` and this call's.
    is_snapshot = sys.version_info < (3, 13) and frame.f_code.co_flags & CO_OPTIMIZED
    if is_snapshot and sys.getrefcount(own) == 3:
        code = frame.f_code
        for name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
            own.pop(name, None)
    return namespace
