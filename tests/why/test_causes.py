"""Each cause is found in its own example, and docs/causes.md is made of those answers.

UNSUGAR_UPDATE_DOCS=1 writes the page afresh.
"""

import os
import re
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import pytest
from asking import ask, kinds
from conftest import ROOT

CAUSES = ROOT / "crates" / "unsugar-report" / "src" / "causes"
PAGE = ROOT / "docs" / "causes.md"
HAS_PANDAS = find_spec("pandas") is not None
MECHANISMS = (
    "objects names grouping dispatch attributes builtins comparison calls iteration classes "
    "control imports"
).split()
HEAD = """\
# The causes

What [`unsugar why`](why.md) can name, under the `kind` that each has in its JSON. Each example is
followed by the answer that it gets on Python 3.13. This page is made from the files in
`crates/unsugar-report/src/causes`, by `tests/why/test_causes.py`.
"""


def header(path):
    lines = re.match(r"(//!.*\n)*", path.read_text(encoding="utf-8"))[0]
    return re.sub(r"(?m)^//! ?", "", lines)


def files_of(mechanism):
    """Not those that only serve the causes, which `mod.rs` declares and does not list."""
    listing = (CAUSES / mechanism / "mod.rs").read_text(encoding="utf-8")
    names = re.findall(r"^    (\w+):", listing, re.MULTILINE)
    return [CAUSES / mechanism / f"{name}.rs" for name in names]


def kind_of(path):
    return path.stem.replace("_", "-")


def example_of(path):
    block = re.search(r"```python\n(.*?)```", header(path), re.DOTALL)
    return block and block[1]


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    paths = [path for mechanism in MECHANISMS for path in files_of(mechanism) if example_of(path)]
    if not HAS_PANDAS:
        paths = [path for path in paths if not re.search("numpy|pandas", example_of(path))]
    folders = [tmp_path_factory.mktemp(path.stem) for path in paths]

    def answer(path, folder):
        example = example_of(path)
        line = example.partition("# why?")[0].count("\n") + 1
        return ask(folder, example, *[f"--line={line}"] * ("# why?" in example))[1]

    with ThreadPoolExecutor(2) as pool:
        return dict(zip(paths, pool.map(answer, paths, folders), strict=True))


def entry(path, answers):
    text = f"\n### {kind_of(path)}\n\n{header(path)}"
    if path in answers:
        sentence = answers[path]["causes"][0]["text"]
        lines = textwrap.wrap(sentence, 98, break_long_words=False, break_on_hyphens=False)
        text += "\n" + "".join(f"> {line}\n" for line in lines)
    return text


def test_the_examples_and_the_page(answers):
    assert sorted(MECHANISMS) == sorted(path.name for path in CAUSES.iterdir() if path.is_dir())
    named = {kind_of(path): kinds(answer)[:1] for path, answer in answers.items()}
    assert {kind: first for kind, first in named.items() if first != [kind]} == {}

    page = HEAD
    for mechanism in MECHANISMS:
        title, summary = header(CAUSES / mechanism / "mod.rs").split(": ", 1)
        page += f"\n## {title}\n\n{summary[0].upper()}{summary[1:]}"
        page += "".join(entry(path, answers) for path in sorted(files_of(mechanism)))
    if os.environ.get("UNSUGAR_UPDATE_DOCS"):
        assert HAS_PANDAS
        PAGE.write_text(page, encoding="utf-8")
    elif sys.version_info[:2] == (3, 13) and HAS_PANDAS:
        assert PAGE.read_text(encoding="utf-8") == page
