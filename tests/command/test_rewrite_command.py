"""`unsugar rewrite`, `rules`, `completions` and `--help`."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
import unsugar
from conftest import command, posix_only, python

SOURCE = "a, b = 1, [1]\nprint(a in b)  # kept\n"
MEMBERSHIP = "--select", "membership"


def test_a_file_standard_input_and_code_give_the_same_text(project):
    project({"a.py": SOURCE})
    results = [
        command("rewrite", *MEMBERSHIP, "a.py"),
        command("rewrite", *MEMBERSHIP, "-", input=SOURCE),
        command("rewrite", *MEMBERSHIP, "-c", SOURCE.rstrip()),
    ]
    expected = unsugar.rewrite(SOURCE, select="membership")
    assert "print(_op.contains(b, a))  # kept\n" in expected
    assert {(each.stdout, each.stderr, each.returncode) for each in results} == {(expected, "", 0)}
    assert Path("a.py").read_text() == SOURCE


def test_the_input_is_not_run(project):
    project({"a.py": "open('ran', 'w')\n1 in []\n"})
    assert command("rewrite", "a.py").returncode == 0
    assert not Path("ran").exists()


def test_select_and_ignore_combine():
    flags = "--select", "operators, for", "--select=lambda", "--ignore", "binary"
    output = command("rewrite", *flags, "-c", "f(a + b, -c, [d])").stdout
    assert output.endswith("f(a + b, _op.neg(c), [d])\n")


def test_check_names_the_files_with_sugar(project):
    project({"src/sweet.py": SOURCE, "src/plain.py": "f(x)\n", "src/notes.txt": "a in b"})
    found = command("rewrite", "--check", "src")
    assert (found.stdout, found.returncode) == ("would rewrite src/sweet.py\n", 1)
    clean = command("rewrite", "--check", "src/plain.py")
    assert (clean.stdout, clean.returncode) == ("", 0)


@pytest.mark.skipif(shutil.which("git") is None, reason="git is not installed")
@pytest.mark.parametrize(
    "source",
    [SOURCE, SOURCE.replace("\n", "\r\n"), SOURCE.rstrip(), f"\ufeff{SOURCE}"],
    ids=["plain", "CRLF", "no final newline", "BOM"],
)
def test_the_diff_applies(project, source):
    project({"src/a b.py": source.encode(), "src/plain.py": "f(x)\n"})
    expected = command("rewrite", "src/a b.py", text=False).stdout
    diff = command("rewrite", "--diff", "src", text=False)
    assert diff.returncode == 1
    subprocess.run(["git", "apply", "-p0"], input=diff.stdout, check=True, capture_output=True)
    assert Path("src/a b.py").read_bytes() == expected != source.encode()
    assert command("rewrite", "--diff", "src").returncode == 0


def segments(mappings):
    """Decodes Source Map v3 into (line, column, source line, source column)."""
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    position = [0, 0, 0, 0]
    for line, group in enumerate(mappings.split(";")):
        position[0] = 0
        for segment in filter(None, group.split(",")):
            for field, digits in enumerate(re.findall("[g-z0-9+/]*[A-Za-f]", segment)):
                value = sum(alphabet.index(c) % 32 << 5 * n for n, c in enumerate(digits))
                position[field] += -(value >> 1) if value & 1 else value >> 1
            yield line, position[0], position[2], position[3]


def test_the_source_map_leads_each_name_to_its_place(project):
    source = "import os\nfor item in items:\n    print('😀', needle in hay, tail)\n"
    project({"src/a.py": source})
    result = command("rewrite", "src/a.py", "--out=out", "--source-map=maps/a.map")
    assert result.returncode == 0, result.stderr
    saved = json.loads(Path("maps/a.map").read_text("utf-8"))
    assert (saved["version"], saved["file"]) == (3, "../out/a.py")
    assert (saved["sources"], saved["sourcesContent"]) == (["../src/a.py"], [source])

    def text_at(text, line, column):
        return text.splitlines()[line].encode("utf-16-le")[2 * column :].decode("utf-16-le")

    output = Path("out/a.py").read_text("utf-8")
    found = {
        re.match(r"\w*", text_at(output, *segment[:2]))[0]: text_at(source, *segment[2:])
        for segment in segments(saved["mappings"])
    }
    assert found["contains"] == found["needle"] == "needle in hay, tail)"
    assert (found["hay"], found["tail"], found["items"]) == ("hay, tail)", "tail)", "items:")


@posix_only
def test_the_source_map_names_files_by_url(project):
    name = "a: 100% #1?é.py"
    project({name: SOURCE})
    command("rewrite", name, "--out=out", "--source-map=a.map")
    saved = json.loads(Path("a.map").read_text("utf-8"))
    assert (saved["sources"], saved["file"]) == ([quote(name)], quote(f"out/{name}"))


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "required"),
        (["a.py", "b.py"], "need --out DIR, --diff or --check"),
        (["."], "need --out DIR, --diff or --check"),
        (["a.py", "-c", "x"], "cannot be used with"),
        (["a.py", "--diff", "--check"], "cannot be used with"),
        (["-", "--out", "out"], "standard input has no name"),
        (["a.py", "--jobs", "0"], "--jobs"),
        (["a.py", "--target-version", "3.7"], "from 3.8 to 3.15"),
        (["a.py", "--runtime", "mine.py"], "the name of a module"),
        (["a.py", "--source-map", "./a.py"], "would overwrite the input"),
        (["a.py", "b.py", "--out=out", "--source-map=map"], "takes one Python file"),
    ],
)
def test_bad_usage(project, arguments, cause):
    project({"a.py": SOURCE, "b.py": SOURCE})
    result = command("rewrite", *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_rules_lists_each_rule_with_a_summary():
    lines = [line for line in command("rules").stdout.splitlines() if line.startswith("  ")]
    rules = dict(line.split(maxsplit=1) for line in lines)
    assert {"membership", "comprehension", "except-star"} < set(rules)
    group = command("rules", "operators").stdout
    assert "membership" in group and "lambda" not in group


def test_rules_shows_one_rule_with_an_example():
    assert "_op.contains(" in command("rules", "membership").stdout


@pytest.mark.parametrize("name", ["", "rewrite", "run", "explain", "rules", "completions"])
def test_help_has_examples(name):
    result = command(*name.split(), "--help")
    assert result.returncode == 0
    assert f"unsugar {name}" in result.stdout.partition("Examples:")[2]


def test_the_version_is_that_of_the_package():
    assert command("--version").stdout == f"unsugar {unsugar.__version__}\n"


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completions_offer_the_rules(shell):
    assert "except-star" in command("completions", shell).stdout


@pytest.mark.skipif(shutil.which("bash") is None, reason="bash is not installed")
def test_bash_completes_a_rule():
    script = command("completions", "bash").stdout
    script += "COMP_WORDS=(unsugar rewrite --select memb) COMP_CWORD=3\n"
    script += '_unsugar unsugar memb --select; echo "${COMPREPLY[@]}"'
    assert subprocess.check_output(["bash", "-c", script], text=True) == "membership\n"


def test_rewriting_starts_without_importing_the_standard_library():
    def imports(code):
        return set(python("-c", f"import os, sys; {code}; print(*sys.modules)").stdout.split())

    extra = imports("from unsugar.__main__ import main") - imports("pass")
    assert extra == {"unsugar", "unsugar.__main__", "unsugar._native"}
