"""Source in, source out."""

from unsugar import _native, _options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from unsugar._options import Names, Runtime


def rewrite(
    source: str | bytes,
    *,
    select: "Names | None" = None,
    extend_select: "Names" = (),
    ignore: "Names" = (),
    style: "Literal['exact', 'plain']" = "exact",
    runtime: "Runtime" = None,
    standalone: bool = False,
    target_version: str | tuple[int, int] | None = None,
    filename: str = "<string>",
) -> str:
    """Return a module's source with its sugar rewritten. Nothing is run.

    Plain style uses only the built-ins and the standard library, for teaching.
    Bytes are decoded as a source file is. What is left as written gives a
    RewriteWarning. Invalid source raises SyntaxError, and an unknown rule or
    source past a limit ValueError.
    """
    code, warnings = _native.rewrite(
        source,
        filename,
        _options.selection(select, extend_select),
        _options.names(ignore) or [],
        _options.runtime_name(runtime),
        standalone,
        None if target_version is None else _version(target_version),
        style,
    )
    return _warned(code, warnings, filename)


def backport(
    source: str | bytes, target_version: str | tuple[int, int], *, filename: str = "<string>"
) -> str:
    """Return a module's source as an older Python can run it. Nothing is run.

    Only what that version lacks is changed, and a filename that ends in ".pyi" makes
    it a stub. A use of a newer library function gives a RewriteWarning. Invalid source
    raises SyntaxError, as does source whose output the target could not compile.
    """
    return _warned(*_native.backport(source, filename, _version(target_version)), filename)


def _version(version: str | tuple[int, int]) -> str:
    return f"{version[0]}.{version[1]}" if isinstance(version, tuple) else version


def _warned(code: str, warnings: list[tuple[str, int]], filename: str) -> str:
    for message, line in warnings:
        _options.warn(message, filename, line)
    return code
