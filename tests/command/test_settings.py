"""`[tool.unsugar]` in `pyproject.toml`, `--extend-select` and `--exclude`."""

import json
import re

import pytest
import unsugar
from conftest import command, python

SOURCE = "f(a in b, a + b, -a)\n"
MODULES = ["shop", "shop.cart", "shop.cart_pb2", "shop.legacy", "shop.legacy.till", "tools.legacy"]
TREE = {
    f"src/{name.replace('.', '/')}{'/__init__' * (name in ('shop', 'shop.legacy'))}.py": "1 in [1]"
    for name in MODULES
}
SURVEY = f"""
import sys
sys.path.insert(0, sys.argv[1])
import {", ".join(MODULES)}
print(*[name for name in {MODULES} if "_op" not in vars(sys.modules[name])])
"""


def table(**keys):
    lines = [f"{key.replace('_', '-')} = {json.dumps(value)}" for key, value in keys.items()]
    return "\n".join(["[tool.unsugar]", *lines])


def calls(result):
    assert (result.returncode, result.stderr) == (0, "")
    return " ".join(re.findall(r"_op\.(\w+)", result.stdout))


@pytest.mark.parametrize(
    ("keys", "flags", "expected"),
    [
        ({}, "", "contains add neg"),
        ({}, "--select=unary --extend-select=binary", "add neg"),
        ({}, "--extend-select=binary --ignore=binary", "contains neg"),
        ({"select": ["membership"]}, "", "contains"),
        ({"select": []}, "", ""),
        ({"select": ["membership"], "extend_select": ["unary"]}, "", "contains neg"),
        ({"select": ["membership"]}, "--extend-select=binary", "contains add"),
        ({"select": ["membership"], "extend_select": ["unary"]}, "--select=binary", "add"),
        ({"ignore": ["binary"]}, "", "contains neg"),
        ({"ignore": ["binary"]}, "--select=binary", "add"),
        ({"ignore": ["binary", "unary"]}, "--extend-select=binary", "contains add"),
        ({"ignore": ["binary"]}, "--ignore=unary", "contains add"),
    ],
)
def test_flags_win_over_the_project_s_rules(project, keys, flags, expected):
    project({"pyproject.toml": table(**keys)})
    assert calls(command("rewrite", *flags.split(), "-c", SOURCE)) == expected


def test_the_nearest_table_is_used(project):
    root = project(
        {
            "shop/pyproject.toml": table(select=["unary"]),
            "shop/inner/pyproject.toml": "[project]\ndependencies = ['unsugar']",
            "shop/inner/broken/pyproject.toml": "[project",
            "shop/inner/broken/a.py": SOURCE,
            "till/pyproject.toml": b"\xef\xbb\xbf[tool.unsugar]\r\nselect = ['binary']\r\n",
            "loose.py": SOURCE,
        }
    )
    assert calls(command("rewrite", "-c", SOURCE, cwd=root / "shop/inner/broken")) == "neg"
    assert calls(command("rewrite", "../shop/inner/broken/a.py", cwd=root / "till")) == "neg"
    assert calls(command("rewrite", "../loose.py", cwd=root / "till")) == "add"


def test_the_target_version_has_a_default(project):
    project({"pyproject.toml": table(target_version="3.8", select=["not"])})
    code = "match a:\n case _: pass"
    assert "Python 3.8" in command("rewrite", "-c", code).stderr
    assert command("rewrite", "--target-version=3.10", "-c", code).stderr == ""


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("selct = []", ':2:1: error: unknown key "selct" in [tool.unsugar]; did you mean "select"'),
        ("target_version = '3.8'", 'did you mean "target-version"?'),
        ("ignore = ['not', 'binry']", 'unknown rule "binry"; did you mean "binary"?'),
        ("target-version = 3.10", "expected a string"),
        ("target-version = '2.7'", "expected a version from 3.8"),
        ("exclude = 'vendor'", "expected a sequence"),
        ("exclude = ['a[']", 'exclude "a[": unclosed character class'),
        ("select = [", ":2:"),
    ],
)
@pytest.mark.parametrize("name", ["rewrite", "run"])
def test_a_mistake_is_refused(project, name, line, message):
    project({"pyproject.toml": f"[tool.unsugar]\n{line}"})
    result = command(name, "-c", "print(1)")
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("pyproject.toml:") and message in result.stderr


@pytest.mark.parametrize(
    ("pattern", "excluded"),
    [
        ("legacy", "shop.legacy shop.legacy.till tools.legacy"),
        ("shop.legacy", "shop.legacy shop.legacy.till"),
        ("cart.py", "shop.cart"),
        ("*_pb2.py", "shop.cart_pb2"),
        ("src/tools/", "tools.legacy"),
        ("./src/*/cart*", "shop.cart shop.cart_pb2"),
        ("**/legacy/t*.py", "shop.legacy.till"),
        ("shop/cart.py", ""),
        ("home*", ""),
    ],
)
def test_a_pattern_excludes_the_same_files_everywhere(project, pattern, excluded):
    files = {**TREE, "pyproject.toml": table(include=["./src"], exclude=[pattern])}
    root = project({f"home [1]/{name}": text for name, text in files.items()}) / "home [1]"
    assert command("run", "-c", SURVEY, ".", cwd=root / "src").stdout == f"{excluded}\n"
    flags = "--include=shop,tools", f"--exclude={pattern}"
    assert command("run", *flags, "-c", SURVEY, "src", cwd=root).stdout == f"{excluded}\n"
    assert command("rewrite", root / "src", "--out=out").returncode == 0
    assert python("-c", SURVEY, "out").stdout == f"{excluded}\n"
    install = f"import unsugar; unsugar.install('shop,tools', exclude={pattern!r})"
    assert python("-c", install + SURVEY, "src", cwd=root).stdout == f"{excluded}\n"


def test_what_is_named_is_always_taken(project):
    script = "print('_op' in globals())"
    project({"pyproject.toml": table(exclude=["vendor"]), "vendor/a.py": script})
    statuses = [command("rewrite", "--check", each).returncode for each in (".", "vendor")]
    assert statuses == [0, 1]
    assert command("rewrite", "--check", "--exclude=", ".").returncode == 1
    assert command("run", "vendor/a.py").stdout == "True\n"


def test_explain_reads_the_project(project):
    project({"pyproject.toml": table(ignore=["binary"], include=["a"]), "a.py": "-len([] + [])"})
    report = command("explain", "-c", "import a").stdout
    assert "operator.neg" in report and "operator.add" not in report


def test_pytest_reads_the_project(project):
    test = "import a, b\ndef test(): print(*[f.__code__.co_names[1:] for f in (a.f, b.f)])"
    module = "def f(x): return -x + x"
    settings = table(select=["unary"], exclude=["b"])
    project({"pyproject.toml": settings, "test_a.py": test, "a.py": module, "b.py": module})
    result = python("-m", "pytest", "-qs", "--unsugar=.", "--unsugar-extend-select=binary")
    assert result.stdout.startswith("('add', 'neg') ()\n"), result.stdout


def test_the_functions_take_extend_select_and_leave_the_project_alone(project):
    project({"pyproject.toml": table(select=[])})
    both = unsugar.rewrite(SOURCE, select="unary,binary")
    assert unsugar.rewrite(SOURCE, select="unary", extend_select="binary") == both != SOURCE
    assert unsugar.rewrite(SOURCE, extend_select="binary") == unsugar.rewrite(SOURCE) != SOURCE
    with pytest.raises(ValueError, match="unclosed"):
        unsugar.install("shop", exclude="a[")
