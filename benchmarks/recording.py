"""What `why` and `explain` cost, beside plain CPython."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from .measure import Command, Cost, Row, script, side_by_side
from .running import PROGRAMS

COMMANDS = ("why", "explain")
SIZES = {1: "", 10: ", ten times as long"}
MOST_TIMES = 30
MOST_MEGABYTES = 256


def recording(rounds: int) -> Iterator[Row]:
    for times, size in SIZES.items():
        plain, *recorded = zip(*(costs(it, times, rounds) for it in PROGRAMS), strict=True)
        for name, ours in zip(COMMANDS, recorded, strict=True):
            if times == 1:
                for program, cost, native in zip(PROGRAMS, ours, plain, strict=True):
                    yield Row(f"`{name}`, {program.name}", "CPython", cost.cpu, native.cpu)
            mean, plain_mean = (geometric_mean(it.cpu for it in each) for each in (ours, plain))
            work = f"`{name}`{size}"
            yield Row(f"{work}: geometric mean", "CPython", mean, plain_mean, at_most=MOST_TIMES)
            peak = max(it.peak_bytes for it in ours) / 1e6
            yield Row(f"{work}: highest peak", "the limit", peak, MOST_MEGABYTES, "MB", 1)


def costs(program: Path, times: int, rounds: int) -> list[Cost]:
    """As it is, and under each command. Its last line does its work, and is what is repeated."""
    *definitions, work = program.read_bytes().splitlines(keepends=True)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, program.name)
        copy.write_bytes(b"".join(definitions) + work * times)
        ours: list[Command] = [
            (script("unsugar"), name, "--output", os.devnull, copy) for name in COMMANDS
        ]
        plain, *recorded = side_by_side([(sys.executable, copy), *ours], max(1, rounds // times))
    if any(cost.output != plain.output for cost in recorded):
        raise SystemExit(f"{program.name} prints something else when it is recorded")
    return [plain, *recorded]
