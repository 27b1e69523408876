"""Every program in cases/ prints the same and exits the same, rewritten, as it does on CPython."""

import functools
import sys

import pytest
import unsugar
from conftest import CASES, behaviour, case_id, cases, command, python, rule_names

PROGRAMS = cases(*sorted(path.name for path in CASES.iterdir() if path.name != "edge"))
# Rewritten text has line numbers of its own; only `run` keeps the original ones.
NEED_ORIGINAL_LINES = {"traceback_line_numbers", "warning_stacklevel_from_dunder"}
AS_TEXT = [path for path in PROGRAMS if path.stem not in NEED_ORIGINAL_LINES]
SELECTIONS = ["membership", "expressions,statements", "expressions,statements,logic"]


@functools.cache
def expected(path):
    result = python(path)
    assert result.stdout, result.stderr
    return behaviour(result)


def check_text(path, rewritten, directory, rule):
    script = directory / path.name
    script.write_bytes(rewritten.encode())
    result = python(script)
    assert behaviour(result) == expected(path), f"--select {rule}\n{result.stderr}"


@pytest.mark.parametrize("select", SELECTIONS)
@pytest.mark.parametrize("path", PROGRAMS, ids=case_id)
def test_run(path, select):
    result = command("run", "--select", select, path)
    assert behaviour(result) == expected(path), result.stderr
    assert "the whole file is left as written" not in result.stderr


@pytest.mark.parametrize("path", PROGRAMS, ids=case_id)
def test_why(path, tmp_path):
    result = command("why", "--all", "--output", tmp_path / "answer", path)
    assert behaviour(result) == expected(path), result.stderr
    assert "unsugar:" not in result.stderr
    assert "the whole file is left as written" not in result.stderr
    assert (tmp_path / "answer").read_bytes()


@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")
@pytest.mark.parametrize("select", SELECTIONS)
@pytest.mark.parametrize("path", AS_TEXT, ids=case_id)
def test_rewritten_text(path, select, tmp_path):
    rewritten = unsugar.rewrite(path.read_bytes(), select=select)
    check_text(path, rewritten, tmp_path, select)
    assert unsugar.rewrite(rewritten, select=select) == rewritten


@pytest.mark.skipif(sys.version_info[:2] != (3, 13), reason="one version is enough")
@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")
@pytest.mark.parametrize("path", AS_TEXT, ids=case_id)
def test_each_rule_alone(path, tmp_path):
    source = path.read_bytes()
    assert "membership" in rule_names()
    # tests/rules/test_teaching.py has the `minimal` rules, which may differ.
    rules = [rule for rule in rule_names() if rule not in rule_names("minimal")]
    outputs = {unsugar.rewrite(source, select=rule): rule for rule in rules}
    outputs.pop(unsugar.rewrite(source, select=[]), None)
    for rewritten, rule in outputs.items():
        check_text(path, rewritten, tmp_path, rule)
