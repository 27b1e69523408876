"""What `explain` and `why` share: naming files, and getting a report to its reader.

Until the program has ended, this imports no standard module that the program could include.
"""

import _frozen_importlib as bootstrap
import atexit
import builtins
import sys

from unsugar import _hook, _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from types import FrameType
    from typing import Any, Literal, TypeAlias

    Format: TypeAlias = Literal["text", "json", "html"]

SEPARATOR = _hook.SEPARATORS[0]
CO_OPTIMIZED = 1
FAILURE = 2
# What `os` is built on.
system = __import__("nt" if sys.platform == "win32" else "posix")


class Document:
    """A finished report. It displays itself, and refers to none of the program's objects."""

    def __init__(self, report: _native.Report, format: "Format" = "text") -> None:
        self._report = report
        self._format = format

    def text(self) -> str:
        """The report for a terminal, without colour."""
        return self._report.render("text")

    def json(self) -> str:
        """The report as JSON."""
        return self._report.render("json")

    def html(self) -> str:
        """The report as a self-contained web page."""
        return self._report.render("html")

    def _part(self, key: str) -> "Any":
        return __import__("json").loads(self.json())[key]

    def __repr__(self) -> str:
        return self._report.render(self._format).rstrip("\n")

    def _repr_html_(self) -> str | None:
        if self._format == "html":
            import html

            # The page has scripts and styles of its own, which must not meet the notebook's.
            return (
                '<div><iframe sandbox="allow-scripts" title="unsugar" '
                'style="width:100%;height:46rem;border:0" '
                f'srcdoc="{html.escape(self.html())}"></iframe></div>'
            )
        return self._report.render("fragment") if self._format == "text" else None


class Files:
    """Which file is the main one, and what a report calls each."""

    def __init__(
        self,
        is_main: "Callable[[str], bool]",
        names: "dict[str, str] | None" = None,
        directory: str | None = None,
    ) -> None:
        self.is_main = is_main
        self.names = names or {}
        self.directory = directory or _hook.current_directory()

    @classmethod
    def of_program(cls, program: _native.Program) -> "Files":
        script = _hook.absolute(program.target)
        module = SEPARATOR + program.target.replace(".", SEPARATOR)
        endings = {
            "code": ("<string>",),
            "script": (script, "<stdin>", f"{script}{SEPARATOR}__main__.py"),
            "module": (f"{module}.py", f"{module}{SEPARATOR}__main__.py"),
        }[program.kind]
        return cls(lambda path: path.endswith(endings), {script: program.target})

    def name(self, path: str) -> str:
        inside = self.directory.rstrip(SEPARATOR) + SEPARATOR
        return self.names.get(path) or cell_name(path) or path.removeprefix(inside)


def cell_name(path: str) -> str | None:
    """`In[3]`, for the file that IPython makes up for a cell."""
    get_shell = getattr(sys.modules.get("IPython"), "get_ipython", None)
    shell = get_shell and get_shell()
    kind_and_name = shell and shell.compile.format_code_name(path)
    return kind_and_name[1] if kind_and_name else None


class Recorder:
    """What the commands need of a recording."""

    hook: _hook.Hook

    def fail(self, error: BaseException) -> None:
        """Note the exception that ended the program."""
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def report(self) -> _native.Report | None:
        """None if the program did not compile. ValueError if it cannot be asked about."""
        raise NotImplementedError


