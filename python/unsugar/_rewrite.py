"""Source in, source out."""

from unsugar import _native, _options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from unsugar._options import Names, Runtime


def rewrite(
    source: str | bytes,
    *,
    select: "Names | None" = None,
    extend_select: "Names" = (),
    ignore: "Names" = (),
    runtime: "Runtime" = None,
    standalone: bool = False,
    target_version: str | tuple[int, int] | None = None,
    filename: str = "<string>",
) -> str:
    """Return a module's source with its sugar rewritten. Nothing is run.

    Bytes are decoded as a source file is. What is left as written gives a
    RewriteWarning. Invalid source raises SyntaxError, and an unknown rule or
    source past a limit ValueError.
    """
    if isinstance(target_version, tuple):
        target_version = f"{target_version[0]}.{target_version[1]}"
    code, warnings = _native.rewrite(
        source,
        filename,
        _options.selection(select, extend_select),
        _options.names(ignore) or [],
        _options.runtime_name(runtime),
        standalone,
        target_version,
    )
    for message, line in warnings:
        _options.warn(message, filename, line)
    return code
