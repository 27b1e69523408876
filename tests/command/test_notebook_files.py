"""`unsugar rewrite` on `.ipynb` files."""

import json

import pytest
from conftest import behaviour, command, python

OUTPUTS = [{"output_type": "stream", "name": "stdout", "text": ["a in b é\n"]}]


def notebook(*sources, language="python"):
    cells = [{"cell_type": "markdown", "metadata": {}, "source": ["a in b"]}]
    for source in sources:
        cell = {"cell_type": "code", "execution_count": 1, "metadata": {}, "outputs": OUTPUTS}
        cells.append({**cell, "source": source.splitlines(keepends=True)})
    metadata = {"kernelspec": {"display_name": "Python", "name": "python3", "language": language}}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 4}


def saved(contents):
    """As Jupyter saves it."""
    return (json.dumps(contents, indent=1, ensure_ascii=False) + "\n").encode()


def rewrite(project, contents, *flags):
    project({"a.ipynb": contents})
    return command("rewrite", "a.ipynb", *flags, text=False)


def sources(result):
    assert (result.returncode, result.stderr) == (0, b"")
    return ["".join(cell["source"]) for cell in json.loads(result.stdout)["cells"][1:]]


def test_only_the_sources_of_code_cells_change(project):
    result = rewrite(project, saved(notebook("'é' in b", "f(x)")))
    first, second = sources(result)
    assert first.endswith("_op.contains(b, 'é')") and second == "f(x)"
    assert result.stdout == saved(notebook(first, second))


@pytest.mark.parametrize(
    "magic",
    [
        "%time a in b",
        "!ls a in b",
        "files = !ls",
        "took = %timeit -o a in b",
        "len?",
        "??len",
        "!echo a \\\n  in b",
    ],
)
def test_a_line_magic_is_left_alone(project, magic):
    cell = f"{magic}\nif 1 in d:\n    {magic}\n"
    [output] = sources(rewrite(project, saved(notebook(cell)), "--select=membership"))
    assert output.endswith(cell.replace("1 in d", "_op.contains(d, 1)"))


def test_what_only_looks_like_a_magic_is_python(project):
    cell = 'x = (a\n% b\n!= c)\ny = """\n!ls\n"""'
    [output] = sources(rewrite(project, saved(notebook(cell)), "--select=operators"))
    assert "_op.mod" in output and "_op.ne" in output and '"""\n!ls\n"""' in output


@pytest.mark.parametrize(
    "contents",
    [
        notebook("%%bash\nfor a in b; do :; done", "pip install a", ""),
        notebook("a in b", language="R"),
    ],
    ids=["magics", "another language"],
)
def test_what_is_not_python_comes_out_byte_for_byte(project, contents):
    result = rewrite(project, saved(contents))
    assert (result.stdout, result.returncode) == (saved(contents), 0)


def test_ipython_runs_the_result_as_it_does_the_original(project):
    pytest.importorskip("IPython")
    cells = [
        "import asyncio\n_op = _t = _t1 = 'mine'",
        "total = 0\nfor n in [1, 2]:\n    %env STEP=1\n    total += n\ntotal",
        "await asyncio.sleep(0, 3 in [total])",
        "(n := total + 1) < 9 < n + 9",
        "total + 1;",
        "[_op, _t, _t1]",
    ]
    rewritten = sources(rewrite(project, saved(notebook(*cells))))
    assert rewritten != cells
    driver = """if 1:
        import json, sys
        from IPython import InteractiveShell
        shell = InteractiveShell.instance()
        for cell in json.load(sys.stdin):
            shell.run_cell(cell, store_history=True).raise_error()
    """
    before, after = (
        behaviour(python("-c", driver, input=json.dumps(each), env={"IPYTHONDIR": "ipython"}))
        for each in (cells, rewritten)
    )
    assert after == before and before[1] == 0


def test_a_diff_and_an_error_name_the_cell(project):
    assert (
        b"--- a.ipynb:cell 3\n" in rewrite(project, saved(notebook("", "a in b")), "--diff").stdout
    )
    result = rewrite(project, saved(notebook("a in b", "x = 1\ny = = 2")))
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.startswith(b"a.ipynb:cell 3:2:5: error:")


@pytest.mark.parametrize("contents", [b"", b'{"cells": [', b"[]", b'{"worksheets": []}'])
def test_a_broken_notebook_is_refused(project, contents):
    result = rewrite(project, contents)
    assert result.returncode == 2
    assert result.stderr.startswith(b"a.ipynb: error: not a Jupyter notebook")


def test_an_extension_may_be_in_capitals(project):
    project({"src/A.IPYNB": saved(notebook("a in b")), "src/B.PY": "a in b"})
    result = command("rewrite", "--diff", "src")
    assert "+++ src/A.IPYNB:cell 2\n" in result.stdout and "+++ src/B.PY\n" in result.stdout