def check_format(format: str) -> None:
    if format not in ("text", "json", "html"):
        raise ValueError(f"format must be 'text', 'json' or 'html', not {format!r}")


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
    """Writes the command's report at exit, whatever state the program left the interpreter in."""

    def __init__(self, program: _native.Program, recorder: Recorder) -> None:
        self.recorder, self.format = recorder, program.format
        self.output = program.output and _hook.absolute(program.output)
        if self.output and (problem := unwritable(self.output, _hook.absolute(program.target))):
            complain(problem)
            raise SystemExit(FAILURE)
        self.builtins = vars(builtins).copy()
        self.modules = sys.modules.copy()
        self.finders = {"meta_path": sys.meta_path[:], "path_hooks": sys.path_hooks[:]}
        self.process_id = system.getpid
        self.process = self.process_id()
        self.has_failed = self.was_interrupted = False
        # The first handler runs last: after threads, the traceback and the program's own handlers.
        atexit.register(self.finish)

    def end_with(self, error: BaseException) -> None:
        self.was_interrupted = type(error) is KeyboardInterrupt
        self.has_failed = not isinstance(error, SystemExit) or error.code not in (0, None)
        if self.has_failed:
            self.recorder.fail(error)

    def finish(self) -> None:
        self.recorder.stop()
        # A forked child has no report of its own.
        if self.process_id() != self.process:
            return
        builtins.__dict__.update(self.builtins)
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
        for place in not_found(self.recorder.hook):
            complain(f"warning: --include {place} names nothing that can be imported")
        try:
            self.deliver(self.apart_from_the_program(self.recorder.report))
        except BrokenPipeError:
            pass
        except (OSError, ValueError) as error:
            complain(f"the report was not written: {error}")
            if not self.has_failed:
                _native.exit_at_last(FAILURE)
        if self.was_interrupted:
            _native.end_as_interrupted()

    def apart_from_the_program(
        self, work: "Callable[[], _native.Report | None]"
    ) -> _native.Report | None:
        """Do `work` with the standard library as it was, whatever the program has imported."""
        library = tuple({sys.base_prefix, sys.base_exec_prefix})
        path = [entry for entry in STARTING_PATH if entry.startswith(library)]
        state = {name: vars(sys).get(name) for name in ("path", *self.finders)}
        modules = sys.modules.copy()
        vars(sys).update(self.finders, path=path)
        for name in modules.keys() - self.modules.keys():
            file = _hook.source_path(modules[name])
            if name.partition(".")[0] in sys.stdlib_module_names and not (
                file is None or file.startswith(library)
            ):
                del sys.modules[name]
        try:
            return work()
        finally:
            vars(sys).update(state)
            sys.modules.update(modules)

    def deliver(self, report: _native.Report | None) -> None:
        if report and self.output:
            report.write(self.format, self.output)
        elif report:
            for name in ("stdout", "__stdout__"):
                try:
                    getattr(sys, name).flush()
                except Exception:
                    # The program has closed, detached, deleted or replaced it.
                    continue
            report.print(self.format)


STARTING_PATH = sys.path[:]


def not_found(hook: _hook.Hook) -> list[str]:
    """The included places that were not imported, and could not have been."""

    def exists(package: str) -> bool:
        parent = package.rpartition(".")[0]
        if package in sys.modules:
            return True
        if parent and parent not in sys.modules:
            return exists(parent)
        path = getattr(sys.modules[parent], "__path__", []) if parent else None
        return bootstrap._find_spec(package, path) is not None  # type: ignore[attr-defined]

    settings = hook._settings
    missing = [it for it in settings.directories if not system.access(it, system.F_OK)]
    return missing + [package for package in settings.packages if not exists(package)]


def complain(message: str) -> None:
    system.write(2, f"unsugar: {_native.printable(message)}\n".encode())


def source_text(source: object, example: str) -> str:
    """The code that `explain` or `why` was given, which may be indented."""
    import textwrap

    if not isinstance(source, str):
        raise TypeError(f"give the code as a string, as in {example}, not {type(source).__name__}")
    return textwrap.dedent(source) if source.lstrip("\n")[:1].isspace() else source


def namespace(
    caller: "FrameType", globals: "Mapping[str, Any] | None", locals: "Mapping[str, Any] | None"
) -> "dict[str, Any]":
    """A copy of what the caller sees or gave, as one namespace so that comprehensions see it."""
    if globals is not None or locals is not None:
        return {**(globals or {}), **(locals or {})}
    own = caller.f_locals
    variables = {**caller.f_globals, **own}
    # Before 3.13, a function's frame keeps that snapshot, and with it every value. Unless the
    # function holds it too, its references are the frame's, `own` and this call's.
    is_snapshot = sys.version_info < (3, 13) and caller.f_code.co_flags & CO_OPTIMIZED
    if is_snapshot and sys.getrefcount(own) == 3:
        code = caller.f_code
        for name in (*code.co_varnames, *code.co_cellvars, *code.co_freevars):
            own.pop(name, None)
    return variables
