"""The import hook.

It takes the place of `get_code` in the loaders of files and of zip archives, and is no finder.
Modules are found as ever, and keep their ordinary spec and loader; only their bytecode differs.

The module being compiled may be any part of the standard library, so this one imports none of it.
"""

import _frozen_importlib as bootstrap
import _frozen_importlib_external as machinery
import sys
import zipimport  # Python has loaded it already.

# Rewritten code needs `operator`.
from unsugar import _cache, _loaders, _native, _options, operator  # noqa: F401

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from os import PathLike
    from types import CodeType, ModuleType
    from typing import Any, TypeAlias

    from unsugar._options import Names, Runtime

    Places: TypeAlias = str | PathLike[str] | Iterable[str | PathLike[str]]

Loader = machinery.SourceFileLoader
ZIP_GET_CODE = zipimport.zipimporter.get_code
SEPARATORS = machinery.path_separators
PROCESS_STARTERS = (
    "multiprocessing.forkserver",
    "multiprocessing.popen_spawn_posix",
    "multiprocessing.popen_spawn_win32",
)

#: The hooks in force, the latest first.
hooks: "tuple[Hook, ...]" = ()


def install(
    include: "Places",
    *,
    exclude: "Places" = (),
    select: "Names | None" = None,
    extend_select: "Names" = (),
    ignore: "Names" = (),
    runtime: "Runtime" = None,
) -> "Hook":
    """Rewrite the packages or modules in `include` when they are imported from now on.

    A path, or a name with a slash in it, includes every module under that directory.
    `exclude` takes the same, and wildcards.
    """
    settings = Settings(
        include,
        _options.selection(select, extend_select),
        _options.names(ignore) or [],
        _options.runtime_name(runtime),
        exclude,
    )
    return Hook(settings, _options.warn)


class Settings:
    """What a hook rewrites and how, as plain data that a child process can be given."""

    def __init__(
        self,
        include: "Places",
        select: list[str] | None,
        ignore: list[str],
        runtime: str | None,
        exclude: "Places" = (),
        exclude_from: str = ".",
    ) -> None:
        include = places(include)
        self.packages = [place for place in include if not is_directory(place)]
        self.directories = [_native.real_path(each) for each in include if is_directory(each)]
        self.select, self.ignore, self.runtime = select, ignore, runtime
        self.exclude, self.exclude_from = places(exclude), _native.real_path(exclude_from)
        self.excludes(__file__)  # A bad pattern is refused now, not at some import.
        #: Single modules, without what is inside them.
        self.modules: list[str] = []
        self.script: str | None = None
        #: The ends of the paths of single files.
        self.files: list[str] = []
        #: Folders whose modules are included, unless they are an environment's.
        self.project: list[str] = []

    @classmethod
    def of_project(cls, project: _native.Settings, runtime: str | None) -> "Settings":
        rules = project.select, project.ignore
        return cls(project.include, *rules, runtime, project.exclude, project.exclude_from)

    def include_files_of(self, lines: list[str]) -> None:
        files = [line.rpartition(":")[0].lstrip("." + SEPARATORS) for line in lines]
        self.files = [SEPARATORS[0] + file for file in files if file]

    def covers(self, name: str, path: str) -> bool:
        if is_within(name, "unsugar", ".") or name == self.runtime:
            return False
        return name in self.modules or (self.includes(name, path) and not self.excludes(path))

    def excludes(self, path: str) -> bool:
        return bool(self.exclude) and _native.is_excluded(path, self.exclude, self.exclude_from)

    def includes(self, name: str, path: str) -> bool:
        for package in self.packages:
            if is_within(name, package, "."):
                return True
        if path.endswith(tuple(self.files)):
            return True
        if not self.directories and not self.project:
            return False
        path = _native.real_path(parent(absolute(path)))
        folders = self.directories + ([] if is_installed(path) else self.project)
        return any(is_within(path, folder, SEPARATORS[0]) for folder in folders)


class Hook:
    """An installed import hook. As a context manager, it uninstalls itself on the way out."""

    __module__ = "unsugar"

    def __init__(
        self,
        settings: Settings,
        warn: "Callable[[str, str, int], None]",
        recording: _native.Compiler | None = None,
    ) -> None:
        global hooks
        self._settings = settings
        self._warn = warn
        self._is_inherited = recording is None
        self._compiler = recording or _native.Compiler(
            settings.select, settings.ignore, settings.runtime, warn=warn
        )
        self._cache = _cache.Cache(self._compiler)
        #: What became of each included module: "rewritten", "no sugar", "refused" or "too early".
        self.modules: dict[str, str] = {
            name: "too early"
            for name, module in list(sys.modules.items())
            if name != "__main__" and (path := source_path(module)) and settings.covers(name, path)
        }
        hooks = (self, *hooks)
        Loader.get_code = GET_CODE  # type: ignore[method-assign]
        zipimport.zipimporter.get_code = ZIPPED_CODE  # type: ignore[method-assign]
        if any(name in sys.modules for name in PROCESS_STARTERS):
            follow_into_children()

    def uninstall(self) -> None:
        """Stop rewriting. Modules that were imported meanwhile stay as they are."""
        global hooks
        hooks = tuple(hook for hook in hooks if hook is not self)
        if not hooks and "get_code" in vars(Loader):
            del Loader.get_code
            zipimport.zipimporter.get_code = ZIP_GET_CODE  # type: ignore[method-assign]

    def __enter__(self) -> "Hook":
        return self

    def __exit__(self, *details: object) -> None:
        self.uninstall()

    def _compile_main(self, source: str | bytes, filename: str) -> "CodeType":
        compiled = self._compiler.compile(source, filename)
        self.modules["__main__"] = _cache.outcome(compiled)
        return compiled.code

    def _get_code(self, loader: Loader, name: str | None) -> "CodeType":
        path = as_text(loader.get_filename(name))
        if _loaders.is_patched(loader):
            code, self.modules[loader.name] = _loaders.through_patch(self, loader, path)
        else:
            code, self.modules[loader.name] = self._cache.load(loader, path)
        return code


