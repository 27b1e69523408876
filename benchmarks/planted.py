"""Plant faults in real packages, and count how often `pytest --why` shows the changed line.

Each fault is asked about through the first test that it makes fail. Which test that is takes
minutes to find, so it is kept in the work folder.
"""

import argparse
import json
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.packages import PACKAGES, Package

from .measure import TABLE_HEAD, Row
from .mutation import Fault, faults_of

NAMES = ("attrs", "click", "jinja2", "more-itertools")
WORK = Path(__file__).parent.parent / "target" / "conformance"
#: It races with the pager that it starts.
FLAKY = "--deselect=tests/test_utils.py::test_echo_via_pager"
#: A fault can make a loop endless.
MOST_BYTES = 3 << 30
OUTCOME = re.compile(r"^(PASSED|FAILED|ERROR|XFAIL|XPASS) (.+?)(?: - .*)?$", re.MULTILINE)


@dataclass
class Project:
    """A package's source, as its authors test it."""

    package: Package
    root: Path
    site: Path
    most_seconds: int = 3600
    #: The flags that leave out the tests which fail without a fault.
    failing: tuple[str, ...] = ()

    def pytest(self, *arguments: str) -> tuple[str, float]:
        """What it printed, and its CPU time."""

        def limit() -> None:
            resource.setrlimit(resource.RLIMIT_CPU, (self.most_seconds, self.most_seconds))
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))

        path = os.pathsep.join(map(str, (self.root / "src", self.root, self.site)))
        settings = {"PYTHONHASHSEED": "0", "PYTHONDONTWRITEBYTECODE": "1", "COLUMNS": "1000"}
        before = os.times()
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-rA", FLAKY, *self.package.options, *arguments],
            cwd=self.root,
            env={**os.environ, **settings, "PYTHONPATH": path},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            preexec_fn=limit,
        )
        return done.stdout.decode(errors="replace"), sum(os.times()[2:4]) - sum(before[2:4])

    def faults(self, seed: int) -> list[Fault]:
        source = self.root / "src" if (self.root / "src").exists() else self.root
        files = (it for module in self.package.modules for it in (source / module).rglob("*.py"))
        faults = [fault for file in sorted(files) for fault in faults_of(self.root, file)]
        return random.Random(seed).sample(faults, len(faults))

    @contextmanager
    def with_fault(self, fault: Fault) -> Iterator[None]:
        file = self.root / fault.file
        source = file.read_bytes()
        file.write_bytes(fault.planted(source))
        try:
            yield
        finally:
            file.write_bytes(source)


def outcomes(output: str) -> dict[str, str]:
    return {test: outcome for outcome, test in OUTCOME.findall(output)}


def failures(output: str) -> list[str]:
    return [test for test, outcome in outcomes(output).items() if outcome in ("FAILED", "ERROR")]


def whole_suite(project: Project) -> Row:
    (plain, theirs), (asked, ours) = (project.pytest("tests", *it) for it in ((), ["--why"]))
    for test, outcome in sorted(outcomes(plain).items() ^ outcomes(asked).items()):
        where = "without" if outcomes(plain).get(test) == outcome else "with"
        print(f"{test}: {outcome} only {where} --why", file=sys.stderr)
    work = f"{project.package.name}: {len(outcomes(plain))} tests under `--why`"
    return Row(work, "pytest", ours, theirs, at_most=10)


def first_failures(project: Project, seed: int) -> Iterator[tuple[Fault, str]]:
    """Each fault that makes a test fail, with the first such test."""
    memo = project.site.with_name("first-failures.json")
    known: dict[str, Any] = json.loads(memo.read_bytes()) if memo.exists() else {}
    if "without a fault" not in known:
        output, seconds = project.pytest("tests")
        known["without a fault"] = failures(output), seconds
    failing, seconds = known["without a fault"]
    project.failing = tuple(f"--deselect={test}" for test in failing)
    project.most_seconds = round(2 * seconds + 10)
    for fault in project.faults(seed):
        if str(fault) not in known:
            with project.with_fault(fault):
                output, _ = project.pytest("-x", "tests", *project.failing)
            known[str(fault)] = failures(output)[:1]
            memo.write_text(json.dumps(known))
        yield from ((fault, test) for test in known[str(fault)])


def is_shown(project: Project, fault: Fault, test: str) -> tuple[bool, bool]:
    """In the answer, and in pytest's own traceback."""
    file = project.root / "answers.jsonl"
    with project.with_fault(fault):
        output, _ = project.pytest(test, "-x", f"--why-json={file}")
        # It may fail only after other tests.
        if not failures(output):
            output, _ = project.pytest("tests", "-x", f"--why-json={file}", *project.failing)
    answers = map(json.loads, file.read_text(encoding="utf-8").splitlines()[:1])
    places = (it for one in answers for it in (one["question"], *one["causes"], *one["history"]))
    traceback = re.split(r"-+ why -+", output)[0]
    return (
        any((it["file"], it["line"]) == (fault.file, fault.line) for it in places),
        f"{fault.file}:{fault.line}:" in traceback,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.planted", description=__doc__)
    parser.add_argument("packages", nargs="*", metavar="PACKAGE", help=", ".join(NAMES))
    parser.add_argument("--faults", type=int, default=25, help="how many in each package")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--no-suites", action="store_true", help="do not time the whole suites")
    parser.add_argument("--work", type=Path, default=WORK, help="where the packages are kept")
    arguments = parser.parse_args()
    if unknown := set(arguments.packages) - set(NAMES):
        parser.error(f"unknown package: {', '.join(sorted(unknown))}")
    times, totals = [], []
    print("| Package | Faults | In the answer | In the traceback |\n|---|--:|--:|--:|")
    for name in arguments.packages or NAMES:
        package = PACKAGES[name]
        source, site = package.installed(arguments.work.absolute())
        with tempfile.TemporaryDirectory() as folder:
            project = Project(package, shutil.copytree(source, Path(folder, name)), site)
            times += [] if arguments.no_suites else [whole_suite(project)]
            results = []
            for _, (fault, test) in zip(
                range(arguments.faults), first_failures(project, arguments.seed), strict=False
            ):
                results.append(is_shown(project, fault, test))
                if not results[-1][0]:
                    print(f"not shown: {fault}, for {test}", file=sys.stderr)
        print(row(name, results), flush=True)
        totals += results
    print(row("All", totals))
    print("", TABLE_HEAD, *times, sep="\n")


def row(name: str, results: list[tuple[bool, bool]]) -> str:
    in_answer, in_traceback = (sum(it[index] for it in results) for index in (0, 1))
    return f"| {name} | {len(results)} | {in_answer} | {in_traceback} |"


if __name__ == "__main__":
    main()
