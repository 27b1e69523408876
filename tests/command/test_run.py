"""`unsugar run` behaves as `python` does."""

import signal
import sys
import zipapp
import zipfile

import pytest
from conftest import behaviour, command, posix_only, python

# Says whether it was rewritten on standard error, which is all that may differ.
SURVEY = """\
import sys
print(sys.argv, sys.path, sys.orig_argv[1:], sys.flags, sys.warnoptions)
print(sys._getframe().f_back is None)
print(__name__, __doc__, __package__, globals().get("__file__"), __spec__ and __spec__.name)
print(sorted(set(globals()) - {"_op"}), type(__loader__), type(__builtins__))
print(sys.modules["__main__"].__dict__ is globals(), sys.excepthook, hasattr(sys, "last_value"))
print("rewritten" * ("_op" in globals()), end="", file=sys.stderr)
"""


@pytest.mark.parametrize("flags", [[], ["-OO", "-Wignore", "-X", "utf8"], ["-I"]], ids=" ".join)
@pytest.mark.parametrize(
    "program",
    [["app/tool.py"], ["-m", "app.tool"], ["-m", "app"], ["app"], ["-c", SURVEY], ["-"]],
    ids=lambda program: " ".join(program)[:11],
)
def test_the_program_sees_what_it_would_under_python(project, program, flags):
    if flags == ["-I"] and program[0] == "-m":
        pytest.skip("isolated, Python does not look in the current directory")
    project({"app/__init__.py": "", "app/__main__.py": SURVEY, "app/tool.py": SURVEY})
    arguments = *program, "--select", "-c", "--", "é", "--help"
    theirs = python(*flags, *arguments, input=SURVEY)
    ours = python(*flags, "-m", "unsugar", "run", *arguments, input=SURVEY)
    assert (theirs.returncode, theirs.stderr) == (0, "")
    assert (ours.stdout, ours.stderr) == (theirs.stdout, "rewritten")


ENDINGS = {
    "status": "raise SystemExit(1 + 2)",
    "message": "import sys\nsys.exit('no' + ' luck')",
    "traceback": "def f(a):\n    for b in [1]:\n        print('é', b + 1, b in a)\nf(2)",
    "chained": "try:\n    {}['a']\nexcept KeyError as e:\n    raise ValueError(1 + 1) from e",
    "assertion": "a = 1\nassert a > 2, 'small'",
    "interrupt": "1 in [1]\nraise KeyboardInterrupt",
    "own excepthook": "import sys\nsys.excepthook = lambda *e: print(e[2].tb_lineno)\n1 in 2",
    "at exit": "import atexit\natexit.register(lambda: print(1 in [1]))",
    "thread": "import threading\nthreading.Timer(0.05, lambda: print(1 in [1])).start()",
    "compiler warning": "a = 1\nprint(a is 1, '\\d')",
    "own warning": "import warnings\nfor a in [1, 2]:\n    warnings.warn('once')",
}


@pytest.mark.parametrize("name", ENDINGS)
def test_the_program_ends_as_it_would_under_python(project, name):
    project({"a.py": ENDINGS[name] + "\n"})
    # Before 3.13, which part of a failed assert CPython underlines varies by test and by release.
    env = {"PYTHONNODEBUGRANGES": "1"} if name == "assertion" and sys.version_info < (3, 13) else {}
    ours, theirs = command("run", "a.py", env=env), python("a.py", env=env)
    assert (behaviour(ours), ours.stderr) == (behaviour(theirs), theirs.stderr)


def test_standard_input_is_the_program_s():
    assert command("run", "-c", "print('a' in input())", input="bar\n").stdout == "True\n"


@posix_only
def test_a_signal_reaches_the_program():
    result = command("run", "-c", "import os; os.kill(os.getpid(), 15)")
    assert result.returncode == -signal.SIGTERM


def test_only_what_is_included_is_rewritten(project):
    modules = ["shop", "shop.cart", "shopping", "enum", "re", "argparse"]
    project(dict.fromkeys(["shop/__init__.py", "shop/cart.py", "shopping.py"], "1 in [1]"))
    code = f"import sys, {', '.join(modules)}\n"
    code += f"print(*[name for name in {modules} if hasattr(sys.modules[name], '_op')])"
    result = command("run", "--include=shop,enum", "--include=re", "-c", code)
    assert (result.stdout, result.stderr) == ("shop shop.cart enum re\n", "")


