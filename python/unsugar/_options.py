"""Arguments and warnings that the public functions share."""

import _warnings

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


def runtime_name(runtime: "Runtime") -> "str | None":
    return runtime if runtime is None or isinstance(runtime, str) else runtime.__name__


def warn(message: str, filename: str, line: int) -> None:
    # This is `warnings` without its Python half, which may be the module being compiled.
    _warnings.warn_explicit(message, RewriteWarning, filename, line)
