"""Stands in for `test.support`, so that the code which a test holds as text is back-ported too.

It runs on the target. BACKPORT is the command, as JSON; without it, text is taken as it is.
"""

from __future__ import annotations

import json
import os
import subprocess
import textwrap
import unittest
from typing import Any


def backported(code: str) -> str:
    if "BACKPORT" not in os.environ:
        return code
    command = [*json.loads(os.environ["BACKPORT"]), "-"]
    environment = {**os.environ, "PYTHONPATH": ""}
    result = subprocess.run(command, input=code, capture_output=True, text=True, env=environment)
    if result.returncode:
        raise SyntaxError(result.stderr)
    return result.stdout


def run_code(code: str) -> dict[str, Any]:
    namespace: dict[str, Any] = {}
    exec(backported(textwrap.dedent(code)), namespace)
    return namespace


def check_syntax_error(case: unittest.TestCase, code: str, message: str = "") -> None:
    with case.assertRaisesRegex(SyntaxError, message):
        compile(backported(code), "<text>", "exec")


def requires_working_socket() -> Any:
    return lambda test: test
