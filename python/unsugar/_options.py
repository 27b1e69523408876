"""Arguments and warnings that the public functions share."""

import _warnings
import sys

from unsugar import _native

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import ModuleType
    from typing import TypeAlias

    Names: TypeAlias = str | Iterable[str]
    Runtime: TypeAlias = str | ModuleType | None


class RewriteWarning(UserWarning):
    """Something could not be rewritten exactly, and was left as written."""

    __module__ = "unsugar"


def names(value: "Names | None") -> "list[str] | None":
    """The names in a list, or in a string with commas as on the command line."""
    if isinstance(value, str):
        return [name.strip() for name in value.split(",")]
    return None if value is None else list(value)


def selection(select: "Names | None", extend_select: "Names") -> "list[str] | None":
    """`select` and `extend_select` as one list. None stands for the default rules."""
    selected, more = names(select), names(extend_select)
    if not more:
        return selected
    return [*(_native.DEFAULT_RULES if selected is None else selected), *more]


def runtime_name(runtime: "Runtime") -> "str | None":
    if runtime is None or isinstance(runtime, str):
        return runtime
    name: str = getattr(runtime, "__name__", "")
    # A module may have put another object in its place.
    if not isinstance(runtime, type(sys)) and sys.modules.get(name) is not runtime:
        raise TypeError(f"runtime must be a module or its name, not {type(runtime).__name__}")
    return name


def warn(message: str, filename: str, line: int) -> None:
    # This is `warnings` without its Python half, which may be the module being compiled.
    _warnings.warn_explicit(message, RewriteWarning, filename, line)
