"""`unsugar.install`. Each scenario runs in an interpreter of its own."""

import json
import os
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import command, listing, python

SHOP = '''
    """Stock."""
    ITEMS = ["tea"]

    def has(item):
        for _ in range(1):
            if item in ITEMS:
                return True
        return -1 in item
'''
CALLS = "import shop; print(*sorted({'contains', 'neg', 'iter'} & set(shop.has.__code__.co_names)))"


@pytest.fixture(autouse=True)
def ordinary_caching(monkeypatch):
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX"):
        monkeypatch.delenv(name, raising=False)


def run(code, *flags, **options):
    result = python(*flags, "-c", "import unsugar\n" + textwrap.dedent(code), **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.strip()


def calls(arguments="", **options):
    """Which of the runtime's functions `shop.has` calls, when imported through a hook."""
    return run(f"unsugar.install('shop', {arguments}); {CALLS}", **options)


def caches():
    return {path.name: path.stat().st_ino for path in Path("__pycache__").iterdir()}


def test_it_can_be_undone(project):
    project({f"shop/{name}.py": "1 in [1]" for name in ("early", "during", "after")})
    code = """
        import importlib.machinery, shop.early
        with unsugar.install("shop") as hook:
            import shop.during
        hook.uninstall()
        import shop.after
        print([hasattr(module, "_op") for module in (shop.early, shop.during, shop.after)])
        print(hook.modules, "get_code" in vars(importlib.machinery.SourceFileLoader))
    """
    assert run(code).splitlines() == [
        "[False, True, False]",
        "{'shop.early': 'too early', 'shop.during': 'rewritten'} False",
    ]


def test_the_latest_hook_that_includes_a_module_wins(project):
    project({"shop.py": SHOP})
    hooks = "unsugar.install('shop'); last = unsugar.install('shop', select='membership')"
    assert run(f"{hooks}; unsugar.install('other'); {CALLS}") == "contains"
    assert "iter" in run(f"{hooks}; last.uninstall(); {CALLS}")


def test_a_namespace_package_in_two_places(project):
    project({"one/space/a.py": "1 in [1]", "two/space/b.py": "1 in [1]"})
    code = """
        import sys
        sys.path += ["one", "two"]
        hook = unsugar.install({})
        import space.a, space.b
        print(*hook.modules)
    """
    assert run(code.format("'space'")) == "space.a space.b"
    assert run(code.format("['./two']")) == "space.b"
    assert run(code.format("__import__('pathlib').Path('one')")) == "space.a"


@pytest.mark.parametrize(
    "method", ["spawn"] if sys.platform == "win32" else ["spawn", "forkserver"]
)
def test_children_get_the_hook_while_it_is_installed(project, method):
    main = f"""
        import multiprocessing, unsugar

        def child():
            {CALLS}

        def start():
            process = multiprocessing.get_context({method!r}).Process(target=child)
            process.start()
            process.join()

        if __name__ == "__main__":
            with unsugar.install("shop", select="membership"):
                start()
            start()
    """
    project({"shop.py": SHOP, "main.py": main})
    result = python("main.py")
    # A fork server outlives the hook that it was started with.
    later = "contains" if method == "forkserver" else ""
    assert (result.stdout, result.stderr) == (f"contains\n{later}\n", "")


def test_plain_and_rewritten_bytecode_never_meet(project):
    project({"shop.py": SHOP})
    for _ in range(2):
        assert calls("select='membership'") == "contains"
        assert run(CALLS) == ""
        assert calls("select='for'") == "iter"
    assert len(caches()) == 3


def test_the_cache_is_used_until_the_source_changes(project):
    project({"shop.py": SHOP})
    calls()
    cold = caches()
    assert "contains" in calls() and caches() == cold
    # With the same size and time, which would deceive Python's own cache.
    before = os.stat("shop.py")
    project({"shop.py": SHOP.replace("item in", "item is").replace("-1 in", "-1 is")})
    os.utime("shop.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "contains" not in run(f"unsugar.install('shop'); {CALLS}", "-Wignore")


def test_the_cache_depends_on_the_runtime_and_on_optimisation(project):
    project({"a.py": "print(1 in [], __debug__)", "mine.py": "def contains(container, item): pass"})
    assert run("unsugar.install('a'); import a") == "False True"
    assert run("unsugar.install('a', runtime='mine'); import a") == "None True"
    assert run("unsugar.install('a'); import a", "-O") == "False False"


def test_the_cache_depends_on_the_version(project):
    project({"shop.py": SHOP})
    calls()
    [cache] = Path("__pycache__").iterdir()
    before = cache.read_bytes()
    run(f"import unsugar._native as n; n.__version__ = '9'; unsugar.install('shop'); {CALLS}")
    assert cache.read_bytes() != before


@pytest.mark.parametrize("length", [0, 16, 40])
def test_a_truncated_cache_is_replaced(project, length):
    project({"shop.py": SHOP})
    expected = calls()
    [cache] = Path("__pycache__").iterdir()
    os.truncate(cache, length)
    assert calls() == expected and cache.stat().st_size > length


def test_a_moved_package_knows_its_new_place(project):
    project({"old/shop.py": SHOP})
    calls(cwd="old")
    os.rename("old", "new")
    code = "unsugar.install('shop'); import shop; print(shop.has.__code__.co_filename)"
    assert Path(run(code, cwd="new")).parent.name == "new"


def test_concurrent_runs_share_one_cache(project):
    project({"shop.py": SHOP})
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(calls, ["select='membership'"] * 6)) == {"contains"}
    assert len(caches()) == 1


def test_nothing_is_written_where_that_is_not_allowed(project, unprivileged):
    root = project({"shop.py": SHOP})
    run(f"unsugar.install('shop'); {CALLS}", "-B")
    root.chmod(0o555)
    assert calls("select='membership'", under=unprivileged) == "contains"
    root.chmod(0o755)
    assert listing(root) == ["shop.py"]


def test_inspect_sees_the_original(project):
    decorated = "import functools\n\n@functools.cache\n@functools.cache\ndef f(a):\n    return -a\n"
    project({"shop.py": textwrap.dedent(SHOP) + decorated + "class A:\n    b = -f(1)\n"})
    code = "import inspect, shop; print([inspect.getsource(x) for x in (shop.has, shop.f, shop.A)])"
    assert run(f"unsugar.install('shop'); {code}") == run(code)


def test_pdb_steps_through_the_original(project):
    project({"shop.py": SHOP})
    code = "import pdb, shop; pdb.runcall(shop.has, 'tea')"

    def stops(code):
        lines = run(code, input="next\nnext\nnext\ncontinue\n").splitlines()
        return list(dict.fromkeys(line for line in lines if line.startswith("-> ")))

    assert stops(f"unsugar.install('shop'); {code}") == stops(code)
    assert "-> if item in ITEMS:" in stops(code)


@pytest.mark.parametrize("select", ["membership", "expressions,statements"])
def test_coverage_measures_the_original(project, select):
    pytest.importorskip("coverage")

    def measured(first_line):
        project({"shop.py": SHOP, "main.py": f"{first_line}\nimport shop\nshop.has('tea')"})
        assert python("-m", "coverage", "run", "--include=shop.py", "main.py").stderr == ""
        report = json.loads(python("-m", "coverage", "json", "-o", "-").stdout)["files"]["shop.py"]
        return report["missing_lines"]

    assert measured(f"import unsugar; unsugar.install('shop', select={select!r})") == [8]
    assert measured("") == [8]


def test_run_and_install_share_the_cache(project):
    project({"shop.py": SHOP})
    expected = calls()
    before = caches()
    assert command("run", "--include=shop", "-c", CALLS).stdout.strip() == expected
    assert caches() == before


def test_a_loader_may_be_given_a_path_object(project):
    project({"shop.py": SHOP})
    code = """
        import importlib.machinery, pathlib
        unsugar.install(".")
        loader = importlib.machinery.SourceFileLoader("shop", pathlib.Path("shop.py"))
        for _ in "compiled", "cached":
            print(loader.get_code("shop").co_filename, "_op" in loader.get_code("shop").co_names)
    """
    assert run(code) == "shop.py True\nshop.py True"


@pytest.mark.parametrize("owner", ["SourceFileLoader", "SourceFileLoader.__mro__[2]"])
@pytest.mark.parametrize(
    "patch, outcome",
    [
        ("original(self, jam(data), path, *rest)", "rewritten"),
        ("original(self, ast.parse(jam(data)), path, *rest)", "refused"),
        ("compile(jam(data), path, 'exec')", "refused"),
    ],
)
def test_a_patched_source_to_code_has_its_say(project, owner, patch, outcome):
    project({"shop.py": SHOP})
    calls()  # What this caches must not be used.
    code = f"""
        import ast, warnings
        from importlib.machinery import SourceFileLoader
        original, jam = SourceFileLoader.source_to_code, lambda data: data.replace(b"tea", b"jam")
        {owner}.source_to_code = lambda self, data, path, *rest: {patch}
        with unsugar.install("shop") as hook, warnings.catch_warnings(record=True) as caught:
            import shop
        print(shop.ITEMS, hook.modules["shop"], hasattr(shop, "_op"), len(caught))
    """
    rewritten = outcome == "rewritten"
    assert run(code) == f"['jam'] {outcome} {rewritten} {int(not rewritten)}"
