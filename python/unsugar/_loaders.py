"""Included modules that the hook cannot simply compile from a file, or take from its cache."""

import _frozen_importlib_external as machinery
import sys

from unsugar import _cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

    from unsugar._hook import Hook

#: By a file's name: what compiles it, while another tool's `source_to_code` has it.
diverted: "dict[str, Callable[[str | bytes], CodeType]]" = {}


def is_patched(loader: machinery.SourceFileLoader) -> bool:
    """Whether another tool has replaced its `source_to_code`."""
    function = getattr(loader.source_to_code, "__func__", None)
    return getattr(function, "__globals__", None) is not vars(machinery)


def through_patch(hook: "Hook", loader: "Any", path: str) -> "tuple[CodeType, str]":
    """Let the patch go first, and rewrite the text that it passes on to Python's own method."""
    outcomes = []

    def rewrite(source: str | bytes) -> "CodeType":
        compiled = hook._compiler.compile(source, path)
        outcomes.append(_cache.outcome(compiled))
        return compiled.code

    name = [loader.name] if sys.version_info >= (3, 15) else []
    diverted[path], vars(machinery)["compile"] = rewrite, compile_or_divert
    try:
        code = loader.source_to_code(loader.get_data(path), path, *name)
    finally:
        diverted.pop(path, None)
        if not diverted:
            vars(machinery).pop("compile", None)
    if not outcomes:
        return refuse(hook, code, "a patched source_to_code compiles it")
    return code, outcomes[-1]


def compile_or_divert(source: "Any", filename: "Any", *rest: "Any", **keywords: "Any") -> object:
    if filename in diverted and isinstance(source, str | bytes):
        return diverted[filename](source)
    return compile(source, filename, *rest, **keywords)


def from_zip(hook: "Hook", importer: "Any", code: "CodeType", path: str) -> "tuple[CodeType, str]":
    """`code` is what `zipimport` made of the module."""
    try:
        source = importer.get_data(path)
    except OSError:
        return refuse(hook, code, "the archive holds only its bytecode")
    compiled = hook._compiler.compile(source, path, again=True)
    return compiled.code, _cache.outcome(compiled)


def refuse(hook: "Hook", code: "CodeType", reason: str) -> "tuple[CodeType, str]":
    hook._warn(f"the whole file is left as written: {reason}", code.co_filename, 1)
    return code, "refused"
