"""`%%unsugar` and `%%explain`, in a real IPython kernel."""

import pytest
from kernel import notebook


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    yield from notebook(tmp_path_factory.mktemp("kernel"))


def test_unsugar_shows_the_rewrite_and_runs_nothing(run):
    shown = run("%%unsugar --select membership\nprint(1 in [2 + 3])")
    assert "contains(" in shown.stdout
    assert "2 + 3" in shown.stdout
    assert "False" not in shown.stdout


def test_unsugar_takes_a_style(run):
    assert "operator.contains(b, a)" in run("%%unsugar --style plain\na in b").stdout


def test_explain_works_on_the_notebooks_objects(run):
    run("class Bag:\n    def __contains__(self, item): return item\nbag = Bag()")
    shown = run("%%explain\nfound = '<b>' in bag\nprint('ran')\nfound")
    assert (shown.stdout, shown.value["text/plain"]) == ("ran\n", "True")
    assert "Bag.__contains__(<Bag #1>, '<b>') → '<b>'  (In[" in shown.display["text/plain"]
    assert "&lt;b&gt;" in shown.display["text/html"]
    assert "<b>" not in shown.display["text/html"]
    assert run("found").value["text/plain"] == "True"


def test_what_a_cell_defines_works_afterwards(run):
    run("_op = 'mine'")
    run("%%explain\ndef has(x): return x in [1]\nfor n in range(2): has(n)")
    assert run("has(1), _op").value["text/plain"] == "(True, 'mine')"
    assert "unsugar" not in run("%who").stdout


def test_a_cell_that_raises_is_explained_and_still_raises(run):
    shown = run("%%explain\nt = ([],)\nt[0] += [1]")
    assert shown.error["ename"] == "TypeError"
    assert "unsugar/_" not in "".join(shown.error["traceback"])
    assert "__iadd__ had already done its work" in shown.display["text/plain"]


def test_the_line_magics_take_python_as_written(run):
    run("x = 1")
    assert "x in {x}  →  True" in run("%explain x in {x}").display["text/plain"]
    assert "build_set(x)" in run("%unsugar {x}").stdout


def test_flags(run):
    shown = run("%%explain --line 3\n1 in []\n2 in []").display["text/plain"]
    assert ":3  2 in []" in shown
    assert "1 in []" not in shown
    page = run("%%explain --format html\n1 in []").display["text/html"]
    assert '<iframe sandbox="allow-scripts"' in page


@pytest.mark.parametrize(
    "cell, message",
    [
        ("%%explain --select membrship\n1", "did you mean"),
        ("%%unsugar --bogus\n1", "unrecognized arguments"),
        ("%%explain --output 'open\n1", "No closing quotation"),
        ("%%explain --output missing/report.txt\nprint('ran')", "cannot write the report"),
        ("%%explain\nawait x", "cannot run a cell that awaits"),
    ],
)
def test_misuse_gets_one_line(run, cell, message):
    shown = run(cell)
    assert shown.stderr.startswith("UsageError")
    assert message in shown.stderr
    assert shown.stdout == ""


def test_the_function_displays_itself(run):
    shown = run("import unsugar\ny = [1]\nunsugar.explain('1 in y')").value
    assert shown["text/plain"].startswith("<explain>:1  1 in y  →  True")
    assert shown["text/html"].startswith("<pre")


def test_a_trailing_semicolon_hides_the_value(run):
    shown = run("%%explain\n1 in [1];")
    assert shown.value is None
    assert "1 in [1]" in shown.display["text/plain"]
