"""What the `logic` rule asks of a runtime, and when."""

import sys
import types

import pytest
import unsugar
from conftest import command, rule_names

RUNTIME = """
class Symbol(str):
    def __bool__(self):
        raise TypeError(f"no truth: {self}")

def is_symbolic(value): return isinstance(value, Symbol)
def logical_and(a, b): return 0 if b == f"~{a}" else Symbol(f"({a} & {b})")
def logical_or(a, b): return Symbol(f"({a} | {b})")
def where(test, a, b): return Symbol(f"({test} ? {a} : {b})")
def not_(a): return Symbol(f"~{a}") if is_symbolic(a) else not a
def lt(a, b): return Symbol(f"{a}<{b}") if is_symbolic(a) or is_symbolic(b) else a < b
"""
SELECTIONS = ["logic,not,comparison", "expressions,statements,logic"]


@pytest.fixture
def runtime(monkeypatch):
    module = types.ModuleType("symbols")
    exec(RUNTIME, vars(module))
    monkeypatch.setitem(sys.modules, "symbols", module)
    return module


def run(source, runtime, **options):
    namespace = {name: runtime.Symbol(name) for name in "pqr"}
    exec(unsugar.rewrite(source, runtime=runtime, **options), namespace)
    return namespace["result"]


@pytest.mark.parametrize("standalone", [False, True])
@pytest.mark.parametrize("select", SELECTIONS)
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("p and q or r", "((p & q) | r)"),
        ("p or q or r", "((p | q) | r)"),
        ("p and (q or r)", "(p & (q | r))"),
        ("1 and p", "p"),
        ("0 and never", "0"),
        ("p and 5", "(p & 5)"),
        ("p and 0 and never", "(p & 0)"),
        ("p or 1 or never", "(p | 1)"),
        ("p and not p and never", "0"),
        ("(p and (5 or never)) or r", "((p & 5) | r)"),
        ("1 < p < 3 < q", "((1<p & p<3) & 3<q)"),
        ("2 < 1 < never", "False"),
        ("1 if p else 2 if q else 3", "(p ? 1 : (q ? 2 : 3))"),
        ("1 if p else 2 if True else never", "(p ? 1 : 2)"),
        ("never if 0 else 2 if q else 3", "(q ? 2 : 3)"),
        ("1 if not (p or 1 < q < 3) else 2", "(~(p | (1<q & q<3)) ? 1 : 2)"),
        ("1 if (q if p else r) else 2", "((p ? q : r) ? 1 : 2)"),
        ("(p and (x := q), x)[1]", "q"),
        ("[each or q for each in (p, 0, 1)]", "['(p | q)', 'q', 1]"),
        ("(lambda x: x and q)(p)", "(p & q)"),
    ],
)
def test_symbolic_operands_reach_the_runtime(runtime, expression, expected, select, standalone):
    result = run(f"result = {expression}", runtime, select=select, standalone=standalone)
    assert f"{result}" == expected


@pytest.mark.parametrize("select", SELECTIONS)
@pytest.mark.parametrize(
    "statement",
    ["if p and q: pass", "while p and q: pass", "assert p and q", "[1 for _ in 'a' if p and q]"],
)
def test_a_statement_tests_the_joined_value(runtime, statement, select):
    with pytest.raises(TypeError, match=r"no truth: \(p & q\)"):
        run(statement, runtime, select=select)


def test_operands_stay_in_their_frame(runtime):
    source = """
class Base:
    def test(self): return q
class Child(Base):
    def test(self): return (p and super().test()) if r else (yield)
steps = Child().test()
next(steps)
try:
    steps.send("sent")
except StopIteration as stop:
    result = stop.value
"""
    assert run(source, runtime, select="logic") == "(r ? (p & q) : sent)"


@pytest.mark.parametrize("standalone", [False, True])
def test_what_the_runtime_leaves_out_is_as_in_python(runtime, standalone):
    del runtime.where
    with pytest.raises(TypeError, match="no truth: p"):
        run("result = 1 if p else 2", runtime, select="logic", standalone=standalone)


@pytest.mark.parametrize("standalone", [False, True])
def test_without_the_rule_its_names_are_ignored(runtime, standalone):
    runtime.where = "a clause"
    with pytest.raises(TypeError, match="no truth: p"):
        run("result = p and q", runtime, standalone=standalone)
    with pytest.raises(TypeError, match=r"where must be callable as where\(test, a, b, /\)"):
        run("result = p and q", runtime, extend_select="logic", standalone=standalone)


def test_unravel_loads_them_only_with_the_rule(runtime):
    def both(a, b):
        return a and b

    with_rule = unsugar.unravel(both, extend_select="logic", runtime=runtime)
    assert with_rule(runtime.Symbol("p"), 2) == "(p & 2)"
    runtime.where = "a clause"
    assert unsugar.unravel(both, select="logic", ignore="logic", runtime=runtime)(1, 2) == 2


def test_it_is_listed_but_not_a_default():
    assert "logic" in rule_names()
    assert "is_symbolic" not in unsugar.rewrite("a and b")
    assert "is_symbolic" in command("rewrite", "--extend-select=logic", "-c", "a and b").stdout
