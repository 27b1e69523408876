"""`unsugar run` behaves as `python` does."""

import signal
import sys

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
