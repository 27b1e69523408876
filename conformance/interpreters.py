"""Other versions of CPython, and packages for them."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "unsugar"
PYENV = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")


@cache
def find(version: str) -> str | None:
    """On the PATH, in pyenv, or where `.ci/run` installs one."""
    candidates = [
        *PYENV.glob(f"versions/{version}.*/bin/python"),
        CACHE / "pythons" / version / "bin" / "python",
        shutil.which(f"python{version}"),
    ]
    for candidate in filter(None, candidates):
        runs = [candidate, "-S", "-c", ""]
        if os.path.exists(candidate) and not subprocess.run(runs, capture_output=True).returncode:
            return str(candidate)
    return None


def pip(python: str, *arguments: str) -> None:
    command = [python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.run(command, env={**os.environ, "PIP_ROOT_USER_ACTION": "ignore"}).returncode:
        raise SystemExit(f"pip {arguments[0]} failed")


def site(python: str, requirements: Sequence[str]) -> Path:
    """A directory for PYTHONPATH that holds the requirements. It is made once."""
    key = hashlib.sha256(repr((python, *requirements)).encode()).hexdigest()[:16]
    home = CACHE / "sites" / key
    if not home.exists():
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            pip(python, "install", f"--target={scratch}/site", *requirements)
            try:
                Path(scratch, "site").rename(home)
            except OSError:
                if not home.exists():  # Otherwise another process was first.
                    raise
    return home
