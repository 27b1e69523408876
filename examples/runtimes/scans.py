"""A runtime that finds the lines where `in` scans long lists, and reports them at exit.

unsugar run --select membership --runtime scans scans_demo.py
"""

import atexit
import linecache
import sys
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import unsugar.operator as model

LONG = 100


@dataclass
class Scans:
    count: int = 0
    longest: int = 0
    seconds: float = 0.0


by_line: defaultdict[tuple[str, int], Scans] = defaultdict(Scans)


def contains(container: Any, item: Any) -> bool:
    if type(container) not in (list, tuple) or len(container) < LONG:
        return model.contains(container, item)
    caller = sys._getframe(1)
    scans = by_line[caller.f_code.co_filename, caller.f_lineno]
    scans.count += 1
    scans.longest = max(scans.longest, len(container))
    start = time.perf_counter()
    try:
        return model.contains(container, item)
    finally:
        scans.seconds += time.perf_counter() - start


@atexit.register
def report() -> None:
    for (path, line), scans in sorted(by_line.items(), key=lambda entry: -entry[1].seconds):
        print(
            f"{path}:{line}: {scans.count} scans of up to {scans.longest} items, "
            f"{scans.seconds * 1000:.0f} ms\n    {linecache.getline(path, line).strip()}",
            file=sys.stderr,
        )
