"""The output in the documentation is real. UNSUGAR_UPDATE_DOCS=1 writes it afresh."""

import json
import os
import re
import shlex
import shutil
import sys

import pytest
from conftest import ROOT, command, python
from explaining import explain, steps

FORMAT = ROOT / "docs" / "explain-json.md"


def shell_session(block, directory):
    """The same commands with their output. `cat` makes the file that it claims to show."""
    session = ""
    for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(line)
        if program == "cat":
            (directory / arguments[0]).write_text(shown, encoding="utf-8")
        else:
            shown = command(*arguments, cwd=directory).stdout.lstrip("\n")
        session += f"$ {line}\n{shown}"
    return session


def python_session(block, directory):
    lines = re.findall(r"^>>> (.*\n)", block, re.MULTILINE)
    shown = python("-qi", input="".join(lines), cwd=directory).stdout
    return "".join(f">>> {line}" for line in lines) + shown


def portable(text):
    """Without what changes with the version of a library, or of Python."""
    text = re.sub(r"(pandas/\S+:)\d+", r"\1", text)
    if sys.version_info[:2] != (3, 13):
        text = re.sub(r"  bytecode .*\n", "", text)
    return text


@pytest.mark.parametrize("page", ["why.md", "explain.md"])
def test_the_guide(page, tmp_path):
    pytest.importorskip("pandas")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    sessions = {"console": shell_session, "pycon": python_session}
    guide = ROOT / "docs" / page
    written = guide.read_text(encoding="utf-8")
    real, count = re.subn(
        r"```(console|pycon)\n(.*?)```",
        lambda block: f"```{block[1]}\n{sessions[block[1]](block[2], tmp_path)}```",
        written,
        flags=re.DOTALL,
    )
    assert count > 2
    if os.environ.get("UNSUGAR_UPDATE_DOCS"):
        guide.write_text(real, encoding="utf-8")
    else:
        assert portable(written) == portable(real)


def test_the_example_of_the_format():
    text = FORMAT.read_text(encoding="utf-8")
    line, example = re.search(r"For `unsugar (.*?)`.*?```json(.*?)```", text, re.DOTALL).groups()
    # From 3.14, `dis` says what the argument means.
    real = command(*shlex.split(line)).stdout.replace("CONTAINS_OP 0 (in)", "CONTAINS_OP 0")
    assert json.loads(real) == json.loads(example)


def test_every_key_and_kind_is_documented():
    explanation = explain("""
        class A:
            a = property(lambda self: self.b.c)
            def __getattr__(self, name): pass
            def __radd__(self, other): pass
        A().a in range(1), -1 in [*range(99)], A() + A()
    """)
    report = json.loads(explanation.json())
    rows = re.findall(r"^\| (`.*?) \|", FORMAT.read_text(encoding="utf-8"), re.MULTILINE)
    documented = set(re.findall(r"`(\w+)`", " ".join(rows)))
    every_step = [step for operation in report["operations"] for step in steps(operation)]
    keys = {key for part in [report, *report["operations"], *every_step] for key in part}
    assert keys | {step["kind"] for step in every_step} == documented
