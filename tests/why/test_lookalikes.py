"""Programs that look like one surprise, but are another or none.

Each ends in comments. `# says:` gives words that its answer must have, and `# never:` words that
would be false of it or beside the point. A line marked `# why?` is the one asked about.
"""

import re
from pathlib import Path

import pytest
from asking import ask

PROGRAMS = sorted(Path(__file__).with_name("lookalikes").glob("*.py"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: path.stem)
def test_only_what_is_true_is_said(path, tmp_path):
    program = path.read_text(encoding="utf-8")
    claims = re.findall(r"^# (says|never): (.+)$", program, re.MULTILINE)
    lines = enumerate(program.splitlines(), start=1)
    question = [f"--line={number}" for number, line in lines if line.endswith("# why?")]
    _, answer = ask(tmp_path, program, *question)
    text = " ".join(cause["text"] for cause in answer["causes"])
    assert claims
    for verb, words in claims:
        assert (words in text) == (verb == "says"), (verb, words, text)
