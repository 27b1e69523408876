"""Standalone output: without unsugar, on older and other Pythons, and the target's warnings."""

import dis
import os
import re
import shutil
import subprocess
import sys
import types
import warnings

import pytest
import unsugar
from conftest import CASES, ROOT, behaviour, case_id, cases, command, python, write

PORTABLE = ROOT / "tests" / "portable"
MATCH_CASES = sorted((CASES / "statements").glob("match_*.py"))

# How other versions than 3.13 word this error.
NOT_A_CLASS = "called match pattern must be a type|class pattern must refer to a class"

# No site-packages and no PYTHONPATH, so no unsugar.
BARE = {"env": {"PYTHONPATH": ""}}


def standalone(path, folder, *flags):
    result = command("rewrite", "--standalone", *flags, path)
    assert result.returncode == 0, result.stderr
    output = folder / "standalone.py"
    output.write_text(result.stdout, encoding="utf-8")
    return output


def back_ported(path, folder):
    return standalone(path, folder, "--select", "match", "--target-version", "3.8")


def output_of(interpreter, path):
    """What the program prints on an interpreter that may be missing."""
    found = shutil.which(interpreter)
    if found is None or subprocess.run([found, "-c", "1"], capture_output=True).returncode:
        pytest.skip(f"{interpreter} is not installed")
    result = subprocess.run([found, path], capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_the_bare_environment_has_no_unsugar(tmp_path):
    result = python("-S", "-c", "import unsugar", cwd=tmp_path, **BARE)
    assert "No module named 'unsugar'" in result.stderr


@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")
@pytest.mark.parametrize(
    "path", cases("membership", "expressions", "statements", "reported"), ids=case_id
)
def test_cases_agree_with_cpython_without_unsugar(path, tmp_path):
    output = tmp_path / path.name
    output.write_bytes(unsugar.rewrite(path.read_text("utf-8"), standalone=True).encode())
    assert behaviour(python("-S", output, **BARE)) == behaviour(python("-S", path, **BARE))


@pytest.mark.parametrize("interpreter", [os.environ.get("UNSUGAR_PYTHON38", "python3.8"), "pypy3"])
@pytest.mark.parametrize("path", MATCH_CASES + sorted(PORTABLE.glob("*.py")), ids=case_id)
def test_match_runs_on_pythons_that_lack_it(path, interpreter, tmp_path):
    # These are not about `match`: older types have no `|`, and PyPy has other iterators.
    source = path.read_text("utf-8").replace("int | str", "None").replace("iter([1])", "zip([1])")
    original = write(tmp_path, {"original.py": source}) / "original.py"
    expected = re.sub(NOT_A_CLASS, "called match pattern must be a class", python(original).stdout)
    assert output_of(interpreter, back_ported(original, tmp_path)) == expected


def test_match_runs_on_micropython(tmp_path):
    path = PORTABLE / "interpreter.py"
    assert output_of("micropython", back_ported(path, tmp_path)) == python(path).stdout


def test_match_compiles_with_cython(tmp_path):
    pytest.importorskip("Cython")
    pytest.importorskip("setuptools")
    if shutil.which("cc") is None:
        pytest.skip("there is no C compiler")
    path = PORTABLE / "interpreter.py"
    source = back_ported(path, tmp_path)
    build = "-m", "Cython.Build.Cythonize", "-3", "--inplace", source.name
    built = python(*build, cwd=tmp_path, env={"CFLAGS": "-O0"})
    assert built.returncode == 0, built.stderr
    source.unlink()
    compiled = python("-S", "-c", "import standalone", cwd=tmp_path, **BARE)
    assert behaviour(compiled) == behaviour(python(path))


def code_objects(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from code_objects(constant)


@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning", "ignore::SyntaxWarning")
def test_the_prelude_reads_no_global_or_builtin():
    for path in cases("expressions", "statements"):
        source = unsugar.rewrite(path.read_text("utf-8"), standalone=True, runtime="os")
        prelude = next(c for c in code_objects(compile(source, "", "exec")) if c.co_name == "_op")
        read = {
            instruction.argval
            for code in code_objects(prelude)
            for instruction in dis.get_instructions(code)
            if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME")
        }
        assert read <= {"__name__"}, path


def test_the_prelude_survives_patching_and_leaves_one_name(project):
    source = """
import sys
before = set(sys.modules), set(globals())
PRELUDE
print(set(sys.modules) - before[0] - {"_operator"}, set(globals()) - before[1] - {"before"})
import builtins, operator, _operator
operator.add = _operator.add = builtins.iter = builtins.len = builtins.next = sys.exc_info = None
type = isinstance = tuple = None
for a, *b in ["xyz"]:
    match b:
        case [c, str(d)]:
            print(a + c + d)
"""
    head, body = source.split("PRELUDE")
    rewritten = unsugar.rewrite(body, standalone=True)
    project({"program.py": head + rewritten})
    assert behaviour(python("-S", "program.py", **BARE)) == ("set() {'_op'}\nxyz\n", 0)


@pytest.mark.parametrize(
    ("method", "statement", "caller"),
    [
        ("__add__", "x + 1", "<module>"),
        ("__getitem__", "x[0]", "<module>"),
        ("__iter__", "for y in x: pass", "<module>"),
        ("__contains__", "1 in x", "contains"),
        ("__setitem__", "x[0] = 1", "setitem"),
        ("__iter__", "a, b = x", "_take"),
    ],
)
def test_only_a_helper_in_python_adds_a_frame(method, statement, caller):
    def fail(*args):
        raise LookupError(sys._getframe(1).f_code.co_name)

    with pytest.raises(LookupError, match=f"^{caller}$") as caught:
        exec(unsugar.rewrite(statement, standalone=True), {"x": type("X", (), {method: fail})()})
    assert caught.traceback[-2].name == caller


@pytest.mark.skipif(sys.version_info < (3, 11), reason="needs except*")
def test_a_later_star_clause_sees_the_original_exception():
    source = """
import sys
try:
    raise ExceptionGroup("", [KeyError(), OSError()])
except* KeyError:
    pass
except* (seen := len(sys.exception().exceptions)) and OSError:
    pass
"""
    original, rewritten = {}, {}
    exec(source, original)
    exec(unsugar.rewrite(source, standalone=True), rewritten)
    assert (original["seen"], rewritten["seen"]) == (1, 2)


def test_the_page_shows_the_real_prelude():
    page = (ROOT / "docs" / "standalone.md").read_text("utf-8")
    assert unsugar.rewrite("print(f() not in g())", select="membership", standalone=True) in page


def warnings_for(source, target, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        unsugar.rewrite(source, target_version=target, standalone=True, **options)
    return [(warning.lineno, str(warning.message)) for warning in caught]


@pytest.mark.parametrize(
    ("source", "target", "rule"),
    [
        ("match x:\n case 1: pass", "3.9", "match"),
        ("with (a as b, c as d): pass", "3.8", "with"),
        ("@a[0].b\ndef f(): pass", "3.8", "decorator"),
        ("{y := 1}", "3.8", "walrus"),
        ("for x in *a, b: pass", "3.8", "display"),
        ("a[*b]", "3.10", "display"),
        ('f"{a["k"]}"', "3.11", "fstring"),
        ("try: pass\nexcept A, B: pass", "3.13", "display"),
        ("[*a for a in b]", "3.14", "comprehension"),
    ],
)
def test_syntax_that_the_target_lacks_names_the_rule_that_removes_it(source, target, rule):
    source = "x in y\n" + source
    [(line, message)] = warnings_for(source, target, select=["membership"])
    assert line == (3 if "except" in source else 2)
    assert f"Python {target}" in message and f"the `{rule}` rule removes it" in message
    assert warnings_for(source, target, select=["membership", rule]) == []
    assert warnings_for(source, "3.15", select=["membership"]) == []


@pytest.mark.parametrize(
    ("source", "target", "complaint"),
    [
        ("def f[T](): pass", "3.11", "type parameter lists"),
        ("type A = int", "3.11", "`type` alias"),
        ("try: pass\nexcept* A: pass", "3.10", "the `exceptiongroup` package"),
        ("def f():\n locals()\n import a", "3.12", "which locals this import passes"),
        ("t'{a}'", "3.13", "`string.templatelib`"),
    ],
)
def test_what_no_rule_removes_is_reported(source, target, complaint):
    [(_, message)] = warnings_for(source, target)
    assert complaint in message and "rule removes" not in message


def test_a_second_prelude_in_the_same_globals_leaves_earlier_code_working():
    first = """
def steps(items):
    with memoryview(b"") as view:
        for item in items:
            yield item in [1]
        else:
            yield "done"
globals = None
running = steps([1, 2])
seen = [next(running)]
"""
    second = "for n in [1]:\n    with memoryview(b''):\n        seen += [-n, *running, *steps([1])]"
    plain, ours = {}, {}
    exec(f"{first}\n{second}", plain)
    exec(unsugar.rewrite(first, standalone=True), ours)
    exec(unsugar.rewrite(second, standalone=True), ours)
    assert ours["seen"] == plain["seen"]
