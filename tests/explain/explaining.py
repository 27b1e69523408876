"""What the tests of `explain` share."""

import json
import textwrap
from pathlib import Path

import unsugar
from conftest import command


def explain(source, **options):
    """Explain `source` in an empty namespace, as the command explains a script."""
    return unsugar.explain(source, {}, **{"all": False, **options})


def only(explanation, source):
    """The one operation that is written as `source`."""
    (operation,) = (each for each in explanation.operations if each["source"] == source)
    return operation


def steps(parent, *kinds):
    """The steps of those kinds, or all, at every depth, in the order in which they began."""
    found = []
    for step in parent["steps"]:
        found += [step] * (step["kind"] in kinds or not kinds) + steps(step, *kinds)
    return found


def answer(step):
    """A result as it is displayed, or an error's type."""
    return step["error"]["type"] if "error" in step else step.get("result")


def calls(parent):
    return [(f"{it['owner']}.{it['method']}", answer(it)) for it in steps(parent, "call")]


def run_script(source, *flags, **options):
    """Explain `source` as main.py of the current directory: the process, and its JSON report."""
    Path("main.py").write_text(textwrap.dedent(source).lstrip("\n"), encoding="utf-8")
    result = command(
        "explain", "--format=json", "--output=report.json", *flags, "main.py", **options
    )
    return result, json.loads(Path("report.json").read_bytes())


def sources(report):
    return [operation["source"] for operation in report["operations"]]
