"""Model-written programs that each hold one everyday surprise, with model-labelled causes.

A puzzle is a file, or a folder with a main.py, that opens with five comments:

    asks        the programmer's question
    surprise    the line where it is seen
    cause       the true cause
    cause-line  the lines, any of which a good answer points at
    mentions    regular expressions, joined by " && ", that a right answer matches

NAME.fixed.py is the program mended. Asked about its line `# here`, it must get another answer.
"""

import re
import shutil
from pathlib import Path

import pytest
from asking import ask
from conftest import behaviour, python

FOLDER = Path(__file__).parent / "puzzles"
HEADER_LINES = 5
PUZZLES = sorted(path for path in FOLDER.rglob("*.py") if path.read_bytes().startswith(b"# asks:"))
TWINS = [path for path in PUZZLES if path.with_suffix(".fixed.py").exists()]

# The same or a like fact is true of the mended program, where it does no harm.
STILL_TRUE = {
    "builtins/bool_passes_int_check",
    "calls/partial_keyword_collides",
    "classes/diamond_runs_base_twice",
    "classes/mixin_listed_last",
    "classes/ordered_dataclass_uses_field_order",
    "iteration/zip_takes_one_too_many",
}


def name_of(puzzle):
    return puzzle.relative_to(FOLDER).with_suffix("").as_posix().removesuffix("/main")


def labels_and_program(puzzle):
    lines = puzzle.read_text(encoding="utf-8").splitlines(keepends=True)
    labels = dict(line[2:].strip().split(": ", 1) for line in lines[:HEADER_LINES])
    return labels, "\n" * HEADER_LINES + "".join(lines[HEADER_LINES:])


def causes_in(folder, program, line):
    """Those of the program's exception, or else of that line."""
    (folder / "main.py").write_text(program, encoding="utf-8")
    plain = python("main.py", cwd=folder)
    result, answer = ask(folder, {}, *[f"--line={line}"] * ("Traceback" not in plain.stderr))
    assert behaviour(result) == behaviour(plain)
    return answer["causes"]


def says(causes, mentions):
    text = " ".join(cause["text"] for cause in causes)
    return all(re.search(pattern, text, re.IGNORECASE) for pattern in mentions.split(" && "))


def points_at(causes, place):
    file, _, line = place.strip().rpartition(":")
    places = [(Path(cause["file"]).name, cause["line"]) for cause in causes]
    return (file or "main.py", int(line)) in places or says(causes, rf"(line |\.py:){line}\b")


@pytest.mark.parametrize("puzzle", PUZZLES, ids=name_of)
def test_the_cause_is_named(puzzle, tmp_path):
    labels, program = labels_and_program(puzzle)
    if puzzle.name == "main.py":
        shutil.copytree(puzzle.parent, tmp_path, dirs_exist_ok=True)
    causes = causes_in(tmp_path, program, labels["surprise"])
    is_placed = any(points_at(causes, place) for place in labels["cause-line"].split(","))
    assert is_placed and says(causes, labels["mentions"]), (labels["cause"], causes)


@pytest.mark.parametrize("puzzle", TWINS, ids=name_of)
def test_the_mended_program_gets_another_answer(puzzle, tmp_path):
    program = puzzle.with_suffix(".fixed.py").read_text(encoding="utf-8")
    causes = causes_in(tmp_path, program, program.partition("# here")[0].count("\n") + 1)
    mentions = labels_and_program(puzzle)[0]["mentions"]
    assert says(causes, mentions) == (name_of(puzzle) in STILL_TRUE), causes
