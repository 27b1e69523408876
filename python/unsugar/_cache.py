"""Rewritten bytecode, kept in `__pycache__` under names that plain Python never looks for."""

import _frozen_importlib_external as machinery
import _imp
import marshal
import sys

from unsugar import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType


def outcome(compiled: _native.Compiled) -> str:
    if compiled.refusal is not None:
        return "refused"
    return "rewritten" if compiled.changed else "no sugar"


def digest(data: bytes) -> bytes:
    return _imp.source_hash(0, data)


class Cache:
    """The options are in a file's name. It starts with a hash of the source and of the tools."""

    def __init__(self, compiler: _native.Compiler) -> None:
        self.compiler = compiler
        key = compiler.cache_key
        self.tag = key and f"unsugar{digest(key.encode()).hex()}{sys.flags.optimize or ''}"
        build = machinery._path_stat(_native.__file__)  # type: ignore[attr-defined]
        release = f"{_native.__version__} {build.st_size} {build.st_mtime} {sys.version}"
        self.tools = digest(release.encode())

    def load(self, loader: machinery.SourceFileLoader, path: str) -> "tuple[CodeType, str]":
        """The module's code, and what became of it."""
        source = loader.get_data(path)
        header = self.tools + digest(source)
        cached = self.location(path)
        if cached and (found := self.read(loader, cached, header)):
            _imp._fix_co_filename(found[0], path)  # type: ignore[attr-defined]
            return found
        compiled = self.compiler.compile(source, path)
        result = compiled.code, outcome(compiled)
        if cached and compiled.refusal is None and not sys.dont_write_bytecode:
            _native.write_cache(cached, header + marshal.dumps(result), path)
        return result

    def location(self, path: str) -> str | None:
        if self.tag is None or sys.implementation.cache_tag is None:
            return None
        return machinery.cache_from_source(path, optimization=self.tag)

    @staticmethod
    def read(
        loader: machinery.SourceFileLoader, cached: str, header: bytes
    ) -> "tuple[CodeType, str] | None":
        try:
            data = loader.get_data(cached)
            return (
                marshal.loads(memoryview(data)[len(header) :]) if data.startswith(header) else None
            )
        except (OSError, EOFError, ValueError, TypeError):
            return None
