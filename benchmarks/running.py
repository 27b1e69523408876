"""Whole programs, start-up and imports, beside plain CPython."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

import unsugar

from conformance.interpreters import pip
from conformance.packages import PACKAGES

from .measure import RULE_SETS, Command, Row, script, side_by_side

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
AS_TEXT = "every rule, as `rewrite` prints it"
TARGETS = {"membership": 1.2, "every rule": 2}


def programs(rounds: int) -> Iterator[Row]:
    rows: dict[str, list[Row]] = {rules: [] for rules in (*RULE_SETS, AS_TEXT)}
    for program in PROGRAMS:
        ours: list[Command] = [
            (script("unsugar"), "run", *flags, program) for flags in RULE_SETS.values()
        ]
        ours.append((sys.executable, "-c", unsugar.rewrite(program.read_bytes())))
        plain, *costs = side_by_side([(sys.executable, program), *ours], rounds)
        for rules, cost in zip(rows, costs, strict=True):
            if cost.output != plain.output:
                raise SystemExit(f"{program.name} prints something else with {rules}")
            rows[rules].append(Row(f"{program.name}, {rules}", "CPython", cost.cpu, plain.cpu))
    for rules, each in rows.items():
        if rules != AS_TEXT:
            yield from each
        mean = geometric_mean(row.ours for row in each)
        plain_mean = geometric_mean(row.theirs for row in each)
        target = TARGETS.get(rules)
        yield Row(f"Geometric mean, {rules}", "CPython", mean, plain_mean, at_most=target)


def start_up(rounds: int) -> Iterator[Row]:
    commands = [(script("unsugar"), "rewrite", "-c", "a in b"), (sys.executable, "-c", "pass")]
    ours, theirs = (cost.cpu * 1000 for cost in side_by_side(commands, 10 * rounds))
    yield Row("`unsugar rewrite -c 'a in b'`", "`python -c pass`", ours, theirs, "ms", 3)


def importing(rounds: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as site:
        pip(
            sys.executable,
            "install",
            "--no-compile",
            f"--target={site}",
            f"sympy=={PACKAGES['sympy'].version}",
        )
        hook = "import unsugar; unsugar.install('sympy', select={});"
        commands = [
            (sys.executable, "-c", f"import sys; sys.path.append({site!r}); {first} import sympy")
            for first in ("", hook.format(["membership"]), hook.format(None))
        ]
        plain, *costs = side_by_side(commands, 1 + 2 * rounds)  # The first fills the caches.
    for rules, cost in zip(RULE_SETS, costs, strict=True):
        work = f"`import sympy` through the hook, {rules}"
        yield Row(work, "a plain import", cost.cpu, plain.cpu, at_most=1.5)
