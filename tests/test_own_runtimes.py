"""Runtimes of the user's own: the contract, loading, and the two examples."""

import inspect
import re
import sys
import types

import pytest
import unsugar
import unsugar.operator as model
from conftest import ROOT, behaviour, command, python

EXAMPLES = ROOT / "examples" / "runtimes"

both_runtimes = pytest.mark.parametrize("standalone", [False, True], ids=["native", "standalone"])


@pytest.fixture
def define(monkeypatch):
    """Makes the module `custom` from its source."""

    def define(source):
        module = types.ModuleType("custom")
        exec(source, vars(module))
        monkeypatch.setitem(sys.modules, "custom", module)
        return module

    return define


def run(source, **options):
    namespace = {}
    exec(unsugar.rewrite(source, runtime="custom", **options), namespace)
    return namespace


def documented_operations():
    table = (ROOT / "docs" / "runtime.md").read_text().split("## Helpers")[0]
    calls = [row.split(" | ")[-1] for row in table.splitlines() if row.startswith("| `")]
    return set(re.findall(r"`(\w+)[`(]", " ".join(calls)))


@both_runtimes
def test_results_need_not_be_bools(define, standalone):
    define(
        "def contains(container, item): return ('in', item, container)\n"
        "def not_(a): return ('not', a)\n"
        "def is_(a, b): return ('is', a, b)"
    )
    source = "a = len('x') not in str(2); b = a is None; c = len(a) + 1"
    results = run(source, standalone=standalone)
    assert results["a"] == ("not", ("in", 1, "2"))
    assert results["b"] == ("is", results["a"], None)
    assert results["c"] == 3


@both_runtimes
def test_lowerings_never_call_overrides(define, standalone):
    module = define("")
    for name in documented_operations() - {"iter"}:
        setattr(module, name, lambda *args, name=name, **keywords: pytest.fail(name))
    source = """
from contextlib import suppress
from os.path import sep
def program():
    for first, *rest in [[1, 2, 3], [4]]:
        match {"key": [first, rest]}:
            case {"key": [1 | None, [int(second), *_, _]], **others}:
                yield second, others
            case _:
                break
    else:
        yield "else"
    with suppress(KeyError):
        raise KeyError
    yield [x for x in (5, 6)]
result = list(program())
"""
    assert run(source, standalone=standalone)["result"] == [(2, {}), [5, 6]]


def test_exactly_the_documented_operations_can_be_overridden(define):
    module = define("")
    names = [name for name in vars(model) if not name.startswith("_")]
    vars(module).update(dict.fromkeys(names, lambda *args, **keywords: None))
    runtime = model.with_runtime("custom", logic=True)
    overridden = {name for name in names if getattr(runtime, name) is not getattr(model, name)}
    assert overridden == documented_operations()
    assert runtime.__contains__ is runtime.contains


def test_the_models_own_signatures_keep_the_contract(define):
    lines = [f"def {n}{inspect.signature(getattr(model, n))}: pass" for n in ["format", "setitem"]]
    define("from unsugar.operator import *\n" + "\n".join(lines))
    assert model.with_runtime("custom").contains is model.contains


def test_a_runtime_is_shared_until_its_module_changes(define):
    module = define("def neg(a): return 1")
    first = model.with_runtime("custom")
    assert model.with_runtime("custom") is first
    module.neg = lambda a: 2
    assert (first.neg(0), model.with_runtime("custom").neg(0), model.neg(3)) == (1, 2, -3)


@both_runtimes
@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("add = 1", "add(a, b, /), but it is not callable (int)"),
        ("def add(a): pass", "add(a, b, /), but it takes 1 of the 2 arguments"),
        ("def neg(a, b): pass", "neg(a, /), but it needs 2 arguments"),
        ("def neg(a, *, b): pass", "but it needs a keyword-only argument"),
        ("def format(value, spec, conversion): pass", "but it needs 3 arguments"),
        ("def contains(a, b): pass", "contains(container, item), but its parameters are named (a,"),
        ("def contains(item, container): pass", "its parameters are named (item, container)"),
        ("def contains(container, item, /): pass", "but its parameters are positional-only"),
        ("def setitem(*args): pass", "but it takes no keyword arguments"),
        ("from operator import contains", "but it takes no keyword arguments"),
        ("class C:\n def __call__(self, a): pass\nadd = C()", "it takes 1 of the 2 arguments"),
    ],
)
def test_a_broken_contract_is_an_error_at_load(define, standalone, source, complaint):
    define(source)
    with pytest.raises(TypeError, match=f"^runtime 'custom': .*{re.escape(complaint)}"):
        run("def unused(a): return ~a", standalone=standalone)


