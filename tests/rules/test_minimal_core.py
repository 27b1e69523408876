"""The standard library in plain style with `minimal` compiles, and has only the core left.

`--slow` takes all of it, with its tests, and `-s` prints the figures.
"""

import ast
import collections
import sys
import sysconfig
import warnings
from pathlib import Path

import pytest
import unsugar

sys.path.append(str(Path(__file__).parent.parent / "tools"))
from find_beyond_minimal import find_beyond_minimal

LIBRARY = Path(sysconfig.get_path("stdlib"))
SAMPLE = ["asyncio/tasks.py", "contextlib.py", "dataclasses.py", "enum.py", "json/decoder.py"]

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning", "ignore::DeprecationWarning")


def rewrite(source, extend_select="minimal"):
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always", unsugar.RewriteWarning)
        return unsugar.rewrite(source, style="plain", extend_select=extend_select), warned


class Blank(ast.NodeTransformer):
    """Takes out the innermost statement on each of these lines, and leaves its names bound."""

    def __init__(self, lines):
        self.lines = lines

    def visit(self, node):
        self.generic_visit(node)
        if not isinstance(node, ast.stmt):
            return node
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])
        own = {line for line in self.lines if first <= line <= node.end_lineno}
        if not own:
            return node
        self.lines -= own
        stored = (it for it in ast.walk(node) if isinstance(getattr(it, "ctx", 0), ast.Store))
        names = {it.id for it in stored if isinstance(it, ast.Name)} | {getattr(node, "name", "_")}
        declared = [it for it in ast.walk(node) if isinstance(it, ast.Nonlocal | ast.Global)]
        names -= {name for declaration in declared for name in declaration.names} - {"_"}
        return ast.parse(" = ".join([*sorted(names), "0"])).body[0]


def check(path):
    """The file's warnings. Without the statements that they are about, only the core is left."""
    source = path.read_bytes()
    output, all_warned = rewrite(source)
    compile(output, path, "exec", dont_inherit=True)
    warned = all_warned
    while warned:
        source = ast.unparse(Blank({each.lineno for each in warned}).visit(ast.parse(source)))
        output, warned = rewrite(source)
    assert not list(find_beyond_minimal(ast.parse(output))), path
    return [str(each.message) for each in all_warned]


@pytest.mark.parametrize("name", SAMPLE)
def test_a_module(name):
    check(LIBRARY / name)


def test_the_checker_finds_what_the_default_rules_leave():
    output, _ = rewrite((LIBRARY / "asyncio/tasks.py").read_bytes(), extend_select=())
    kinds = {kind for _, kind in find_beyond_minimal(ast.parse(output))}
    assert kinds >= {"ClassDef", "AsyncFunctionDef", "Await", "If", "Break", "Try", "Constant"}


def is_valid(path):
    try:
        compile(path.read_bytes(), path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return False
    return True


@pytest.mark.slow
def test_the_whole_library():
    paths = [path for path in sorted(LIBRARY.rglob("*.py")) if "site-packages" not in path.parts]
    results = [check(path) for path in paths if is_valid(path)]
    print(f"\n{len(results)} files, {sum(map(bool, results))} with warnings")
    counts = collections.Counter(message for messages in results for message in messages)
    print(*(f"{count:6} {message}" for message, count in counts.most_common()), sep="\n")
    assert len(results) > 500
