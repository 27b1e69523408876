"""What the tests of `why` share."""

import json
import re
from pathlib import Path

from conftest import command, write


def files_of(source):
    """A program, or several files that each start with a comment that names it."""
    pieces = re.split(r"^# (\w+\.py)\n", source, flags=re.MULTILINE)
    return dict(zip(pieces[1::2], pieces[2::2], strict=True)) or {"main.py": source}


def ask(folder, source, *flags, **options):
    """Ask about `source` as main.py of `folder`: the process, and its answer."""
    write(Path(folder), files_of(source) if isinstance(source, str) else source)
    answer = Path(folder, "answer.json")
    result = command(
        "why", "--format=json", "--output", answer, *flags, "main.py", cwd=folder, **options
    )
    assert answer.exists(), result.stderr
    return result, json.loads(answer.read_bytes())


def kinds(answer):
    return [cause["kind"] for cause in answer["causes"]]


def lines(answer):
    return [entry["line"] for entry in answer["history"]]
