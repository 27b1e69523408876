"""How fast the rewriter is, and how its time and memory grow."""

import argparse
import os
import runpy
import shutil
import sys
import sysconfig
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import unsugar

from .measure import RULE_SETS, Command, Row, cost, script, side_by_side

# The standard library's tests hold some files that are invalid on purpose.
NOT_PYTHON = ("bad*.py", "py2_*.py", "lib2to3", "test_lib2to3", "site-packages", "__pycache__")
MEGABYTE = 1_000_000
MOST_BYTES_PER_BYTE = 100
PROPORTIONAL = 12  # Ten times the input, with room for noise.

APPENDS = """
def build(count):
    text = ""
    for _ in range(count):
        text += "ten chars."
"""
ROUND_TRIP = """
import ast, pathlib, sys, warnings
warnings.simplefilter("ignore")
for file in pathlib.Path(sys.argv[1]).rglob("*.py"):
    ast.unparse(ast.parse(file.read_bytes()))
"""


def copy_standard_library(destination: Path) -> Path:
    def ignored(directory: str, names: list[str]) -> set[str]:
        files = {name for name in names if Path(directory, name).is_file()}
        others = {name for name in files if not name.endswith(".py")}
        return others | shutil.ignore_patterns(*NOT_PYTHON)(directory, names)

    return shutil.copytree(sysconfig.get_path("stdlib"), destination, ignore=ignored)


def rewrite_command(source: Path, rules: tuple[str, ...] = (), jobs: int = 1) -> Command:
    out = f"{source}.out"
    return [script("unsugar"), "rewrite", *rules, f"--jobs={jobs}", f"--out={out}", source]


def standard_library(rounds: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        tree = copy_standard_library(Path(scratch, "library"))
        ruff_command: Command = [
            *("env", "RAYON_NUM_THREADS=1", script("ruff"), "check", "--select=E9", "--no-cache"),
            *("--isolated", "--exit-zero", "--exclude=", "--target-version=py313", tree),
        ]
        ours = [rewrite_command(tree, rules) for rules in RULE_SETS.values()]
        ruff, membership, every, parallel = side_by_side(
            [ruff_command, *ours, rewrite_command(tree, jobs=2)], rounds
        )
        round_trip = cost([sys.executable, "-c", ROUND_TRIP, tree])
    work = "Rewrite the standard library"
    yield Row(f"{work}, membership", "ruff", membership.cpu, ruff.cpu, at_most=1.5)
    yield Row(f"{work}, every rule", "ruff", every.cpu, ruff.cpu, at_most=3)
    yield Row(f"{work}, every rule", "`ast.parse`, `ast.unparse`", every.cpu, round_trip.cpu)
    yield Row("The same on two threads, elapsed", "one", parallel.wall, every.wall, at_most=1 / 1.7)


def scaling(rounds: int) -> Iterator[Row]:
    yield long_function(rounds)
    yield unravelled_functions(rounds)
    yield nested_lambdas(rounds)
    yield from appends(rounds)
    interpreter = cost([sys.executable, "-c", "pass"]).peak_bytes

    def memory(work: str, peak_bytes: float, file: Path) -> Row:
        above, size = (peak_bytes - interpreter) / MEGABYTE, file.stat().st_size / MEGABYTE
        return Row(f"Peak memory, {work}", "largest file", above, size, "MB", MOST_BYTES_PER_BYTE)

    with tempfile.TemporaryDirectory() as scratch:
        module = Path(argparse.__file__).read_bytes()
        files = [Path(scratch, f"file_{megabytes}.py") for megabytes in (1, 10)]
        for file, times in zip(files, (1, 10), strict=True):
            file.write_bytes(module * round(MEGABYTE / len(module)) * times)
        small, large = side_by_side([rewrite_command(file) for file in files], rounds)
        yield Row("A file of 10 MB", "1 MB", large.cpu, small.cpu, at_most=PROPORTIONAL)
        yield memory("a file of 1 MB", small.peak_bytes, files[0])
        yield memory("a file of 10 MB", large.peak_bytes, files[1])

        tree, forest = copy_standard_library(Path(scratch, "tree")), Path(scratch, "forest")
        for number in range(10):
            shutil.copytree(tree, forest / f"copy_{number}", copy_function=os.link)
        one, ten = side_by_side([rewrite_command(tree), rewrite_command(forest)], 1)
        largest = max(tree.rglob("*.py"), key=lambda file: file.stat().st_size)
        yield Row("Ten standard libraries", "one", ten.cpu, one.cpu, at_most=PROPORTIONAL)
        yield memory("one standard library", one.peak_bytes, largest)
        yield memory("ten standard libraries", ten.peak_bytes, largest)


def long_function(rounds: int) -> Row:
    """Measured in this process, since start-up would hide it."""

    def milliseconds(statements: int) -> float:
        lines = (
            f"    x{n} = [a.b + y for y in c if y in d] or a[{n}]\n" for n in range(statements)
        )
        call = partial(unsugar.rewrite, "def f(a, c, d):\n" + "".join(lines))
        return best_milliseconds(call, rounds)

    # The short one goes first, or it alone would find the allocator's pages mapped already.
    short, long = milliseconds(1_000), milliseconds(10_000)
    return Row("A function of 10,000 statements", "1,000", long, short, "ms", PROPORTIONAL)


def unravelled_functions(rounds: int) -> Row:
    """The time to run a file in which every function is decorated."""

    def seconds(count: int) -> float:
        lines = (
            f"@unsugar.unravel\ndef f{n}(a, b):\n    return a + {n} in b\n" for n in range(count)
        )
        # A new file each time, since `unravel` remembers the last few.
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "functions.py")
            file.write_text("import unsugar\n" + "".join(lines))
            call = partial(runpy.run_path, str(file))
            return timeit.timeit(call, timer=time.process_time, number=1)

    few, many = (min(seconds(count) for _ in range(rounds)) for count in (400, 4_000))
    return Row("`@unravel` on 4,000 functions of a file", "400", many, few, at_most=PROPORTIONAL)


def best_milliseconds(call: Callable[[], object], rounds: int) -> float:
    return 1000 * min(timeit.repeat(call, timer=time.process_time, number=1, repeat=rounds))


def nested_lambdas(rounds: int) -> Row:
    """As deep as CPython takes them. Any deeper are refused."""

    def milliseconds(depth: int) -> float:
        source = f"x = {'lambda: ' * depth}a or b\n" * 20
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", unsugar.RewriteWarning)
            return best_milliseconds(partial(unsugar.rewrite, source), rounds)

    shallow, deep = milliseconds(290), milliseconds(2_900)
    return Row("Lambdas nested 2,900 deep", "290", deep, shallow, "ms", PROPORTIONAL)


def appends(rounds: int) -> Iterator[Row]:
    def milliseconds(source: str, count: int) -> float:
        namespace: dict[str, Any] = {}
        exec(source, namespace)
        return best_milliseconds(partial(namespace["build"], count), rounds)

    rewritten = unsugar.rewrite(APPENDS)
    few, many = milliseconds(rewritten, 50_000), milliseconds(rewritten, 500_000)
    yield Row("`s += t`, 500,000 times", "50,000", many, few, "ms", PROPORTIONAL)
    yield Row("`s += t`, 500,000 times", "CPython", many, milliseconds(APPENDS, 500_000), "ms")
