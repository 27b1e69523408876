"""The table of newer syntax and the output of `backport`, against a real compiler."""

import ast
import json
import subprocess
import textwrap
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import unsugar

JUDGE = """
import json, sys
def compiles(text):
    try:
        return bool(compile(text.encode(), "", "exec"))
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return False
json.dump(list(map(compiles, json.load(sys.stdin))), sys.stdout)
"""


def is_valid(text: str) -> bool:
    try:
        return bool(compile(text.encode(), "", "exec"))
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return False


def programs(files: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """Each file, and each string in it, that this interpreter compiles. With its place."""
    seen = set()
    for file in files:
        text = file.read_bytes().decode("utf-8-sig", "replace")
        if not is_valid(text):
            continue
        yield file.name, text
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                inner = textwrap.dedent(node.value)
                if inner not in seen and not inner.isidentifier() and is_valid(inner):
                    seen.add(inner)
                    yield f"{file.name}:{node.lineno}", inner


def compiled_by(python: str, texts: list[str]) -> list[bool]:
    command = [python, "-W", "ignore", "-c", JUDGE]
    answer = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    return list(json.loads(answer.stdout))


@dataclass
class Findings:
    programs: int = 0
    too_new: int = 0
    refused: list[str] = field(default_factory=list)
    """`backport` gave an error."""
    wrong: list[str] = field(default_factory=list)
    """It gave output that the target does not compile."""
    unnoticed: list[str] = field(default_factory=list)
    """The target does not compile the source, and `rewrite` gave no warning."""


def is_noticed(text: str, target: str) -> bool:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            unsugar.rewrite(text, select=[], target_version=target)
        except SyntaxError:
            return True
    return bool(caught)


def check(sources: list[tuple[str, str]], target: str, python: str) -> Findings:
    findings, outputs = Findings(len(sources)), {}
    verdicts = compiled_by(python, [text for _, text in sources])
    for (place, text), compiles in zip(sources, verdicts, strict=True):
        findings.too_new += not compiles
        if not compiles and not is_noticed(text, target):
            findings.unnoticed.append(place)
        try:
            outputs[unsugar.backport(text, target)] = place
        except SyntaxError as error:
            findings.refused.append(f"{place}: {error.msg}")
    verdicts = compiled_by(python, list(outputs))
    findings.wrong = [place for place, ok in zip(outputs.values(), verdicts, strict=True) if not ok]
    return findings
