"""Measure the installed unsugar beside its peers, and print a Markdown table.

Needs a release build of unsugar, and ruff. Times are CPU time unless a row says otherwise.
"""

import argparse
import os
import platform

from . import calls, elementwise, recording, rewriting, running
from .measure import TABLE_HEAD

GROUPS = {
    "rewriting": rewriting.standard_library,
    "calls": calls.calls,
    "programs": running.programs,
    "recording": recording.recording,
    "elementwise": elementwise.predicates,
    "start-up": running.start_up,
    "import": running.importing,
    "scaling": rewriting.scaling,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the best of these")
    arguments = parser.parse_args()
    if unknown := set(arguments.groups) - set(GROUPS):
        parser.error(f"unknown group: {', '.join(sorted(unknown))}")
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    print(f"CPython {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
    print(TABLE_HEAD)
    for group in arguments.groups or GROUPS:
        for row in GROUPS[group](arguments.rounds):
            print(row, flush=True)


if __name__ == "__main__":
    main()
