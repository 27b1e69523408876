"""Runs programs on real interpreters. A test skips if its interpreter is missing."""

import os
import subprocess
import sys

import pytest
from conftest import ROOT

sys.path.append(str(ROOT))
from conformance import interpreters

VERSIONS = [f"3.{minor}" for minor in range(8, 16)]

# The oldest that the output may ask for, and a pydantic for every version.
PACKAGES = (
    "typing_extensions==4.13.2; python_version < '3.14'",
    "exceptiongroup==1.2.0; python_version < '3.11'",
    "pydantic==2.10.6; python_version < '3.14'",
    "pydantic==2.14.4; python_version >= '3.14'",
)


def interpreter(version):
    return interpreters.find(version) or pytest.skip(f"Python {version} is not installed")


def output(version, *arguments, path=(), bare=False, **options):
    """What it prints, with no unsugar in reach. It must succeed."""
    python = interpreter(version)
    path = [*path] if bare else [*path, interpreters.site(python, PACKAGES)]
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, path))}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [python, "-S", *map(str, arguments)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
