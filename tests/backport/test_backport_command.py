"""`unsugar backport` on files and trees, and its output on small targets."""

import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, behaviour, command, listing, python
from targets import output

NEW, OLD = "try: pass\nexcept A, B: pass\n", "try: pass\nexcept (A, B): pass\n"
MATCH = "def f(x):\n    match x:\n        case [a, {'k': b, **rest}]: return a, b, rest\n"


def backport(*arguments, target="3.9", **options):
    return command("backport", "--target-version", target, *arguments, **options)


def test_text_a_file_and_standard_input_are_printed(project):
    project({"a.py": NEW})
    for result in backport("a.py"), backport("-c", NEW), backport("-", input=NEW):
        assert behaviour(result) == (OLD, 0)


def test_check_and_diff_say_whether_anything_would_change(project):
    project({"src/new.py": NEW, "src/old.py": OLD, "src/stub.pyi": "type A = int\n"})
    named = "would back-port src/new.py\nwould back-port src/stub.pyi\n"
    assert behaviour(backport("--check", "src")) == (named, 1)
    assert behaviour(backport("--check", "src", target="3.14")) == ("", 0)
    diff = backport("--diff", "src/new.py")
    assert diff.returncode == 1 and "+except (A, B): pass" in diff.stdout


def test_a_tree_is_mirrored_under_the_settings_of_its_project(project):
    settings = '[tool.unsugar]\ntarget-version = "3.9"\nexclude = ["vendor"]\n'
    files = {"src/a.py": NEW, "src/vendor/b.py": NEW, "src/c.ipynb": "{", "src/d.txt": NEW}
    project({"pyproject.toml": settings, **files})
    assert behaviour(command("backport", "src", "--out", "out")) == ("", 0)
    contents = {name: Path("out", name).read_text() for name in listing("out")}
    assert contents == {"a.py": OLD, "vendor/b.py": NEW, "c.ipynb": "{", "d.txt": NEW}


def test_a_warning_does_not_fail_and_output_that_would_not_compile_does(project):
    project({"a.py": "import tomllib\n", "b.py": "pass\nfrom .__future__ import c\n"})
    warned, failed = backport("a.py"), backport("b.py")
    assert warned.returncode == 0 and warned.stderr.startswith("a.py:1:8: warning: `tomllib`")
    assert behaviour(failed) == ("", 2)
    assert failed.stderr.startswith("b.py:2:1: error: cannot be back-ported")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("a.py", "name the oldest Python with --target-version"),
        ("--target-version 3.7 a.py", "from 3.8 to 3.15"),
        ("--target-version 3.9 shop", "need --out DIR"),
        ("--target-version 3.9 a.whl", "a wheel needs --out DIR"),
        ("--target-version 3.9 a.whl a.py --out out", "not both"),
        ("--target-version 3.9 a.ipynb", "notebooks are not back-ported"),
        ("--target-version 3.9 a.py --helpers h", "--helpers needs --out"),
        ("--target-version 3.9 a.py --helpers a --out out", "would take the place of this"),
        ("--target-version 3.9 shop --helpers h --out out", "as `shop._helpers` is"),
        ("--target-version 3.9 a.py --helpers ../h --out out", "the name of a module"),
    ],
)
def test_bad_usage_is_refused_and_writes_nothing(project, arguments, complaint):
    project({"a.py": NEW, "shop/__init__.py": NEW})
    result = command("backport", *arguments.split())
    assert result.returncode == 2 and complaint in result.stderr
    assert not Path("out").exists()


def test_helpers_are_written_once_and_a_later_run_keeps_them(project):
    project({"shop/__init__.py": MATCH, "shop/more.py": MATCH, "src/later.py": "A = int | None\n"})
    backport("shop", "--out", "out/shop", "--helpers", "shop._helpers")
    assert listing("out") == ["shop/__init__.py", "shop/_helpers.py", "shop/more.py"]
    assert Path("out/shop/more.py").read_text().startswith("import shop._helpers as _op\n\ndef f")
    backport("src", "--out", "out", "--helpers", "shop._helpers")
    use = "import later, shop.more; print(shop.more.f([1, {'k': 2}]), later.A)"
    assert output("3.9", "-c", use, cwd="out", bare=True) == "(1, 2, {}) int | None\n"


def micropython(*arguments):
    found = shutil.which("micropython") or pytest.skip("micropython is not installed")
    result = subprocess.run([found, *map(str, arguments)], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def test_every_helper_parses_on_micropython():
    files = list((ROOT / "crates/unsugar/src/standalone/runtime").rglob("*.py"))
    check = "import sys\nfor n in sys.argv[1:]: print(bool(compile(open(n).read(), n, 'exec')))"
    assert micropython("-c", check, *files).split() == ["True"] * len(files)


def test_shared_helpers_run_on_micropython(project):
    typed = "def g(x: list[int] | None): return f'{x!r }'\nprint(f([1, {'k': 2, 'z': 3}]), g(1))\n"
    project({"src/main.py": MATCH + typed})
    backport("src", "--out", "out", "--helpers", "helpers", target="3.8")
    assert micropython("out/main.py") == "(1, 2, {'z': 3}) 1\n"


def test_type_parameters_compile_with_cython(project):
    pytest.importorskip("Cython")
    pytest.importorskip("setuptools")
    if shutil.which("cc") is None:
        pytest.skip("there is no C compiler")
    source = """
        type Pair[T] = tuple[T, T]
        class Box[T: int]:
            def first[U](self, pair: Pair[U]) -> U:
                match pair:
                    case [one, _]:
                        return one
        print(Box[int]().first((1, 2)), Box.__type_params__[0].__bound__, Pair.__module__)
    """
    project({"src/program.py": source})
    backport("src", "--out", "out", "--helpers", "helpers", target="3.11")
    build = "-m", "Cython.Build.Cythonize", "-3", "--inplace", "program.py"
    built = python(*build, cwd="out", env={"CFLAGS": "-O0"})
    assert built.returncode == 0, built.stderr
    Path("out/program.py").unlink()
    assert behaviour(python("-c", "import program", cwd="out")) == ("1 <class 'int'> program\n", 0)
