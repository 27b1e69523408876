"""Plain style and the `minimal` rules keep behaviour, apart from what docs/plain.md lists."""

import functools
import re
import shutil
import sys
import textwrap

import pytest
import unsugar
from conftest import CASES, ROOT, behaviour, case_id, cases, command, python, rule_names

PUZZLES = ROOT / "tests" / "why" / "puzzles"
GUIDE = (ROOT / "docs" / "plain.md").read_text(encoding="utf-8")
PLAIN = {"style": "plain"}
MINIMAL = {"extend_select": "minimal"}
WAYS = {"plain": PLAIN, "minimal": MINIMAL, "plain-minimal": PLAIN | MINIMAL}

pytestmark = pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")

# The cases that may differ, each with the row of docs/plain.md that says why.
AS_TEXT = {
    "class_implicit_namespace_entries": "Lines and frames are the output's",
    "traceback_line_numbers": "Lines and frames are the output's",
    "warning_stacklevel_from_dunder": "Lines and frames are the output's",
    "function_code_with_fresh_globals": "The output has more globals",
    "no_extra_module_globals": "The output has more globals",
    "expression_temporaries_die_promptly": "A temporary lives longer",
}
if not (3, 11) <= sys.version_info < (3, 14):
    AS_TEXT |= dict.fromkeys(
        ["operand_lifetime", "operand_release_order"], "A temporary lives longer"
    )
IN_PLAIN = {
    "async_for_and_with": "Errors are worded otherwise",
    "match_class_patterns": "A faulty pattern can pass",
    "with_special_method_lookup": "A manager's methods are not bound",
}
IN_MINIMAL = {
    "inspect_kinds_and_signatures": "A coroutine is a wrapped generator",
    "await_and_async_generators": "A coroutine is a wrapped generator",
    "async_for_and_with": "Errors are worded otherwise",
    "globals_show_no_temporaries": "The output has more globals",
    "yield_from_delegation": "A generator does not show its delegate",
    "no_extra_class_attributes": "A class lacks two attributes",
    "traceback_has_no_extra_frames": "Generated functions have their own names",
}
DIFFERING = {
    "plain": AS_TEXT | IN_PLAIN,
    "minimal": AS_TEXT | IN_MINIMAL,
    "plain-minimal": AS_TEXT | IN_PLAIN | IN_MINIMAL,
}


def ending(result):
    """What it printed, its exit status, and the type of the exception that ended it."""
    types = re.findall(r"^[\w.]+(?=:|$)", result.stderr, re.MULTILINE)
    return *behaviour(result), types[-1:] if result.returncode else []


@functools.cache
def expected(path):
    return ending(python("-S", path.name, cwd=path.parent))


def rewritten_ending(path, folder, options):
    """Plain output runs without site-packages, and so without unsugar."""
    if path.name == "main.py":
        shutil.copytree(path.parent, folder, dirs_exist_ok=True)
    for file in path.parent.glob("*.py") if path.name == "main.py" else [path]:
        (folder / file.name).write_bytes(unsugar.rewrite(file.read_bytes(), **options).encode())
    return ending(python(*["-S"] * ("style" in options), path.name, cwd=folder))


def programs_in(folder):
    paths = sorted(folder.rglob("*.py"))
    return [it for it in paths if it.name == "main.py" or not it.with_name("main.py").exists()]


@pytest.mark.skipif(sys.version_info[:2] != (3, 13), reason="one version is enough")
@pytest.mark.parametrize("way", ["plain", "plain-minimal"])
@pytest.mark.parametrize("path", programs_in(PUZZLES), ids=case_id)
def test_a_puzzle(path, way, tmp_path):
    assert rewritten_ending(path, tmp_path, WAYS[way]) == expected(path)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("path", cases(*sorted(it.name for it in CASES.iterdir())), ids=case_id)
def test_a_case(path, way, tmp_path):
    if way == "minimal" and sys.version_info[:2] != (3, 13):
        pytest.skip("one version is enough")
    if path.stem in DIFFERING[way]:
        assert f"| {DIFFERING[way][path.stem]} |" in GUIDE
        compile(unsugar.rewrite(path.read_bytes(), **WAYS[way]), path, "exec", dont_inherit=True)
    else:
        assert rewritten_ending(path, tmp_path, WAYS[way]) == expected(path)


@pytest.mark.parametrize("path", programs_in(ROOT / "tests" / "rules" / "teaching"), ids=case_id)
@pytest.mark.parametrize("style", ["exact", "plain"])
def test_each_minimal_rule_alone_and_all_together(path, style, tmp_path):
    if sys.version_info < (3, int(re.match(rb"# python: >=3\.(\d+)", path.read_bytes())[1])):
        pytest.skip("needs a newer Python")
    assert expected(path)[1:] == (0, [])
    options = PLAIN if style == "plain" else {}
    selections = [*rule_names("minimal"), "minimal", "statements", "expressions,statements,minimal"]
    outputs = {unsugar.rewrite(path.read_bytes(), select=it, **options): it for it in selections}
    assert len(outputs) > 3
    for select in outputs.values():
        assert rewritten_ending(path, tmp_path, options | {"select": select}) == expected(path), (
            select
        )