@pytest.mark.parametrize(
    "source",
    [
        "def contains(container, item, extra=None, *, more=None): return 7",
        "def contains(*args, **keywords): return 7",
        "class C:\n def method(self, container, item): return 7\ncontains = C().method",
        "class C:\n def __call__(self, container, item): return 7\ncontains = C()",
        "def __getattr__(name): return lambda *args, **keywords: 7",
        "import functools\ncontains = functools.partial(lambda x, container, item: x, 7)",
    ],
)
def test_any_callable_that_keeps_the_contract_will_do(define, source):
    define(source)
    results = run("a = str(1) in str(2); b = 1 in ()")
    assert results["a"] == results["b"] == 7


def test_a_missing_module_is_named():
    with pytest.raises(ModuleNotFoundError, match="no_such_runtime"):
        model.with_runtime("no_such_runtime")


@pytest.mark.parametrize("first", ["runtime", "program"])
def test_a_runtime_that_is_itself_rewritten_runs_on_the_model(project, first):
    project(
        {
            "app/__init__.py": "",
            "app/support.py": "def search(item, container): return item in container",
            "app/runtime.py": """
                from app.support import search
                def contains(container, item):
                    return [item in container, search(item, container)]
            """,
            "app/program.py": "print(1 in [1])",
        }
    )
    source = (
        "import unsugar; unsugar.install(['app'], runtime='app.runtime')\n"
        f"import app.{first}, app.program"
    )
    assert behaviour(python("-c", source)) == ("[True, True]\n", 0)


def test_the_query_builder_example():
    rules = "membership,not,identity"
    result = command("run", "--select", rules, "--runtime", "sql", "sql_demo.py", cwd=EXAMPLES)
    assert result.stdout.splitlines() == [
        "SELECT `name` FROM `planets` WHERE (`moons` IN (?, ?)) (1, 2)",
        "   ['Earth', 'Mars']",
        "SELECT `name` FROM `planets` WHERE (NOT (`moons` IN (?, ?))) (1, 2)",
        "   ['Mercury', 'Venus', 'Neptune']",
        "SELECT `name` FROM `planets` WHERE "
        "((NOT (`air` IS NULL)) AND (NOT (instr(`air`, ?) > 0))) ('carbon',)",
        "   ['Earth', 'Neptune']",
    ]
    assert command("run", "--runtime", "sql", "sql_demo.py", cwd=EXAMPLES).stdout == result.stdout
    assert "run with --runtime sql" in python("sql_demo.py", cwd=EXAMPLES).stderr


def test_the_query_builder_keeps_values_out_of_the_sql():
    source = """
import sqlite3, sql
connection = sqlite3.connect(":memory:")
connection.executescript("CREATE TABLE t (a); INSERT INTO t VALUES ('x'), ('{}')")
t = sql.Table("t")
for values in ["x') OR ('1' = '1"], ["{}"], []:
    print(sql.fetch(connection, sql.select(t.a, t, t.a in values)))
"""
    result = command("run", "--runtime", "sql", "-c", source, cwd=EXAMPLES)
    assert result.stdout == "[]\n['{}']\n[]\n"


def test_the_profiler_example():
    arguments = "--select", "membership", "--runtime", "scans", "scans_demo.py"
    result = command("run", *arguments, cwd=EXAMPLES)
    assert behaviour(result) == behaviour(python("scans_demo.py", cwd=EXAMPLES))
    report = (
        r".*scans_demo.py:11: 2895 scans of up to 1000 items, \d+ ms\n    if word not in unique:\n"
    )
    assert re.fullmatch(report, result.stderr)