def test_a_module_that_cannot_be_included_is_reported():
    result = command("run", "--include=codecs", "-c", "pass")
    assert "codecs is not rewritten" in result.stderr


def test_the_program_s_modules_may_shadow_standard_ones(project):
    shadows = {f"{name}.py": "raise SystemExit('imported')" for name in ("ast", "enum", "operator")}
    project(
        {**shadows, "app/a.py": "print(1 in [1])", **{f"app/{k}": v for k, v in shadows.items()}}
    )
    result = python("-c", "from unsugar.__main__ import main; main()", "run", "app/a.py")
    assert behaviour(result) == ("True\n", 0), result.stderr


def test_a_runtime_beside_the_script_is_used(project):
    project(
        {
            "app/mine.py": "def contains(container, item): return 'mine'",
            "app/a.py": "print(1 in [])",
        }
    )
    assert command("run", "--runtime=mine", "app/a.py").stdout == "mine\n"


@pytest.mark.parametrize(
    "method", ["spawn"] if sys.platform == "win32" else ["spawn", "fork", "forkserver"]
)
@pytest.mark.parametrize("program", ["main.py", "-m main"])
def test_children_run_the_rewritten_program(project, program, method):
    main = """
        import multiprocessing, sys

        def work():
            import shop
            return "_op" in globals(), hasattr(shop, "_op")

        if __name__ == "__main__":
            with multiprocessing.get_context(sys.argv[1]).Pool(1) as pool:
                print(pool.apply(work))
    """
    project({"main.py": main, "shop.py": "1 in [1]"})
    result = command("run", "--include=shop", *program.split(), method)
    assert (result.stdout, result.stderr) == ("(True, True)\n", "")


@pytest.mark.parametrize("ending", ["pass", "raise SystemExit(3)", "raise ValueError"])
@pytest.mark.parametrize("program", [["program.py"], ["-m", "program"]], ids=["script", "module"])
def test_the_programs_globals_are_finalised_at_exit(project, program, ending):
    source = f"""
        class Noisy:
            def __del__(self):
                print("released", 1 in [1])

        noisy = Noisy()
        {ending}
    """
    project({"program.py": source})
    expected = python(*program)
    assert expected.stdout == "released True\n"
    assert behaviour(command("run", *program)) == behaviour(expected)


@pytest.mark.parametrize("ending", ["pass", "raise SystemExit(3)", "raise ValueError"])
def test_a_prompt_after_the_program_has_its_globals(project, ending):
    project({"program.py": f"found = 1 in [1]\n{ending}"})
    result = python("-i", "-m", "unsugar", "run", "program.py", input="found\n")
    assert behaviour(result) == ("True\n", 0), result.stderr


def assert_runs_alike(*program, flags=(), **options):
    """The same on both streams, and the same status. Returns CPython's result."""
    ours, theirs = command("run", *flags, *program, **options), python(*program, **options)
    assert (behaviour(ours), ours.stderr) == (behaviour(theirs), theirs.stderr)
    return theirs


@pytest.mark.parametrize("name", ["random", "numpy"])
@pytest.mark.parametrize("use", ["import NAME; NAME.missing", "from NAME import missing"])
@pytest.mark.parametrize("program", ["app/main.py", "app", "-m main", "-c import(main)"])
def test_a_file_that_shadows_a_module_is_blamed_as_python_blames_it(project, name, use, program):
    main = f"try:\n    import {name}\nexcept Exception as error:\n    print(error)"
    files = {"main.py": main, "__main__.py": main, f"{name}.py": use.replace("NAME", name)}
    root = project({f"app/{name}": text for name, text in files.items()})
    cwd = root / "app" if program.startswith("-") else root
    program = program.replace("import(main)", "__import__('main')").split()
    result = assert_runs_alike(*program, flags=["--include=."], cwd=cwd)
    assert "missing" in result.stdout
    if sys.version_info >= (3, 13) and use.startswith("import"):
        assert "consider renaming" in result.stdout


@posix_only
@pytest.mark.parametrize("ending", ["sys.exit('second')", "sys.excepthook = print_last; 1 / 0"])
@pytest.mark.parametrize("program", ["a.py", "-m a", "-c __import__('a')", "-"])
def test_buffered_output_comes_where_it_would(project, program, ending):
    source = "import os, sys\nprint_last = lambda *_: os.write(2, b'second')\nos.dup2(1, 2)\n"
    source += f"print('first')\n{ending}"
    project({"a.py": source})
    result = assert_runs_alike(*program.split(), input=source, env={"PYTHONUNBUFFERED": ""})
    assert "first" in result.stdout and "second" in result.stdout


