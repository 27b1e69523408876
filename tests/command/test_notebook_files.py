"""`unsugar rewrite` on `.ipynb` files."""

import json

import pytest
from conftest import behaviour, command, posix_only, python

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


IPYTHON = """if 1:
    import json, os, sys
    from IPython import InteractiveShell
    shell, home = InteractiveShell.instance(), os.getcwd()
    shell.showtraceback = shell.showsyntaxerror = lambda *_, **__: None
    for cells in json.load(sys.stdin):
        os.chdir(home)
        shell.reset()
        for cell in cells:
            error = (result := shell.run_cell(cell, store_history=True)).error_in_exec
            print("failed:", repr(error), type(result.error_before_exec))
"""
# A mark before each cell says that it is rewritten (+), left (-), or left with a warning (!).
NOTEBOOKS = {
    "ordinary": [
        "+import asyncio\n_op = _t = _t1 = 'mine'",
        "+total = 0\nfor n in [1, 2]:\n    %env STEP=1\n    total += n\ntotal",
        "+await asyncio.sleep(0, 3 in [total])",
        "+(n := total + 1) < 9 < n + 9",
        "+total + 1;",
        "+[_op, _t, _t1]",
    ],
    "automagics": [
        "-cd /",
        "-\n  ls -d\n",
        "-whos int",
        "-alias say echo",
        "-say -n",
        "-x = 1",
        "-reset -f",
        "+'x' in dir()",
        "!pwd(1 + 1)",
    ],
    "variables with the names of magics": [
        "+from os import sep as cd\nls, d = 3, 1\ndef run(n): return n",
        "+ls -d",
        "+cd * 2",
        "+run(1 + 1)",
        "+who = 1 + 1",
        "-del ls",
        "-ls -d",
    ],
    "resets": [
        "+a = 1 + 1\n%reset -f\nprint(1 + len('a'))\n%reset_selective -f op\n-1 + len('')",
        "+get_ipython().run_line_magic('reset', '-sf')\n[1, len('')]",
        "!for n in [1, 2]:\n    %reset -f\n    print(1 + len(''))",
    ],
    "pasted": [
        "+  a = 1\n\n  if a:\n      print(a + 1, '''\n   b''')",
        "+>>> for a in [1]:\n...     print(a + 1)\n...\n>>> a + 2",
        "+In [1]: for a in [1]:\n   ...:     print(a + 1)",
        "-  %%capture\n  1 + 1",
    ],
    "escapes": [
        "+d = {}\nd['a='] = !echo \"$d\" \\\n  a\nd[1], b = !echo a; echo b\nd, b",
        "+d['e'] = %pwd\nd",
        "+a = !echo a\nf = lambda b='=!': b  # c = !d\nprint(a + [f()], 5\n% 2, '''\na = !b''')",
        "+,print a b\n;print a b\n/print 1 2\nprint(1 + 1)",
        "+print(1 + 1)\nfrom __future__ import annotations\nx: Later = 1 + 1",
    ],
    "one bad cell": ["+a = 1 + 1", "!a = = 2", "!print a", "+a + 1"],
}


@pytest.mark.parametrize("flags", [[], ["--standalone"]], ids=["import", "standalone"])
@posix_only
def test_ipython_runs_the_result_as_it_does_the_original(project, flags):
    pytest.importorskip("IPython")
    originals, results = [], []
    for name, marked in NOTEBOOKS.items():
        cells = [cell[1:] for cell in marked]
        result = rewrite(project, saved(notebook(*cells)), *flags)
        assert result.returncode == 0, name
        rewritten = ["".join(cell["source"]) for cell in json.loads(result.stdout)["cells"][1:]]
        marks = [
            "!" if b"cell %d:" % number in result.stderr else "-" if old == new else "+"
            for number, (old, new) in enumerate(zip(cells, rewritten, strict=True), 2)
        ]
        assert marks == [cell[0] for cell in marked], (name, result.stderr)
        assert rewrite(project, result.stdout, *flags).stdout == result.stdout, name
        originals.append(cells)
        results.append(rewritten)
    before, after = (
        behaviour(python("-uc", IPYTHON, input=json.dumps(each), env={"IPYTHONDIR": "ipython"}))
        for each in (originals, results)
    )
    assert after == before and before[1] == 0
    assert before[0].count("failed: None <class 'NoneType'>") >= sum(map(len, originals)) - 3


def test_numbers_that_json_lacks_are_kept(project):
    contents = notebook("'NaN \" Infinity' in b")
    contents["metadata"]["range"] = [float("nan"), float("inf"), -float("inf")]
    result = rewrite(project, saved(contents))
    [source] = sources(result)
    contents["cells"][1]["source"] = source.splitlines(keepends=True)
    assert result.stdout == saved(contents) and "contains(b, 'NaN \" Infinity')" in source


def test_a_diff_and_a_warning_name_the_cell(project):
    assert (
        b"--- a.ipynb:cell 3\n" in rewrite(project, saved(notebook("", "a in b")), "--diff").stdout
    )
    result = rewrite(project, saved(notebook("a in b", "%reset -f\ny = = 2")))
    assert result.stderr.startswith(b"a.ipynb:cell 3:2:5: warning: the cell is left as written")


@pytest.mark.parametrize("contents", [b"", b'{"cells": [', b"[]", b'{"worksheets": []}'])
def test_a_broken_notebook_is_refused(project, contents):
    result = rewrite(project, contents)
    assert result.returncode == 2
    assert result.stderr.startswith(b"a.ipynb: error: not a Jupyter notebook")


def test_an_extension_may_be_in_capitals(project):
    project({"src/A.IPYNB": saved(notebook("a in b")), "src/B.PY": "a in b"})
    result = command("rewrite", "--diff", "src")
    assert "+++ src/A.IPYNB:cell 2\n" in result.stdout and "+++ src/B.PY\n" in result.stdout
