"""Long and deep programs still compile, and give the same answers."""

import contextlib
import io
import textwrap
import warnings

import pytest
import unsugar


def repeated(template, count, between):
    return between.join(template.format(n) for n in range(count))


def nested(header, count, body):
    return "".join(f"{' ' * n}{header}\n" for n in range(count)) + " " * count + body


PRELUDE = "def v(n):\n    return n\nx = 499\n"
FLAT = {
    "sum": f"print({repeated('v({})', 2000, ' + ')})",
    "or": f"print({repeated('x == {}', 2000, ' or ')})",
    "and": f"if {repeated('v({} + 1)', 2000, ' and ')}: print('all')",
    "chain": f"print({repeated('v({})', 2000, ' < ')})",
    "elif": "if x < 0: pass\n" + repeated("elif x == {0}: print({0})", 500, "\n"),
    "elif with statements": "if x < 0: pass\n"
    + repeated("elif v(0) or x == {0}: print({0})", 500, "\n"),
    "conditional": f"print({repeated('{0} if x == {0} or v(0) else', 500, ' ')} -1)",
    "cases": "match [x]:\n" + repeated("    case [{0}]: print({0})", 2000, "\n"),
    "pattern": f"match list(range(300)):\n    case [{repeated('{}', 299, ', ')}, n]: print(n)",
    "alternatives": f"match x:\n    case {repeated('{}', 2000, ' | ')}: print('found')",
    "methods": "print('a'" + ".upper()" * 500 + ")",
    "brackets": "print(" + "v(" * 198 + "-x" + ")" * 199,
    "set": f"print(len({{{repeated('v({})', 2000, ', ')}}}))",
    "dict": f"print(len({{{repeated('v({0}): {0}', 2000, ', ')}}}))",
    "decorators": "@v\n" * 300 + "def f(): pass\nprint(f.__name__)",
}
TOO_DEEP = {
    "loops": nested("for i in [1]:", 19, "print(i + 1)"),
    "indents": nested("if x and v(1):", 95, "print(-x)"),
    "clauses": f"print([x {repeated('for i{} in [1]', 30, ' ')}])",
    "operands": "print(" + "v(1) and (v(0) or (" * 60 + "x" + "))" * 60 + ")",
}


def printed(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {})
    return output.getvalue()


@pytest.mark.parametrize("select", [None, "membership,comparison", "match", "boolean", "logic"])
@pytest.mark.parametrize("name", FLAT)
def test_long_constructs_come_out_flat(name, select):
    source = PRELUDE + FLAT[name]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        output = unsugar.rewrite(source, select=select)
    assert printed(output) == printed(source) != ""


@pytest.mark.parametrize("name", TOO_DEEP)
def test_what_would_nest_too_deeply_is_left_with_a_warning(name):
    source = PRELUDE + TOO_DEEP[name]
    with pytest.warns(unsugar.RewriteWarning, match="nest deeper than CPython allows"):
        output = unsugar.rewrite(source)
    assert printed(output) == printed(source) != ""


@pytest.mark.filterwarnings("ignore::unsugar.RewriteWarning")
def test_a_statement_that_is_left_leaves_no_declarations():
    loops = textwrap.indent(nested("for i in x:", 19, "pass"), "  ")
    source = f"def f():\n class A(B):\n{loops}\n"
    assert unsugar.rewrite(source, select="for") == source
