#!/usr/bin/env python3
"""Work on unsugar from a clone, with only Rust and Python installed.

    python3 dev.py unsugar ARG...   build, and run the unsugar command
    python3 dev.py test [ARG...]    build, and run every test; arguments go to pytest alone
    python3 dev.py lint             check format, lints, types and stubs
    python3 dev.py playground       build the playground and serve it; this one needs npm too
    python3 dev.py playground --out DIR   build it into DIR, for any file server to host

Each Python that runs this script gets a virtual environment of its own, .venv-3.N.
requirements/ pins the groups in pyproject.toml; each file's head says how to update it.
UNSUGAR_PROFILE names the Cargo profile: dev (the default), quick or release.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / f".venv-{sys.version_info.major}.{sys.version_info.minor}"
BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name != "CONDA_PREFIX"},
    "VIRTUAL_ENV": str(VENV),
    "PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}",
    "PYO3_PYTHON": str(BIN / "python"),
    "RUSTDOCFLAGS": "-D warnings",
}


def run(*command: "str | Path", quietly: bool = False) -> None:
    """Run a command in the clone, and stop if it fails. Standard output is the user's."""
    output = sys.stderr if quietly else None
    try:
        status = subprocess.call(command, cwd=ROOT, env=ENVIRONMENT, stdout=output)
    except FileNotFoundError:
        sys.exit(f"dev.py needs {command[0]} on the PATH")
    if status:
        sys.exit(status)


def install(group: str) -> None:
    """Install requirements/GROUP.txt, unless that was done since it last changed."""
    requirements = ROOT / "requirements" / f"{group}.txt"
    installed = VENV / f"installed-{group}.txt"
    if installed.exists() and installed.read_bytes() == requirements.read_bytes():
        return
    if not VENV.exists():
        venv.create(VENV, symlinks=os.name != "nt", with_pip=True)
    run(BIN / "python", "-m", "pip", "install", "--quiet", "-r", requirements, quietly=True)
    installed.write_bytes(requirements.read_bytes())


def build() -> None:
    install("build")
    profile = os.environ.get("UNSUGAR_PROFILE", "dev")
    run(BIN / "maturin", "develop", "--profile", profile, quietly=True)


def test(arguments: list[str]) -> None:
    build()
    install("test")
    if not arguments:
        install("integration")
        run("cargo", "test", "--locked", "--quiet")
    run(BIN / "python", "-m", "pytest", "--quiet", "--numprocesses=auto", *arguments)


def lint() -> None:
    build()
    for group in ("test", "integration", "lint"):
        install(group)
    run("cargo", "fmt", "--all", "--check")
    run("cargo", "clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings")
    run("cargo", "doc", "--locked", "--no-deps", "--package=unsugar")
    run(BIN / "ruff", "check")
    run(BIN / "ruff", "format", "--check")
    run(BIN / "mypy")
    run(BIN / "stubtest", "--allowlist=tests/stubtest_allowlist.txt", "unsugar")


def main() -> int:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("unsugar needs Python 3.10 or later")
    command, *arguments = sys.argv[1:] or [""]
    if command == "unsugar":
        build()
        return subprocess.call([BIN / "unsugar", *arguments])
    if command == "test":
        test(arguments)
    elif command == "lint":
        lint()
    elif command == "playground":
        from playground.command import main as playground

        playground(arguments)
    else:
        sys.exit(__doc__)
    return 0


if __name__ == "__main__":
    sys.exit(main())
