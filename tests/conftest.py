"""Helpers that the tests share. Import them with `from conftest import ...`."""

import functools
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"

# These are programs that the tests run, not tests.
collect_ignore = ["cases", "backport/cases", "rules/teaching", "tools", "why/puzzles"]

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")

# Children change directory, so a relative PYTHONPATH would stop working.
if "PYTHONPATH" in os.environ:
    entries = os.environ["PYTHONPATH"].split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, entries))


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked as slow")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("slow") and not config.getoption("--slow"):
            item.add_marker(pytest.mark.skip(reason="slow: run with --slow"))


def python(*arguments, env=None, text=True, under=(), **options):
    """Run this interpreter, with `env` added to the environment, and capture what it prints."""
    if "input" not in options:
        options.setdefault("stdin", subprocess.DEVNULL)
    return subprocess.run(
        [*under, sys.executable, *map(str, arguments)],
        env={**os.environ, "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8", **(env or {})},
        capture_output=True,
        encoding="utf-8" if text else None,
        **{"timeout": 300, **options},
    )


def command(*arguments, **options):
    """Run the unsugar command."""
    return python("-m", "unsugar", *arguments, **options)


@functools.cache
def rule_names(*group):
    listing = command("rules", *group).stdout.splitlines()
    return [line.split()[0] for line in listing if line.startswith("  ")]


def public_names(module):
    """Without those that pytest adds to the modules of a plugin's package."""
    return {name for name in vars(module) if not name.startswith(("_", "@"))}


def behaviour(result):
    """What a rewrite must keep: standard output and exit status."""
    return result.stdout, result.returncode


def write(root, files):
    """Make files under `root` from {path: contents}. Text is dedented; bytes are kept."""
    for name, contents in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(contents, str):
            contents = textwrap.dedent(contents).lstrip("\n").encode()
        path.write_bytes(contents)
    return root


def cases(*groups):
    """The differential programs in these folders that this interpreter is new enough for."""

    def runs_here(path):
        minor = re.match(rb"# python: >=3\.(\d+)", path.read_bytes())[1]
        return sys.version_info >= (3, int(minor))

    paths = [path for group in groups for path in sorted((CASES / group).glob("*.py"))]
    return list(filter(runs_here, paths))


@pytest.fixture
def unprivileged():
    """For `python(under=...)`: a wrapper under which file permissions bind root too."""
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    if os.geteuid() != 0:
        return ()
    if shutil.which("setpriv") is None:
        pytest.skip("root ignores permissions, and setpriv is not installed")
    capabilities = "-dac_override,-dac_read_search"
    return "setpriv", f"--bounding-set={capabilities}", f"--inh-caps={capabilities}"


def listing(root):
    """The files under `root`, as sorted relative paths."""
    files = (path for path in Path(root).rglob("*") if path.is_file())
    return sorted(path.relative_to(root).as_posix() for path in files)


def case_id(path):
    return f"{path.parent.name}/{path.stem}"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Makes files in an empty current directory: `project({"a.py": "..."})`."""
    monkeypatch.chdir(tmp_path)
    return lambda files: write(tmp_path, files)
