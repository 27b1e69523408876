"""What `pytest --unsugar` does."""

import ast
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

import pytest
from _pytest.assertion.rewrite import AssertionRewritingHook, rewrite_asserts

from unsugar import _cache, _hook, _native, _options


class Session:
    """Installs the import hook, and is the finder of the modules that pytest compiles itself."""

    def __init__(self, config: pytest.Config) -> None:
        options = config.known_args_namespace
        self.config = config
        self.include = ",".join(options.unsugar)
        try:
            project = _native.Settings(
                str(config.rootpath),
                select=_options.names(options.unsugar_select),
                extend_select=_options.names(options.unsugar_extend_select) or [],
                ignore=_options.names(options.unsugar_ignore),
                include=_options.names(self.include),
                exclude=_options.names(options.unsugar_exclude),
            )
            settings = self.settings = _hook.Settings.of_project(project, options.unsugar_runtime)
            self.hook = _hook.Hook(settings, _options.warn)
        except ValueError as error:
            raise pytest.UsageError(f"--unsugar: {error}") from None
        self.compiler = _native.Compiler(
            settings.select,
            settings.ignore,
            settings.runtime,
            warn=_options.warn,
            keep_asserts=True,
        )
        sys.meta_path.insert(0, self)
        config.add_cleanup(self.stop)

    def stop(self) -> None:
        self.hook.uninstall()
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for finder in sys.meta_path:
            if isinstance(finder, AssertionRewritingHook):
                spec = finder.find_spec(name, path, target)
                if spec and spec.origin and self.settings.covers(name, spec.origin):
                    spec.loader = TestModuleLoader(name, spec.origin, self)
                    # Or pytest takes it for one that was imported too early to be rewritten.
                    finder._rewritten_names[name] = Path(spec.origin)
                return spec
        return None

    def compile(self, name: str, source: bytes, path: str) -> CodeType:
        """Rewrite all but the assertions, which pytest then rewrites in its own way."""

        def explain_asserts(tree: ast.Module, runtime_name: str) -> None:
            rewrite_asserts(tree, source, path, self.config)

        compiled = self.compiler.compile(source, path, transform=explain_asserts)
        self.hook.modules[name] = _cache.outcome(compiled)
        return compiled.code

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        # With pytest-xdist the imports happen in other processes.
        if self.config.pluginmanager.has_plugin("dsession"):
            return
        modules = self.hook.modules
        count = sum(outcome == "rewritten" for outcome in modules.values())
        summary = f"unsugar: rewrote {count} of {len(modules)} modules imported from {self.include}"
        terminalreporter.write_line(summary, yellow=not count)
        for name, outcome in modules.items():
            if outcome in ("refused", "too early"):
                terminalreporter.write_line(
                    f"unsugar: not rewritten ({outcome}): {name}", yellow=True
                )


class TestModuleLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, session: Session) -> None:
        super().__init__(name, path)
        self.session = session

    def get_code(self, fullname: str) -> CodeType:
        return self.session.compile(self.name, self.get_data(self.path), self.path)
