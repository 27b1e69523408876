"""What `pytest --unsugar` does."""

import ast
from types import CodeType

import pytest
from _pytest.assertion.rewrite import rewrite_asserts

from unsugar import _cache, _hook, _native, _options, _pytest_modules


class Session:
    """Rewrites the included modules, and says how many those were."""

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
            settings = _hook.Settings.of_project(project, options.unsugar_runtime)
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
        config.add_cleanup(self.hook.uninstall)
        _pytest_modules.Finder(config, settings, self.compile)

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
