"""Compares a rewritten run with the native one."""

import textwrap
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from .unit import Result, Unit

LIST = Path(__file__).with_name("differences.txt")
ACCEPTABLE = ("bytecode", "trace events", "frames", "source text")
OPEN = "open"

Listed = dict[str, str]
"""The kind of each listed test's difference."""


def read_listed(path: Path = LIST) -> Listed:
    """Reads paragraphs of one `kind: cause` line, and the tests indented below it."""
    listed, kind = {}, None
    for line in path.read_text(encoding="utf-8").splitlines():
        if kind and line.startswith(" "):
            listed[line.strip()] = kind
        elif line and not line.startswith("#"):
            kind = line.partition(":")[0]
            if kind not in (*ACCEPTABLE, OPEN):
                raise SystemExit(f"{path}: {kind!r} is not a kind of difference")
    return listed


class Difference(NamedTuple):
    test: str
    outcome: str
    detail: str
    kind: str | None


@dataclass
class Comparison:
    passed_natively: int = 0
    differences: list[Difference] = field(default_factory=list)
    modules: set[tuple[str, str]] = field(default_factory=set)
    without_baseline: list[str] = field(default_factory=list)
    """Units of which no test passed natively."""
    builds: set[str] = field(default_factory=set)

    def add(self, other: "Comparison") -> None:
        self.passed_natively += other.passed_natively
        self.differences += other.differences
        self.modules |= other.modules
        self.without_baseline += other.without_baseline
        self.builds |= other.builds

    def modules_that_are(self, state: str) -> list[str]:
        return sorted(name for name, its_state in self.modules if its_state == state)

    def kinds(self) -> Counter[str | None]:
        return Counter(difference.kind for difference in self.differences)

    def share_passing(self) -> float:
        return 1 - len(self.differences) / (self.passed_natively or 1)

    def is_clean(self) -> bool:
        return not self.kinds()[None] and not self.modules_that_are("missed")

    def tally(self) -> str:
        text = f"{self.passed_natively - len(self.differences)} of {self.passed_natively} pass"
        kinds = [f"{count} {kind or 'UNLISTED'}" for kind, count in self.kinds().most_common()]
        return f"{text} ({', '.join(kinds)})" if kinds else text

    def unlisted(self, with_details: bool) -> list[str]:
        lines = []
        for difference in sorted(self.differences):
            if difference.kind is None:
                lines.append(f"{difference.outcome}: {difference.test}")
                if with_details:
                    lines.append(textwrap.indent(printable(difference.detail), "    "))
        return lines

    def report(self, suite: str, with_details: bool) -> str:
        lines = self.unlisted(with_details)
        for label, names in (
            ("No test passed natively in", sorted(self.without_baseline)),
            ("Loaded too early to be rewritten", self.modules_that_are("early")),
            ("NOT REWRITTEN", self.modules_that_are("missed")),
        ):
            if names:
                lines.append(textwrap.fill(f"{label}: {', '.join(names)}", 100))
        rewritten = len(self.modules_that_are("rewritten"))
        summary = f"{self.tally()}, {self.share_passing():.3%}; {rewritten} modules rewritten"
        return "\n".join([*lines, f"{suite}: {summary}"])


def printable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def compare(unit: Unit, native: Result, rewritten: Result, listed: Listed) -> Comparison:
    """A test differs if it passed natively, and rewritten did anything else, or never ran."""
    passed = [test for test, outcome in native.outcomes.items() if outcome == "pass"]
    # A module, class or worker that failed as a whole is why tests are missing.
    wholesale = (text for name, text in rewritten.details.items() if name not in native.outcomes)
    cause_of_missing = next(wholesale, "")
    differences = [
        Difference(
            name := f"{unit.name}: {test}",
            outcome,
            rewritten.details.get(test, cause_of_missing),
            listed.get(name),
        )
        for test in passed
        if (outcome := rewritten.outcomes.get(test, "missing")) != "pass"
    ]
    modules = set(rewritten.modules.items())
    without_baseline = [] if passed else [unit.name]
    return Comparison(len(passed), differences, modules, without_baseline, {rewritten.build})
