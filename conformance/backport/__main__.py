"""Back-port test suites, run them on older Pythons, and compare them test by test.

Exits 1 if a test differs that conformance/backport/differences.txt does not list, or if `syntax`
finds output that its target does not compile.
"""

import argparse
import sys
import sysconfig
import warnings
from pathlib import Path

from ..comparison import compare, read_listed
from ..unit import Unit
from . import syntax
from .suites import SUITES, Suite, python

NAMES = (*SUITES, "syntax")


def run_suite(suite: Suite, work: Path, with_details: bool) -> bool:
    listed, is_clean = read_listed(Path(__file__).with_name("differences.txt")), True
    native = suite.run(work, None)
    for target in suite.targets:
        unit = Unit(f"{suite.name} on {target}", "pytest", suite.tests, ())
        comparison = compare(unit, native, suite.run(work, target), listed)
        print(*comparison.unlisted(with_details), f"{unit.name}: {comparison.tally()}", sep="\n")
        is_clean &= comparison.is_clean() and not comparison.without_baseline
    return is_clean


def run_syntax() -> bool:
    warnings.simplefilter("ignore")
    library = Path(sysconfig.get_path("stdlib"))
    files = [it for it in sorted(library.rglob("*.py")) if "site-packages" not in it.parts]
    sources, is_clean = list(syntax.programs(files)), True
    for target in (f"3.{minor}" for minor in range(8, sys.version_info.minor)):
        found = syntax.check(sources, target, python(target))
        lists = {"refused": found.refused, "wrong": found.wrong, "unnoticed": found.unnoticed}
        print(*(f"{kind}: {place}\n" for kind in lists for place in lists[kind]), sep="", end="")
        counts = ", ".join(f"{len(lists[kind])} {kind}" for kind in lists)
        print(f"syntax on {target}: {found.programs} programs, {found.too_new} too new; {counts}")
        is_clean &= not found.wrong and not found.unnoticed
    return is_clean


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m conformance.backport", description=__doc__)
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help=f"{', '.join(NAMES)}; by default all")
    add("--work", type=Path, default=Path("target/conformance/backport"), help="for the sources")
    add("--details", action="store_true", help="print the failure of each unlisted difference")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(NAMES):
        parser.error(f"unknown suite: {', '.join(sorted(unknown))}")
    arguments.work.mkdir(parents=True, exist_ok=True)
    verdicts = [
        run_suite(SUITES[name], arguments.work, arguments.details)
        if name in SUITES
        else run_syntax()
        for name in arguments.suites or NAMES
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
