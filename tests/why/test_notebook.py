"""`%why` and `%%why`, in a real IPython kernel."""

import re

import pytest
from conftest import write
from kernel import notebook

GRID = "def grid(n):\n    return [[0] * n] * n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("kernel")


@pytest.fixture(scope="module")
def kernel(folder):
    yield from notebook(folder)


@pytest.fixture
def run(kernel):
    yield kernel
    kernel("%why off\n%reset -f")


def answer(shown):
    return " ".join(shown.display["text/plain"].split())


def cells_in(shown):
    return len(set(re.findall(r"In\[\d+\]", answer(shown))))


def test_a_cell_is_answered_through_the_functions_of_earlier_ones(run):
    run(GRID + "\nbefore = grid.__code__")
    shown = run("%%why\ng = grid(2)\ng[0][0] = 1\ng")
    assert shown.value["text/plain"] == "[[1, 0], [1, 0]]"
    assert re.search(r"same list.*`\[\[0\] \* n\] \* n` \(In\[\d+\]:2\)", answer(shown))
    assert run("g, grid.__code__ == before").value["text/plain"] == "([[1, 0], [1, 0]], True)"


def test_what_one_cell_defines_is_recorded_for_the_next(run):
    run("%%why\n" + GRID)
    assert "same list" in answer(run("%%why\ng = grid(2)\ng[0][0] = 1\ng"))


def test_a_function_that_was_given_a_meaning_keeps_it(run, folder):
    write(folder, {"always.py": "def contains(container, item): return 'always'"})
    run("import unsugar\n@unsugar.unravel(runtime='always')\ndef has(x): return x in []")
    assert run("%%why\nhas(1)").value["text/plain"] == "'always'"


def test_a_cell_that_raises_is_answered_and_still_raises(run):
    shown = run("%%why\nnames = ['b', 'a'].sort()\nnames[0]")
    assert shown.error["ename"] == "TypeError"
    assert "unsugar/_" not in "".join(shown.error["traceback"])
    assert "returns None" in answer(shown)


def test_an_expression_is_traced_across_cells(run):
    for cell in ("%why on", GRID, "g = grid(2)", "g[0][0] = '<b>'", "other = 5"):
        assert run(cell).error is None
    shown = run("%why g[1]")
    assert "same list" in answer(shown) and "other" not in answer(shown)
    assert cells_in(shown) >= 3 and shown.value is None
    assert "&lt;b&gt;" in shown.display["text/html"] and "<b>" not in shown.display["text/html"]


def test_alone_it_answers_for_the_cell_before(run, folder):
    write(folder, {"prices.py": "def cheapest(all):\n    return all.sort()"})
    run("%why on")
    run("import prices\nbest = prices.cheapest([2, 1])")
    assert run("best[0]").error["ename"] == "TypeError"
    for shown in run("%why"), run("%why"):
        assert "raised TypeError" in answer(shown) and "(prices.py:2)" in answer(shown)
    assert run("0.1 + 0.2 == 0.3").value["text/plain"] == "False"
    assert "nearly equal" in answer(run("%why"))


def test_with_nothing_recorded_it_says_how_to_begin(run):
    run("x = [1]")
    assert "%why on" in run("%why").stdout
    shown = run("%why x")
    assert "%why on" in shown.stdout and "gave [1]" in answer(shown)


CELLS = [
    "'text'",
    "x = 1\nx + 1",
    "x + 1;",
    "for i in range(2):\n    i",
    "import os",
    "(\n  x,\n  _,\n)",
    "import asyncio\nawait asyncio.sleep(0, 'slept')",
    "!echo shell",
    "%%capture kept\nprint('hidden')",
    "kept.stdout",
    "def f():\n    return 1 / 0\nf()",
    "return 1",
    "x = (",
    "print('out'); del x",
    "# nothing",
    "sorted(name for name in dir() if name[0] != '_')",
]


@pytest.mark.parametrize("interactivity", ["last_expr", "all"])
def test_recorded_cells_show_what_they_would_have(run, interactivity):
    def outcome(shown):
        return shown.stdout, shown.value, shown.error and shown.error["evalue"].partition(" (")[0]

    cells = [it for it in CELLS if interactivity != "all" or not it.startswith("for")]
    run(f"get_ipython().ast_node_interactivity = {interactivity!r}")
    plain = [outcome(run(cell)) for cell in cells]
    run("%reset -f\n%why on")
    assert [outcome(run(cell)) for cell in cells] == plain
    run("get_ipython().ast_node_interactivity = 'last_expr'")


def test_flags_and_a_trailing_semicolon(run):
    shown = run("%%why --line 2 --format json\na = 1 / 2\nb = a;")
    assert '"source":"a = 1 / 2"' in shown.display["text/plain"]
    assert run("%%why\n1 + 1;").value is None
    assert "holds no code" in run("%%why --line 9\n1").stderr
    assert "unrecognized arguments" in run("%why --bogus").stderr


def test_a_line_whose_run_was_dropped_is_not_said_never_to_have_run(run):
    loop = "for i in range(400_000):\n    if i == 200_000:\n        found = i"
    assert "assigned 200000" in answer(run("%%why --line 4\n" + loop))
    run("%why on")
    run(loop)
    assert "dropped to bound memory" in run("%why --line 3").stderr


@pytest.mark.parametrize("magic", ["%%why\n", "%%explain\n", ""])
def test_an_earlier_future_import_holds(tmp_path, magic):
    for run in notebook(tmp_path):
        run("%why on")
        run(magic + "from __future__ import annotations")
        shown = run(magic + "def f(x: Later[a + 1]): pass\nf.__annotations__")
        assert shown.value["text/plain"] == "{'x': 'Later[a + 1]'}"
