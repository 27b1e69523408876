"""Rewrite syntactic sugar into the plain calls it stands for.

PYTEST_DONT_REWRITE: pytest would warn where this package was imported before it.
"""

# Every rewritten module imports this one, so it must import no standard module:
# any of them may be waiting to be rewritten.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from unsugar._explain import Explanation, explain
    from unsugar._hook import Hook, install
    from unsugar._native import __version__
    from unsugar._notebook import load_ipython_extension
    from unsugar._options import RewriteWarning
    from unsugar._rewrite import backport, rewrite
    from unsugar._unravel import unravel
    from unsugar._why import Answer, why
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(__import__(f"{__name__}.{_HOMES[name]}", fromlist=[name]), name)

    def __dir__() -> list[str]:
        return sorted(_HOMES)


_HOMES = {
    "Answer": "_why",
    "Explanation": "_explain",
    "Hook": "_hook",
    "RewriteWarning": "_options",
    "__version__": "_native",
    "backport": "_rewrite",
    "explain": "_explain",
    "install": "_hook",
    "load_ipython_extension": "_notebook",
    "rewrite": "_rewrite",
    "unravel": "_unravel",
    "why": "_why",
}

__all__ = [
    "Answer",
    "Explanation",
    "Hook",
    "RewriteWarning",
    "__version__",
    "backport",
    "explain",
    "install",
    "load_ipython_extension",
    "rewrite",
    "unravel",
    "why",
]
