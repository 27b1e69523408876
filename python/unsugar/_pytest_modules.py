"""Takes over the modules whose assertions pytest rewrites, which it would compile itself."""

import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

import pytest
from _pytest.assertion.rewrite import AssertionRewritingHook

from unsugar import _hook

#: From a module's name, source and path.
Compile = Callable[[str, bytes, str], CodeType]


class Finder:
    """Has `compile` make those that `settings` covers, until pytest is done."""

    def __init__(self, config: pytest.Config, settings: _hook.Settings, compile: Compile) -> None:
        self.settings, self.compile = settings, compile
        sys.meta_path.insert(0, self)
        config.add_cleanup(self.stop)

    def stop(self) -> None:
        sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not self]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        for finder in sys.meta_path:
            if isinstance(finder, AssertionRewritingHook):
                spec = finder.find_spec(name, path, target)
                if spec and spec.origin and self.settings.covers(name, spec.origin):
                    spec.loader = Loader(name, spec.origin, self.compile)
                    # Or pytest takes it for one that was imported too early to be rewritten.
                    finder._rewritten_names[name] = Path(spec.origin)
                return spec
        return None


class Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, compile: Compile) -> None:
        super().__init__(name, path)
        self.compile = compile

    def get_code(self, fullname: str) -> CodeType:
        return self.compile(self.name, self.get_data(self.path), self.path)
