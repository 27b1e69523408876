"""Each case prints on every older Python what it prints on the one that its first line names."""

import functools
import re
from pathlib import Path

import pytest
import unsugar
from conftest import command, write
from targets import VERSIONS, output

CASES = sorted(Path(__file__).with_name("cases").glob("*.py"))
TREES = sorted(path for path in Path(__file__).with_name("cases").iterdir() if path.is_dir())


def versions(path):
    """The oldest target, which is 3.8 unless line 1 says otherwise, and the source's version."""
    head = re.match(r"# python: >=(3\.\d+)(?:, down to (3\.\d+))?", path.read_text("utf-8"))
    return head[2] or "3.8", head[1]


def ways(main):
    """Each target on itself, and the oldest target's output on newer Pythons too."""
    oldest, newest = map(VERSIONS.index, versions(main))
    newer = {"3.10", "3.12", VERSIONS[newest]} & {*VERSIONS[oldest + 1 : newest + 1]}
    pairs = [(target, target) for target in VERSIONS[oldest:newest]]
    return pairs + [(VERSIONS[oldest], runner) for runner in sorted(newer)]


def parameters(paths, main=lambda path: path):
    return [
        pytest.param(path, target, runner, id=f"{path.stem}-{target}-on-{runner}")
        for path in paths
        for target, runner in ways(main(path))
    ]


@functools.cache
def expected(main):
    printed = output(versions(main)[1], "-B", main)
    assert printed
    return printed


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("path", "target", "runner"), parameters(CASES))
def test_a_program_prints_the_same(path, target, runner, tmp_path):
    source = path.read_text("utf-8")
    code = unsugar.backport(source, target)
    write(tmp_path, {"program.py": code.encode()})
    assert output(runner, tmp_path / "program.py") == expected(path)
    assert [comment for comment in re.findall("# .*", source) if comment not in code] == []
    assert unsugar.backport(code, target) == code


@pytest.mark.parametrize("flags", [(), ("--helpers", "shared")], ids=["preludes", "helpers"])
@pytest.mark.parametrize(("tree", "target", "runner"), parameters(TREES, lambda it: it / "main.py"))
def test_modules_work_together(tree, target, runner, flags, tmp_path):
    result = command("backport", "--target-version", target, tree, "--out", tmp_path, *flags)
    assert (result.returncode, result.stderr) == (0, "")
    assert output(runner, tmp_path / "main.py") == expected(tree / "main.py")
