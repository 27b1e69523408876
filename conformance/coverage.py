"""Measure test suites and programs with coverage.py, natively and rewritten, and compare.

Needs unsugar and coverage.py installed. Exits 1 if the two report other lines or branches.
"""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from .packages import PACKAGES

ROOT = Path(__file__).resolve().parent.parent
SUITES = ("cases", "generated", *PACKAGES)
DEFAULT = ("cases", "generated", "click", "jinja2")
FINDINGS = ("executed_lines", "missing_lines", "executed_branches", "missing_branches")

Report = dict[str, dict[str, Any]]
"""For each file, its part of coverage.py's JSON report."""


def measure(
    arguments: Sequence[str], include: str, directory: Path, path: Sequence[Path] = ()
) -> tuple[Report, str]:
    """The report of `coverage run ARGUMENTS`, and what it printed."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {
            **os.environ,
            "COVERAGE_FILE": f"{scratch}/data",
            "COVERAGE_RCFILE": os.devnull,
            "PYTHONHASHSEED": "0",
            "PYTHONPATH": os.pathsep.join(map(str, path)),
        }

        def coverage(*command: str) -> str:
            return subprocess.run(
                [sys.executable, "-m", "coverage", *command],
                cwd=directory,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                errors="replace",
            ).stdout

        output = coverage("run", "--branch", f"--include={include}", *arguments)
        report = Path(scratch, "report.json")
        complaint = coverage("json", "--ignore-errors", "-o", str(report))
        if not report.exists():
            raise SystemExit(f"nothing was measured:\n{output[-2000:]}{complaint}")
        return json.loads(report.read_text(encoding="utf-8"))["files"], output


def of_program(program: Path, select: str) -> tuple[Report, Report]:
    through = ("-m", "unsugar", "run", f"--select={select}")
    native, rewritten = (
        measure([*start, program.name], program.name, program.parent)[0] for start in ((), through)
    )
    return native, rewritten


def of_cases(select: str) -> tuple[Report, Report]:
    native: Report = {}
    rewritten: Report = {}
    for program in sorted(ROOT.glob("tests/cases/*/*.py")):
        least = int(program.read_bytes().splitlines()[0].rpartition(b".")[2])
        # Those in edge/ show the known differences, and so may take another path.
        if sys.version_info >= (3, least) and program.parent.name != "edge":
            for total, report in zip((native, rewritten), of_program(program, select), strict=True):
                total |= {f"{program.parent.name}/{name}": file for name, file in report.items()}
    return native, rewritten


def of_package(name: str, select: str, work: Path) -> tuple[Report, Report]:
    package = PACKAGES[name]
    unit = package.unit(work.resolve() / platform.python_version())
    assert unit.directory is not None
    places = [f"*/{module}/*" for module in package.modules]
    include = ",".join([*places, f"{package.tests}/*"])
    pytest = ["-m", "pytest", "-q", "--assert=plain", "-p", "no:cacheprovider", *unit.arguments]
    hook = [
        f"--unsugar={','.join(package.modules)},./{package.tests}",
        f"--unsugar-select={select}",
    ]
    native, _ = measure(pytest, include, unit.directory, unit.path)
    rewritten, output = measure([*pytest, *hook], include, unit.directory, unit.path)
    if not re.search(r"unsugar.* [1-9]\d* modules", output):
        raise SystemExit(f"{name} was not rewritten:\n{output[-2000:]}")
    return native, rewritten


def differences(native: Report, rewritten: Report) -> Iterator[str]:
    for file in sorted(native.keys() | rewritten.keys()):
        for kind in FINDINGS:
            before, after = (report.get(file, {}).get(kind, []) for report in (native, rewritten))
            for side, one, other in ("natively", before, after), ("rewritten", after, before):
                if only := [item for item in one if item not in other]:
                    yield f"{file}: {kind} only {side}: {only}"


def compare(suite: str, native: Report, rewritten: Report) -> bool:
    found = list(differences(native, rewritten))
    lines, branches = (
        sum(file["summary"][key] for file in native.values())
        for key in ("num_statements", "num_branches")
    )
    verdict = f"{len(found)} differences" if found else "the same"
    print(
        *found,
        f"{suite}: {len(native)} files, {lines:,} lines, {branches:,} branches: {verdict}",
        sep="\n",
        flush=True,
    )
    return not found


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m conformance.coverage", description=__doc__)
    add = parser.add_argument
    add(
        "suites",
        nargs="*",
        metavar="SUITE",
        help=f"{', '.join(SUITES)}; by default {', '.join(DEFAULT)}",
    )
    add(
        "--select",
        default="expressions,statements",
        metavar="RULE,...",
        help="by default every rule",
    )
    add(
        "--count",
        type=int,
        default=1000,
        help="how many programs to generate, each with its own rules",
    )
    add("--work", type=Path, default=Path("target/conformance"), help="where packages are kept")
    arguments = parser.parse_args()
    if unknown := set(arguments.suites) - set(SUITES):
        parser.error(f"unknown suite: {', '.join(sorted(unknown))}")
    is_same = True
    for suite in arguments.suites or DEFAULT:
        if suite == "generated":
            script = ROOT / "tests" / "property" / "rewrite_properties.py"
            command = [sys.executable, str(script), "--coverage", f"--count={arguments.count}"]
            is_same &= subprocess.call(command) == 0
        elif suite == "cases":
            is_same &= compare(suite, *of_cases(arguments.select))
        else:
            is_same &= compare(suite, *of_package(suite, arguments.select, arguments.work))
    return 0 if is_same else 1


if __name__ == "__main__":
    sys.exit(main())