@pytest.mark.parametrize("program", [["-ma"], ["-c__import__('a')"], ["a.py", "-ma"]])
def test_a_module_or_code_may_be_joined_to_its_switch(project, program):
    project({"a.py": "import sys; print(sys.argv[1:])"})
    result = assert_runs_alike(*program, "-x", "--help", "-cy", flags=["--ignore", "not"])
    assert "'-x', '--help', '-cy']" in result.stdout


@pytest.mark.parametrize(
    "code",
    ["  print(1 + 1)", "\n\tif 1:\n\t  print(repr('''\n\t a\n\t  \n\t'''))\n ", "  a = 1\n  a()"],
)
def test_indented_code_is_taken_where_python_takes_it(code):
    result = assert_runs_alike("-c", code)
    is_taken = sys.version_info >= (3, 14)
    assert ("IndentationError" not in result.stderr) == is_taken
    assert (command("rewrite", "-c", code).returncode == 0) == is_taken


@posix_only
def test_paths_and_arguments_in_an_ascii_locale(project):
    main = "import b, sys; print(ascii([sys.argv, sys.path[0], __file__, b.__file__]), 1 in [1])"
    project(
        {"é/ü.py": main, "é/b.py": "import sys; sys.stderr.write('_op' * ('_op' in globals()))"}
    )
    env = {"LC_ALL": "C", "PYTHONUTF8": "0"}
    ours = command("run", "--include=é/", "é/ü.py", "ß", env=env)
    assert (behaviour(ours), ours.stderr) == (behaviour(python("é/ü.py", "ß", env=env)), "_op")


@pytest.mark.parametrize("start", [b"", b"# coding: utf-8\n", b"\xef\xbb\xbf"])
@pytest.mark.parametrize("program", ["a.py", "-m a"])
def test_a_stray_byte_in_a_comment_is_rewritten_where_python_takes_it(project, program, start):
    project({"a.py": start + b"# caf\xe9\nprint(1 in [1], '_op' in globals())  # \xff\n"})
    ours, theirs = command("run", *program.split()), python(*program.split())
    assert (ours.stdout, ours.returncode) == (
        theirs.stdout.replace("False", "True"),
        theirs.returncode,
    )
    assert ours.stderr.splitlines()[-1:] == theirs.stderr.splitlines()[-1:]


def test_a_zipapp_and_the_packages_in_it_are_rewritten(project):
    says = "print(__name__, '_op' in globals(), 1 in [1])\n"
    main = f"import shop.cart, other\n{says}1 is 1\n[1][1]"
    names = "shop/__init__", "shop/cart", "other"
    project({"app/__main__.py": main, **{f"app/{name}.py": says for name in names}})
    zipapp.create_archive("app")
    ours, theirs = command("run", "--include=shop", "app.pyz"), python("app.pyz")
    assert (
        ours.stdout == "shop True True\nshop.cart True True\nother False True\n__main__ True True\n"
    )
    assert (ours.stderr, ours.returncode) == (theirs.stderr, 1)


def test_a_zipapp_without_source_is_reported(project):
    project({"__main__.py": "print(1 in [1])"})
    with zipfile.PyZipFile("app.pyz", "w") as archive:
        archive.writepy("__main__.py")
    result = command("run", "app.pyz")
    assert result.stdout == "True\n" and "holds only its bytecode" in result.stderr


@pytest.mark.parametrize("program", ["a.py", "-m a"])
def test_coverage_sees_a_program_that_it_runs_through_the_command(project, program):
    pytest.importorskip("coverage")
    project({"a.py": "print('_op' in globals())\nif 1 in []:\n    print()\nraise SystemExit(3)"})
    reports = []
    for through in ([], ["-m", "unsugar", "run"]):
        result = python("-m", "coverage", "run", "--include=a.py", *through, *program.split())
        assert (behaviour(result), result.stderr) == ((f"{bool(through)}\n", 3), "")
        reports.append(python("-m", "coverage", "report", "-m").stdout)
    assert reports[0] == reports[1] and "75%" in reports[0]
