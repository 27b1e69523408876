"""The rules reference is current, and the protocol that it gives for `in` is the real one.

UNSUGAR_UPDATE_DOCS=1 writes docs/rules.md afresh.
"""

import os
import re
import sys
from pathlib import Path

import pytest
from conftest import ROOT, case_id, cases, command, python, rule_names

sys.path.append(str(Path(__file__).parent.parent / "model"))
from constructs import MEMBERSHIP
from hierarchies import World

REFERENCE = ROOT / "docs" / "rules.md"
INTRODUCTION = """\
# Rules

<!-- Generated from crates/unsugar/src/rules/*.md by tests/rules/test_reference.py. -->

`--select` and `--ignore` take rules and groups, in any combination. `unsugar rules NAME`
shows one of the sections below. Each example is rewritten with its own rule alone, for Python 3.13.
It is shown in exact style, without the line that binds [the runtime](runtime.md) as `_op`, and in
[plain style](plain.md). The notes are about exact style, unless they say otherwise.

| Group | Rules |
|---|---|
{groups}

The first three groups are the default. Add [`minimal`](plain.md#the-minimal-group) or
[`logic`](#logic) with `--extend-select`.

What the default groups leave is the core: `def`, `async def`, `class`, `return`, `yield`,
`yield from`, `await`, `global`, `nonlocal`, `name = value`, `del name`, `if`, `while`, `break`,
`continue`, `pass`, `try`, `raise`, calls, names and literals. Annotations, type parameters, `type`
statements, `__future__` imports and lazy imports stay as written, since programs read their text or
rely on their laziness.

A rule may write sugar that another rule removes. It may also lower the construct around it, where
that has no place for the statements that it needs.
"""


def test_the_reference_is_current():
    groups = (
        f"| `{group}` | {' '.join(f'[`{rule}`](#{rule})' for rule in rule_names(group))} |"
        for group in ("operators", "expressions", "statements", "minimal")
    )
    sections = (f"\n## {command('rules', rule).stdout}" for rule in rule_names())
    page = INTRODUCTION.format(groups="\n".join(groups)) + "".join(sections)
    if os.environ.get("UNSUGAR_UPDATE_DOCS"):
        REFERENCE.write_text(page, encoding="utf-8")
    assert REFERENCE.read_text(encoding="utf-8") == page


@pytest.mark.parametrize("rule", rule_names())
def test_a_rule_shows_both_styles_and_links_to_the_language_reference(rule):
    page = command("rules", rule).stdout
    _, _, plain = re.split(
        r"(in either style,|in plain style,)\n", page + "in plain style,\n", maxsplit=1
    )
    assert "\nbecomes" in page
    assert bool(plain) == (rule != "logic")
    assert "_op." not in plain.partition("```\n")[0]
    assert re.search(r"<https://docs.python.org/3/reference/\w+.html#[\w-]+>\n$", page)


def documented_protocol():
    return re.search(r"```py\n(.*?)```", REFERENCE.read_text(encoding="utf-8"), re.DOTALL)[1]


def observe(world, contains):
    outcome, *rest = world.observe(contains, [world.operand(), world.operand()])
    return "TypeError" if outcome[0] == "TypeError" else outcome, rest


def without_wording(result):
    return re.sub(r"TypeError .*", "TypeError", result.stdout), result.returncode


before_3_14 = pytest.mark.skipif(sys.version_info >= (3, 14), reason="the page says what changed")


@before_3_14
def test_the_documented_protocol_agrees_with_in_on_generated_classes():
    namespace = {}
    exec(documented_protocol(), namespace)
    methods, _ = MEMBERSHIP
    for seed in range(500):
        real, copy = World(seed, methods), World(seed, methods)
        for _ in range(8):
            expected = observe(real, lambda container, item: item in container)
            assert observe(copy, namespace["contains"]) == expected, f"seed {seed}"


@before_3_14
@pytest.mark.parametrize("path", cases("membership"), ids=case_id)
def test_the_documented_protocol_passes_the_membership_cases(path, project):
    project({"documented.py": documented_protocol()})
    options = ["--select", "membership", "--runtime", "documented"]
    result = command("run", *options, path, env={"PYTHONPATH": os.pathsep.join([".", *sys.path])})
    assert without_wording(result) == without_wording(python(path)), result.stderr