@pytest.mark.filterwarnings("error::unsugar.RewriteWarning")
@pytest.mark.parametrize("way", WAYS)
def test_a_second_rewrite_changes_nothing(way):
    checked = 0
    for path in programs_in(PUZZLES):
        try:
            once = unsugar.rewrite(path.read_bytes(), **WAYS[way])
        except unsugar.RewriteWarning:
            continue
        assert unsugar.rewrite(once, **WAYS[way]) == once, path
        checked += 1
    assert checked > 100


def plain(source, **options):
    return unsugar.rewrite(textwrap.dedent(source).lstrip(), style="plain", **options)


def test_the_guide_shows_real_output():
    examples = re.findall(r"```console\n\$ unsugar (.*?) -c '(.*?)'\n(.*?)```", GUIDE, re.DOTALL)
    assert len(examples) >= 3
    for flags, source, output in examples:
        result = command(*flags.split(), "--target-version", "3.13", "-c", source)
        assert result.stdout.strip() == output.strip()


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("a in b", "import operator\n\noperator.contains(b, a)"),
        ("f() in g()", "import operator\n\n_item = f()\noperator.contains(g(), _item)"),
        ("import operator\noperator.abs(-a)", "import operator\noperator.abs(operator.neg(a))"),
        ("operator = -a", "import _operator\n\noperator = _operator.neg(a)"),
        ("@cache\ndef f(): ...", "def f(): ...\nf = cache(f)"),
        ("import os.path", 'os = __import__("os.path")'),
        ("f'{a!r:>5}'", "format(repr(a), '>5')"),
        (
            "def f(format): return f'{a}'\nf'{b}'",
            "import builtins as _builtins\n\ndef f(format): return _builtins.format(a)\nformat(b)",
        ),
    ],
)
def test_what_plain_style_writes(source, output):
    assert plain(source) == output


def test_temporaries_are_deleted_only_in_a_file_that_can_tell():
    loop = "for item in items:\n    with item: pass\n"
    assert "del " not in plain(loop)
    assert "del _iterator" in plain("import weakref\n" + loop)


@pytest.mark.parametrize(
    ("source", "select", "why"),
    [
        ("def f(xs):\n for x in xs: print(locals())", "for", "temporaries would show"),
        ("a = 60 * 60\nprint(a is b)", "binary", "one object"),
        ("@d\nclass A: pass\nglobals()", "decorator", "before it is decorated"),
        ("import builtins\nbuiltins.__import__ = f", "import", "other arguments"),
        ("try: pass\nexcept* E: raise", "except-star", "raised again"),
        ("async def f(): yield", "await", "asynchronous generator"),
        ("@coroutine\ndef f(): yield from g()", "await", "given a coroutine"),
        ("class A: x = locals()", "class", "its own frame"),
        ("def f(x):\n class A: x = x", "class", "variable around it"),
        ("class A[T]: pass", "class", "type parameters"),
        ("while a:\n try: f()\n finally: break", "break", "meets a `finally`"),
        ("def f(x):\n def g():\n  global x\n  x = 1", "global", "change its meaning"),
    ],
)
def test_what_would_change_is_left_with_a_warning(source, select, why):
    with pytest.warns(unsugar.RewriteWarning, match=why):
        assert plain(source, select=select, target_version="3.13") == source


def test_nesting_past_the_limit_keeps_its_ifs():
    source = "".join(f"{' ' * depth}if True:\n" for depth in range(30)) + " " * 30 + "print(1)"
    with pytest.warns(unsugar.RewriteWarning, match="nest deeper"):
        assert python("-S", "-c", plain(source, select="minimal")).stdout == "1\n"


def test_the_style_is_a_flag_and_a_setting(project):
    project({"pyproject.toml": '[tool.unsugar]\nstyle = "plain"\n'})
    assert "operator.neg(a)" in command("rewrite", "-c", "-a").stdout
    assert "_op.neg(a)" in command("rewrite", "--style", "exact", "-c", "-a").stdout
    refused = command("rewrite", "--runtime", "mine", "-c", "-a")
    assert (refused.returncode, "--style exact" in refused.stderr) == (2, True)
    project({"pyproject.toml": '[tool.unsugar]\nstyle = "simple"\n'})
    assert 'expected "exact" or "plain"' in command("rewrite", "-c", "-a").stderr


@pytest.mark.parametrize("options", [{"style": "simple"}, {"style": "plain", "runtime": "mine"}])
def test_the_function_refuses(options):
    with pytest.raises(ValueError, match="plain"):
        unsugar.rewrite("-a", **options)


@pytest.mark.parametrize("how", [["run"], ["explain", "--output", "report"]])
def test_minimal_rules_can_be_run_and_explained(how, tmp_path):
    path = ROOT / "tests" / "rules" / "teaching" / "classes.py"
    result = command(*how, "--extend-select", "minimal", path, cwd=tmp_path)
    assert ending(result) == expected(path)


def test_minimal_rules_apply_to_a_decorated_function():
    @unsugar.unravel(extend_select="minimal")
    def first_odd(numbers):
        class Found(Exception):
            pass

        for number in numbers:
            if number % 2:
                return number, Found.__name__, None

    assert first_odd([2, 3, 5]) == (3, "Found", None)
