"""Times commands, and holds the figures."""

import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

RULE_SETS = {"membership": ("--select", "membership"), "every rule": ()}

# A child's peak memory starts from its parent's, so a small process stands between.
STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
wall = time.perf_counter() - start
print(f"\\n{usage.ru_utime + usage.ru_stime} {wall} {usage.ru_maxrss}", end="")
sys.exit(os.waitstatus_to_exitcode(status))
"""
BYTES_PER_MAXRSS = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    cpu: float
    wall: float
    peak_bytes: float
    output: str


@dataclass(frozen=True)
class Row:
    work: str
    beside: str
    ours: float
    theirs: float
    unit: str = "s"
    at_most: float | None = None
    """The target for ours divided by theirs."""

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        target = ""
        if self.at_most is not None:
            target = f"{self.at_most:.3g}x: {'met' if ratio <= self.at_most else 'missed'}"
        figures = [f"{figure:.3g} {self.unit}" for figure in (self.ours, self.theirs)]
        cells = (self.work, figures[0], self.beside, figures[1], f"{ratio:.2f}x", target)
        return f"| {' | '.join(cells)} |"


TABLE_HEAD = "| Work | Ours | Beside | Theirs | Ratio | Target |\n|---|--:|---|--:|--:|---|"


def script(name: str) -> str:
    """A command that is installed with this interpreter's packages, or else on the path."""
    found = shutil.which(name, path=sysconfig.get_path("scripts")) or shutil.which(name)
    if found is None:
        raise SystemExit(f"the benchmarks need `{name}`: install it with pip")
    return found


def cost(command: Command) -> Cost:
    # Replacing a file makes some file systems wait for the disk, so each run starts empty.
    for argument in map(str, command):
        if argument.startswith("--out="):
            shutil.rmtree(argument.removeprefix("--out="), ignore_errors=True)
    environment = {**os.environ, "PYTHONHASHSEED": "0"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    timed = [sys.executable, "-IS", "-c", STOPWATCH, *command]
    done = subprocess.run(timed, capture_output=True, text=True, env=environment)
    if done.returncode:
        shown = " ".join(map(str, command))
        raise SystemExit(f"{shown} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    output, _, figures = done.stdout.rpartition("\n")
    cpu, wall, peak = map(float, figures.split())
    return Cost(cpu, wall, peak * BYTES_PER_MAXRSS, output)


def side_by_side(commands: Sequence[Command], rounds: int) -> list[Cost]:
    """Each command's lowest figures. They take turns, so that a busy spell hits them all."""
    results = [[cost(command) for command in commands] for _ in range(rounds)]
    return [
        Cost(
            min(run.cpu for run in runs),
            min(run.wall for run in runs),
            min(run.peak_bytes for run in runs),
            runs[0].output,
        )
        for runs in zip(*results, strict=True)
    ]
