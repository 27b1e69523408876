"""What is run in one process, and what comes of it."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Unit:
    """A module of CPython's test suite, or a package's whole suite."""

    name: str
    framework: str
    arguments: tuple[str, ...]
    include: tuple[str, ...]
    """The top-level modules and packages to rewrite."""
    directory: Path | None = None
    """Where it runs, if not in an empty directory."""
    path: tuple[Path, ...] = ()
    """Where its dependencies are."""
    left_out: tuple[str, ...] = ()
    """A test does not run if its name holds one of these."""


@dataclass
class Result:
    build: str
    """Which build of unsugar it ran on; empty for a native run."""
    outcomes: dict[str, str] = field(default_factory=dict)
    """For each test: pass, skip, fail, crash or hang."""
    details: dict[str, str] = field(default_factory=dict)
    modules: dict[str, str] = field(default_factory=dict)
    """For each included module: rewritten, early (loaded before the hook) or missed."""
    cpu_seconds: float = 0.0
