"""The interpreter, as values that cloudpickle can send along with a function."""

from __future__ import annotations

from sys import implementation, version_info
from typing import Any

_version = version_info[:3]
_implementation = implementation.name
_sys: Any = __import__("sys")
