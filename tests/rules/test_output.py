"""What the output looks like. Whether it is right is for the cases and the property tests."""

import re
import textwrap

import pytest
import unsugar
from conftest import ROOT, command

BINDING = "import unsugar.operator as _op\n\n"


def rewritten(source, select=None):
    output = unsugar.rewrite(textwrap.dedent(source), select=select, target_version="3.13")
    return output.replace(BINDING, "", 1)


def in_function(statement, select=None):
    body = rewritten(f"def spam(a, b, c):\n    {statement}\n", select).split("\n", 1)[1]
    return textwrap.dedent(body).rstrip()


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("b in a", "_op.contains(a, b)"),
        ("b not in a", "_op.not_(_op.contains(a, b))"),
        ("b in f()", "_op.contains(f(), b)"),
        ("f() in g()", "_op.contains(item=f(), container=g())"),
        ("x = a + b * c", "x = _op.add(a, _op.mul(b, c))"),
        ("a.x = f()", '_op.setattr(a, "x", f())'),
        ("f().x = g()", '_op.setattr(value=g(), obj=f(), name="x")'),
        ("a[b] += c", "_op.setitem(a, b, _op.iadd(_op.getitem(a, b), c))"),
        ("x, y = 1, a", "x = 1\ny = a"),
        ("return(b)in a", "return _op.contains(a, b)"),
        ("x = 0x_FF + 1e3  # why", "x = _op.constant(_op.add(0x_FF, 1e3))  # why"),
        ("x = 1 + 2", "x = _op.add(1, 2)"),
        ("x = 1, (2, 3)", "x = _op.constant_tuple(1, _op.constant_tuple(2, 3))"),
        ("x = -a; y = 1", "x = _op.neg(a); y = 1"),
    ],
)
def test_a_temporary_appears_only_where_it_is_needed(statement, expected):
    assert in_function(statement) == expected


def test_a_chain_becomes_and():
    assert rewritten("'p' in 'python' == True", "chain") == "'p' in 'python' and 'python' == True"
    assert in_function("not a < b < c", "chain") == "not (a < b and b < c)"


def test_a_display_keeps_its_lines_and_comments():
    source = "x = {\n    'a': 1,  # one\n    'b': [2],\n}\n"
    expected = "x = _op.build_dict(\n    'a', 1,  # one\n    'b', _op.build_list(2),\n)\n"
    assert rewritten(source) == expected


def test_a_comment_in_replaced_text_moves_above_its_statement():
    assert rewritten("x = (1  # one\n     + 2)\n") == "# one\nx = (_op.add(1, 2))\n"


def test_the_runtime_is_bound_after_the_docstring_and_future_imports():
    head = '#!/bin/python\n"""Doc."""\nfrom __future__ import annotations\n'
    assert unsugar.rewrite(f"{head}-x\n") == f"{head}{BINDING}_op.neg(x)\n"


def test_generated_names_avoid_those_of_the_source():
    output = unsugar.rewrite("_op = _op1 = _or0 = 0\nprint(_op or 1)\n")
    assert "as _op2\n" in output
    assert "_or1 = _op\n" in output


def test_a_second_rewrite_reuses_the_binding():
    first = unsugar.rewrite("print(1 in x, -x)\n", select="membership")
    assert unsugar.rewrite(first) == f"{BINDING}print(_op.contains(x, 1), _op.neg(x))\n"


def test_a_file_without_sugar_is_untouched():
    source = "def f(a):  # c\r\n\treturn a; pass;\r\n\x0c\r\nf( 1 ,\\\r\n 2)"
    assert unsugar.rewrite(source) == source


def test_the_readme_shows_real_output():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    source, output = re.search(
        r"\$ unsugar rewrite -c '(.*?)'\n(.*?)```", readme, re.DOTALL
    ).groups()
    assert command("rewrite", "-c", source).stdout == output
    answer = re.search(r"command prints:\n\n```\n(.*?)```", readme, re.DOTALL)[1]
    assert command("why", "examples/cinema.py", cwd=ROOT).stdout == answer


def test_a_match_with_only_a_wildcard_becomes_its_body():
    assert in_function("match a:\n        case _:\n            return b", "match") == "return b"