class GetCode:
    """Gives an included module's loader the hook's `get_code`, and any other loader its own."""

    def __get__(self, loader: Loader | None, owner: type | None = None) -> "Any":
        # A subclass has its own ideas about compiling.
        if type(loader) is Loader:
            if loader.name in PROCESS_STARTERS:
                follow_into_children()
            if hook := hook_for(loader.name, as_text(loader.path)):
                return unseen(hook._get_code, loader)
        return machinery.SourceLoader.get_code.__get__(loader, owner)


class ZippedCode:
    """The same for an archive, whose one loader serves all the modules in a folder."""

    def __get__(self, importer: zipimport.zipimporter | None, owner: type | None = None) -> "Any":
        if type(importer) is zipimport.zipimporter:
            return unseen(self.get_code, importer)
        return ZIP_GET_CODE.__get__(importer, owner)

    @staticmethod
    def get_code(importer: zipimport.zipimporter, fullname: str) -> "CodeType":
        code: "CodeType"
        code, _, path = zipimport._get_module_code(importer, fullname)  # type: ignore[attr-defined]
        path = path.removesuffix("c")
        if hook := hook_for(fullname, path):
            code, hook.modules[fullname] = _loaders.from_zip(hook, importer, code, path)
        return code


GET_CODE: "Any" = GetCode()
ZIPPED_CODE: "Any" = ZippedCode()


def hook_for(name: str, path: str) -> Hook | None:
    for hook in hooks:
        if hook._settings.covers(name, path):
            return hook
    return None


def unseen(get_code: "Callable[..., CodeType]", loader: object) -> "Callable[..., CodeType]":
    """Python hides importlib's frames from a SyntaxError raised under this call, and we ours."""
    hidden = bootstrap._call_with_frames_removed  # type: ignore[attr-defined]
    return bind(hidden, _native.without_traceback, get_code, loader)


def follow_into_children() -> None:
    from unsugar import _children

    _children.pass_on_hooks()


def bind(function: "Callable[..., Any]", *arguments: object) -> "Callable[..., Any]":
    """`functools.partial`, without the import."""
    for argument in arguments:
        function = type(GET_CODE.__get__)(function, argument)
    return function


def source_path(module: "ModuleType") -> str | None:
    # Not `getattr`, which would wake a lazy module.
    try:
        path = object.__getattribute__(module, "__dict__").get("__file__")
    except AttributeError:
        return None
    return path if isinstance(path, str) and path.endswith(".py") else None


def print_warning(message: str, filename: str, line: int) -> None:
    """Warn past the program's own filters and handlers, which must see what they would have."""
    if sys.__stderr__ is not None:
        print(_native.printable(f"{filename}:{line}: warning: {message}"), file=sys.__stderr__)


def places(value: "Places") -> list[str]:
    """Names and paths as text, in which a path has a slash."""
    given: "Any" = [value] if hasattr(value, "__fspath__") else value
    listed: "list[Any]" = _options.names(given) or []
    return [each if isinstance(each, str) else absolute(as_text(each)) for each in listed]


def as_text(path: "str | PathLike[str]") -> str:
    return path if isinstance(path, str) else path.__fspath__()


def is_installed(folder: str) -> bool:
    """Whether it holds the standard library or an environment's packages."""
    library = _native.real_path(parent(sys.modules["encodings"].__path__[0]))
    names = folder.split(SEPARATORS[0])
    is_packages = "site-packages" in names or "dist-packages" in names
    return is_packages or is_within(folder, library, SEPARATORS[0])


def is_directory(place: str) -> bool:
    return place in (".", "..") or any(mark in place for mark in SEPARATORS)


def is_within(name: str, outer: str, separator: str) -> bool:
    return name == outer or name.startswith(outer.rstrip(separator) + separator)


def current_directory() -> str:
    return _native.real_path(".")


def parent(path: str) -> str:
    return machinery._path_split(path)[0] or path[:1]  # type: ignore[attr-defined]


def absolute(path: str) -> str:
    """As Python makes a script's path absolute: `..` and links stay."""
    if machinery._path_isabs(path):  # type: ignore[attr-defined]
        return path
    here = current_directory()
    return here if path in ("", ".") else f"{here}{SEPARATORS[0]}{path}"
