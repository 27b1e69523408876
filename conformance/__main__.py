"""Run test suites natively and rewritten, and compare them test by test.

Tests the interpreter that runs it, which must have unsugar installed. Exits 1 if a test differs
that conformance/differences.txt does not list, or if a module escaped the rewrite.
"""

import argparse
import os
import platform
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from fnmatch import fnmatch
from pathlib import Path

from . import cpython, table
from .comparison import Comparison, Listed, compare, read_listed
from .packages import PACKAGES
from .runner import EVERY_RULE, NATIVE, Runner, can_isolate, interrupted, snapshot_build
from .unit import Result, Unit

SUITES = ("cpython", "language", *PACKAGES)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m conformance", description=__doc__)
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help=f"{', '.join(SUITES)}; by default all")
    add("--select", default=EVERY_RULE, metavar="RULE,...", help="by default every rule")
    add("--only", metavar="PATTERN,...", help="only these modules, such as 'test_set,test_dict*'")
    add(
        "--rerun",
        choices=("stale", "differing", "all"),
        default="stale",
        help="which kept results to replace: those of another build of unsugar (the default), "
        "those with an unlisted difference, or all, native ones too",
    )
    add("--jobs", type=int, default=os.cpu_count(), help="how many processes at once")
    add("--patience", type=float, default=300, metavar="SECONDS", help="when a test counts as hung")
    add("--work", type=Path, default=Path("target/conformance"), help="where results are kept")
    add("--details", action="store_true", help="print the failure of each unlisted difference")
    add("--record", action="store_true", help="update the suites' rows in conformance/results.md")
    arguments = parser.parse_args()
    arguments.suites = arguments.suites or [suite for suite in SUITES if suite != "language"]
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite: {', '.join(sorted(unknown))}")
    if arguments.record and arguments.only:
        parser.error("--record needs whole suites, so it cannot go with --only")
    if "cpython" in arguments.suites and not can_isolate():
        parser.error(
            "CPython's tests open sockets, so they run only in a network namespace, "
            "and `unshare --map-root-user --net true` fails here"
        )
    return arguments


def units_of(suite: str, only: str | None, work: Path) -> list[Unit]:
    if suite in PACKAGES:
        return [PACKAGES[suite].unit(work)]
    units = cpython.language() if suite == "language" else cpython.everything()
    patterns = (only or "*").split(",")
    if chosen := [unit for unit in units if any(fnmatch(unit.name, p) for p in patterns)]:
        return chosen
    raise SystemExit(f"no module of {suite} matches {only}")


def results_of(
    unit: Unit, native: Runner, rewriting: Runner, rerun: str, listed: Listed
) -> tuple[Result, Result]:
    expected = (rerun != "all" and native.cached(unit)) or native.run(unit)
    kept = None if rerun == "all" else rewriting.cached(unit)
    if kept is not None:
        if rerun == "stale" and kept.build == rewriting.build:
            return expected, kept
        if rerun == "differing" and compare(unit, expected, kept, listed).is_clean():
            return expected, kept
    return expected, rewriting.run(unit)


def run_suite(suite: str, arguments: argparse.Namespace) -> Comparison:
    work = arguments.work.resolve() / platform.python_version()
    native = Runner(work, NATIVE, "", arguments.patience)
    rewriting = Runner(work, arguments.select, snapshot_build(work), arguments.patience)
    listed = read_listed()
    units = units_of(suite, arguments.only, work)
    total = Comparison()
    with ThreadPoolExecutor(arguments.jobs) as pool:
        futures = {
            pool.submit(results_of, unit, native, rewriting, arguments.rerun, listed): unit
            for unit in units
        }
        try:
            for done, future in enumerate(as_completed(futures), 1):
                unit = futures[future]
                comparison = compare(unit, *future.result(), listed)
                total.add(comparison)
                print(f"[{done}/{len(units)}] {unit.name}: {comparison.tally()}", file=sys.stderr)
        except KeyboardInterrupt:
            interrupted.set()
            pool.shutdown(cancel_futures=True)
            raise SystemExit("Interrupted. The same command goes on from here.") from None
    return total


def main() -> int:
    arguments = parse_arguments()
    is_clean = True
    for suite in arguments.suites:
        comparison = run_suite(suite, arguments)
        print(comparison.report(suite, arguments.details), flush=True)
        if arguments.record:
            table.record(suite, arguments.select, comparison)
        is_clean &= comparison.is_clean()
    return 0 if is_clean else 1


if __name__ == "__main__":
    sys.exit(main())
