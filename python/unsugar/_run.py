"""Makes a fresh interpreter into the one that `python` would have started for the program."""

import _frozen_importlib
import _frozen_importlib_external as machinery
import _imp
import builtins
import sys

from unsugar import _hook, _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import NoReturn, TypeAlias

    from unsugar._reports import Ending

    Call: TypeAlias = tuple[Callable[..., object], tuple[object, ...], bool]

#: The interpreter uses this module's globals after the program has ended, without a reference.
LAUNCHER = sys.modules["__main__"]


class Handover(BaseException):
    """Unwinds the launcher, so that the program has no frame beneath it."""


def start() -> "NoReturn":
    program = _native.command(sys.argv[1:])
    assert isinstance(program, _native.Program)
    main = Main(program)
    sys.excepthook = _hook.bind(_native.run_as_main, main.prepare, main.end_with)
    raise Handover


def run_here(program: _native.Program) -> None:
    """Run it in an interpreter that is not fresh, with the caller's frames beneath it."""
    main = Main(program)
    function, arguments, _ = main.prepare()
    try:
        function(*arguments)
    except BaseException as error:
        main.end_with(error)
        raise


class Main:
    def __init__(self, program: _native.Program) -> None:
        self.program = program
        self.ending: "Ending | None" = None
        self.excepthook = sys.excepthook
        self.flags = _native.interpreter_flags(sys.orig_argv[1:])
        self.has_path_entry = not (sys.flags.isolated or getattr(sys.flags, "safe_path", False))

    @property
    def namespace(self) -> "dict[str, object]":
        # Not stored: this object outlives the interpreter, and the program's globals must not.
        return vars(sys.modules["__main__"])

    def prepare(self) -> "Call":
        """Set everything up, and return the program as `run_as_main` takes it."""
        program = self.program
        self.remove_launcher()
        switch = {"script": [], "module": ["-m"], "code": ["-c"]}[program.kind]
        sys.argv[:] = [*(switch or [program.target]), *program.arguments]
        sys.orig_argv[1:] = [*self.flags, *switch, program.target, *program.arguments]
        if program.kind == "module":
            self.put_first_on_path(_hook.current_directory())
            self.install([program.target, f"{program.target}.__main__"])
            return run_module(program.target, True)
        if program.kind == "code":
            code = _native.dedent(program.target) if sys.version_info >= (3, 14) else program.target
            return self.prepare_text(code, "<string>")
        if program.target == "-":
            self.name_the_file("<stdin>")
            return self.prepare_text(sys.stdin.buffer.read(), "<stdin>")
        return self.prepare_script(_hook.absolute(program.target))

    def remove_launcher(self) -> None:
        sys.excepthook = self.excepthook
        for name in ("last_type", "last_value", "last_traceback", "last_exc"):
            vars(sys).pop(name, None)
        if self.has_path_entry:
            del sys.path[0]
        # The launcher's traceback keeps its globals for good, so nothing in them is finalised.
        sys.modules["__main__"] = type(sys)("__main__")
        if sys.version_info < (3, 14):
            self.namespace["__annotations__"] = {}
        self.namespace["__builtins__"] = builtins
        self.namespace["__loader__"] = _frozen_importlib.BuiltinImporter

    def name_the_file(self, name: str) -> None:
        self.namespace["__file__"] = name
        if sys.version_info < (3, 15):
            self.namespace["__cached__"] = None

    def put_first_on_path(self, directory: str, always: bool = False) -> None:
        if self.has_path_entry or always:
            sys.path.insert(0, directory)
            _native.set_script_directory(directory)

    def prepare_text(self, source: str | bytes, filename: str) -> "Call":
        self.put_first_on_path("")
        code = self.install([])._compile_main(source, filename)
        if isinstance(source, str):
            show_in_tracebacks(code, source)
        return exec, (code, self.namespace), filename == "<stdin>"

    def prepare_script(self, path: str) -> "Call":
        if machinery.PathFinder._path_hooks(path) is not None:  # type: ignore[attr-defined]
            self.put_first_on_path(path, always=True)
            self.install(["__main__"])
            return run_module("__main__", False)
        loader = machinery.SourceFileLoader("__main__", path)
        try:
            source = loader.get_data(path)
        except OSError as error:
            fail(f"can't open file {path!r}: [Errno {error.errno}] {error.strerror}")
        if path.endswith(".pyc"):
            fail(f"{path!r} is bytecode; only source can be rewritten")
        is_text = _native.is_text(source)
        if b"\0" in source and sys.version_info < (3, 11):
            _hook.print_warning("the whole file is left as written: it holds a null byte", path, 1)
            leave_to_python()
        if not is_text and not _native.declares_utf8(source):
            leave_to_python()
        self.put_first_on_path(_hook.parent(_native.real_path(path)))
        self.name_the_file(path)
        self.namespace["__loader__"] = loader
        try:
            code = self.install([], script=path)._compile_main(source, path)
        except (SyntaxError, ValueError):
            if is_text:
                raise
            leave_to_python()
        return exec, (code, self.namespace), True

    def install(self, modules: list[str], script: str | None = None) -> _hook.Hook:
        program = self.program
        settings = _hook.Settings.of_project(program, program.runtime)
        settings.modules, settings.script = modules, script
        if program.command == "run":
            hook = _hook.Hook(settings, _hook.print_warning)
        else:
            hook = self.record(settings)
        for name in [*program.include, *modules]:
            if name != "__main__" and (name in sys.modules or _imp.is_frozen(name)):
                reason = "Python loads it at start-up, or from frozen bytecode"
                print(f"unsugar: warning: {name} is not rewritten: {reason}", file=sys.stderr)
        return hook

    def record(self, settings: _hook.Settings) -> _hook.Hook:
        from unsugar import _explain, _reports, _why

        program, warn, lines = self.program, _hook.print_warning, self.program.line
        files = _reports.Files.of_program(program)
        settings.include_files_of(lines)
        session: _explain.Session | _why.Session
        if program.command == "why":
            session = _why.Session(files, warn, lines[0] if lines else None, program.all)
            session.install(settings, ".", *filter(None, sys.path[: self.has_path_entry]))
        else:
            all = program.all or program.kind == "code"
            session = _explain.Session(files, warn, program.select, program.ignore, lines, all)
            session.install(settings)
        self.ending = _reports.Ending(program, session)
        return session.hook

    def end_with(self, error: BaseException) -> None:
        if self.ending:
            self.ending.end_with(error)


def run_module(name: str, alter_argv: bool) -> "Call":
    return __import__("runpy")._run_module_as_main, (name, alter_argv), False


def leave_to_python() -> None:
    """Python judges a script's bytes otherwise than a module's, and in other words."""
    __import__("os").execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])


def show_in_tracebacks(code: "CodeType", source: str) -> None:
    """From 3.13 a traceback quotes the code given with -c."""
    if sys.version_info >= (3, 13):
        register = __import__("linecache")._register_code
        by_code = hasattr(sys.modules["linecache"], "_interactive_cache")
        register(code if by_code else "<string>", source + "\n", "<string>")


def fail(message: str) -> "NoReturn":
    print(f"unsugar: {message}", file=sys.stderr)
    raise SystemExit(2)
