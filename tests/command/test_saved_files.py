"""Files as people save them behave after the rewrite as they did before."""

import io
import os
import subprocess
import sys
import tokenize
from pathlib import Path

import pytest
import unsugar
from conftest import behaviour, command, posix_only, python

PROGRAM = '''\
"""Café
menu."""
def served(naïve, menu):
    for dish in menu:  # façade
        if naïve in dish and dish not in """two
lines""":
            return f"{dish!r:>8}"
print(ascii([__doc__, served("é", ["thé", "pâté"]), len("""
""")]))
'''
JAPANESE = '# coding: shift_jis\n表 = "ソ表能"  # ソ\nprint("ソ" in 表, ascii(表))\n'

FILES = {
    "clean": PROGRAM.encode(),
    "CRLF": PROGRAM.replace("\n", "\r\n").encode(),
    "CR": PROGRAM.replace("\n", "\r").encode(),
    "mixed line endings": PROGRAM.replace(":\n", ":\r\n").encode(),
    "BOM": PROGRAM.encode("utf-8-sig"),
    "BOM and coding line": f"# coding: utf-8\n{PROGRAM}".encode("utf-8-sig"),
    "BOM before sugar": "1 in [1] and print(1)\n".encode("utf-8-sig"),
    "Latin-1": f"# -*- coding: latin-1 -*-\n{PROGRAM}".encode("latin-1"),
    "Latin-1 with CRLF": f"#coding=latin-1\n{PROGRAM}".replace("\n", "\r\n").encode("latin-1"),
    "cp1252": f"#!/bin/python\n# vim: fileencoding=cp1252\n{PROGRAM}print(ascii('€'))".encode(
        "cp1252"
    ),
    "Shift JIS": JAPANESE.encode("shift_jis"),
    "coding line before sugar": "# coding: latin-1\nprint('é' in 'thé')\n".encode("latin-1"),
    "coding comment on line 3": f"#\n#\n# coding: latin-1\n{PROGRAM}".encode(),
    "tabs": PROGRAM.replace("    ", "\t").encode(),
    "two spaces": PROGRAM.replace("    ", "  ").encode(),
    "form feeds": PROGRAM.replace("def", "\f\n\fdef").replace("    for", "\f    for").encode(),
    "no final newline": PROGRAM.rstrip().encode(),
    "final comment": f"{PROGRAM}  # end".encode(),
    "backslashes": b"for x \\\n in [1]: \\\n y = x \\\n  not \\\n in \\\n [2]\nprint \\\n(y)\n",
    "one-line suites": b"class A: x = 1 in [1]\nfor a in 'a': b, c = 1, 2\nelse: print(A.x, b)\n",
    "semicolons": b"'doc'; import os; a, b = 1, [1]; a += 1; print(a in b, __doc__);\n",
    "future and semicolon": b"from __future__ import annotations; print(1 in [1])",
    "names that normalise": "class A: ﬁ = 1\nprint(A.ﬁ in [A.fi])\n".encode(),
    "line separators in text": "a = '\u2028\x85\x1c'  # \u2028\nprint('\x85' in a)\n".encode(),
}


@pytest.mark.parametrize("select", ["membership", "expressions,statements"])
@pytest.mark.parametrize("name", FILES)
def test_behaviour_is_kept(project, name, select):
    project({"a.py": FILES[name]})
    expected = behaviour(python("a.py"))
    assert expected[1] == 0
    rewritten = command("rewrite", "--select", select, "a.py", text=False)
    assert (rewritten.returncode, rewritten.stderr) == (0, b"")
    assert b"_op.contains" in rewritten.stdout
    assert rewritten.stdout == unsugar.rewrite(FILES[name], select=select).encode()
    assert tokenize.detect_encoding(io.BytesIO(rewritten.stdout).readline)[0].startswith("utf-8")
    project({"b.py": rewritten.stdout})
    assert behaviour(python("b.py")) == expected
    ran = command("run", "--select", select, "a.py")
    assert (behaviour(ran), ran.stderr) == (expected, "")


@pytest.mark.parametrize("name, ending", [("CRLF", "\r\n"), ("CR", "\r")])
def test_new_lines_end_as_the_file_s_own_do(name, ending):
    assert unsugar.rewrite(FILES[name]) == unsugar.rewrite(PROGRAM).replace("\n", ending)


def test_new_blocks_are_indented_as_the_file_s_own_are():
    assert unsugar.rewrite(FILES["tabs"]) == unsugar.rewrite(PROGRAM).replace("    ", "\t")


@pytest.mark.parametrize(
    "contents",
    [b"", b"\n", b"\xef\xbb\xbf", b"# only a comment", b"# coding: latin-1\r\nf('\xe9')\r\n"],
)
def test_a_file_without_sugar_comes_out_byte_for_byte(project, contents):
    project({"a.py": contents})
    result = command("rewrite", "a.py", text=False)
    assert (result.stdout, result.returncode) == (contents, 0)


@posix_only
def test_a_script_can_still_be_executed(project):
    project({"tool": "#!/usr/bin/env python3\nprint(1 in [1])\n"})
    os.chmod("tool", 0o750)
    assert command("rewrite", "tool", "--out", "out").returncode == 0
    assert os.stat("out/tool").st_mode & 0o777 == 0o750
    assert "_op.contains" in Path("out/tool").read_text()
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    assert subprocess.check_output("out/tool", env={**os.environ, "PATH": path}) == b"True\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any name")
@pytest.mark.parametrize("name", ["thé vert/表.py", "caf\udce9/a.py"], ids=["UTF-8", "Latin-1"])
def test_any_path_will_do(project, name):
    project({f"src/{name}": "print(1 in [1], ascii(__file__[-12:]))\n"})
    assert command("rewrite", "src", "--out", "out").returncode == 0
    assert "_op.contains" in Path("out", name).read_text()
    assert behaviour(command("run", f"src/{name}")) == behaviour(python(f"src/{name}"))
