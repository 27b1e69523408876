"""What `unsugar.backport` changes, leaves, warns of and refuses."""

import subprocess
import sys
import sysconfig
import warnings
from pathlib import Path

import pytest
import unsugar
from conftest import ROOT, write
from targets import interpreter

from conformance.backport import syntax


def backport(source, target, **options):
    """The output, and each warning's line and message."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        code = unsugar.backport(source, target, **options)
    return code, [(warning.lineno, str(warning.message)) for warning in caught]


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("import os\nmode = os.O_RDONLY | os.O_EXCL | 1\ndef f(a, b): return a | b | {1}", "3.8"),
        ("from typing import List, Optional\ndef f(a: Optional[List[int]]): pass", "3.8"),
        ("from dataclasses import dataclass\n@dataclass(frozen=True)\nclass A:\n b: int", "3.8"),
        ("def f():\n x: int | None = None\n list = [1]\n return list[0]", "3.8"),
        ("import sys\nif sys.version_info >= (3, 11):\n import tomllib\n a = int | str", "3.8"),
        ("try:\n import tomllib\nexcept ImportError:\n pass", "3.8"),
        ("try:\n from typing import Self\nexcept ImportError:\n Self = 1", "3.8"),
        ("x: list[int] = {} | {}\nwith (a as b, c): pass", "3.9"),
        ("match x:\n case [*_]: y: int | None", "3.10"),
        ("type A[T] = list[A]\nclass B[T]:\n def f(self, x: T): pass", "3.12"),
        ("def f(x: Later): return t'{x}'", "3.14"),
        ("lazy import a\n[*b for b in a]", "3.15"),
    ],
)
def test_what_the_target_has_stays(source, target):
    assert backport(source, target) == (source, [])


def test_only_the_instance_that_is_too_new_changes():
    source = 'a = [1], f"{b}"\ntry: c\nexcept D, E: pass  # both\nf"{b["k"]}"\n'
    code, _ = backport(source, "3.11")
    assert code.endswith(
        '\na = [1], f"{b}"\ntry: c\nexcept (D, E): pass  # both\n_op.format(b["k"])\n'
    )


def test_a_file_keeps_its_line_endings_tabs_and_first_lines():
    source = "#!/bin/python\r\n# coding: latin-1\r\nclass A[T]:\r\n\tdef f[U](s): return 'é'"
    code, _ = backport(source.encode("latin-1"), (3, 9))
    assert code.startswith("#!/bin/python\r\n# coding: utf-8\r\n")
    assert code.endswith("\r\n\t@_op.generic(_U_f)\r\n\tdef f(s): return 'é'")
    assert code.count("\n") == code.count("\r\n")


def test_new_names_avoid_those_of_the_source():
    code, _ = backport("_op = _typing = _T_f = 1\ndef f[T](a: T | None): return T", "3.9")
    namespace = {}
    exec(code, namespace)
    assert [namespace[name] for name in ("_op", "_typing", "_T_f")] == [1, 1, 1]
    assert namespace["f"](0).__name__ == "T"


@pytest.mark.parametrize(
    ("source", "what", "since"),
    [
        ("import tomllib", "`tomllib`", "3.11"),
        ("from compression.zstd import compress", "`compression`", "3.14"),
        ("import itertools as it; it.pairwise(a)", "`itertools.pairwise`", "3.10"),
        ("from enum import Enum, StrEnum", "`enum.StrEnum`", "3.11"),
        ("anext(a)", "`anext`", "3.10"),
        ("zip(a, b, strict=True)", "`zip(strict=...)`", "3.10"),
        ("error.add_note('a')", "the method `add_note`", "3.11"),
    ],
)
def test_a_newer_library_function_gets_a_warning_at_its_line(source, what, since):
    source = f"match a:\n case [b]: pass\n{source}"
    assert backport(source, "3.9")[1] == [
        (3, f"{what} came in Python {since}, and is not back-ported")
    ]
    assert backport(source, since)[1] == []


def test_an_import_that_cannot_stay_lazy_gets_a_warning():
    code, [(_, message)] = backport("lazy import json\ndel json\n", "3.14")
    assert code == "import json\ndel json\n" and "imported at once" in message


@pytest.mark.parametrize(
    ("statement", "target", "complaint"),
    [
        ("from .__future__ import b", "3.12", "a relative module called `__future__`"),
        ('type B = f"{b["k"]}"', "3.11", "own quote"),
        ("b = " + "(" * 120 + ")" * 120, "3.8", "brackets nested"),
        ("break", "3.9", "'break' outside loop"),
    ],
)
def test_what_would_not_compile_is_an_error_at_its_line(statement, target, complaint):
    with pytest.raises(SyntaxError, match=complaint) as caught:
        unsugar.backport(
            f"match a:\n case [b]: c: int | None\n{statement}", target, filename="a.py"
        )
    assert (caught.value.filename, caught.value.lineno) == ("a.py", 3)


def test_a_continued_blank_line_is_refused_only_where_python_3_8_rejects_it():
    sources = ["if a:\n  b\n  \\\n\n  c", "a\n  \\\n# b\n", "a\n\\\n\n", "(a,\n  \\\n\n)"]
    found = syntax.check([(each, each) for each in sources], "3.8", interpreter("3.8"))
    assert (found.too_new, len(found.refused), found.wrong, found.unnoticed) == (2, 2, [], [])


def test_an_unknown_target_is_refused():
    with pytest.raises(ValueError, match="from 3.8 to 3.15"):
        unsugar.backport("", "3.7")


STUB = """
from typing import Self
type Maybe[T] = T | None
type Names = list[str]
class Row[T: (int, str), *Ts]:
    def first[U = bytes](self, other: U, *cells: *Ts) -> tuple[T, U, Later]: ...
    def copy(self) -> Self: ...
class Later: ...
def find[T](item: T) -> Maybe[T]: ...
"""
USE = """
from shop import *
reveal_type(Row[int, float]().copy().first("a", 1.0))
reveal_type(find(1))
"""


def test_a_stub_means_the_same_to_a_type_checker(tmp_path):
    pytest.importorskip("mypy")
    code, _ = backport(STUB, "3.9", filename="shop.pyi")
    assert syntax.compiled_by(interpreter("3.9"), [code]) == [True] and "_op" not in code

    def verdict(stub):
        write(tmp_path, {"shop.pyi": stub, "use.py": USE})
        mypy = [sys.executable, "-m", "mypy", "--python-version=3.13", "use.py"]
        return subprocess.run(mypy, cwd=tmp_path, capture_output=True, text=True).stdout

    assert verdict(code) == verdict(STUB)
    assert "Success" in verdict(code)


# Valid on 3.13, and each rejected by some older Python.
TOO_NEW = r"""
f"{x!r }"
f"{x:{y:{z}}}"
f"{x:{'\n'}}"
x += *a, b
with (a as b): pass
@(a)¶def f(): pass
@(a).b(c)¶class C: pass
f(x := 1 for y in z)
a[x := 1]
async def f(): [[x async for x in y] for y in z]
def f(): ([await x for x in y] for y in z)
[(a := 1) for a.b in c]
class C:¶ type A = [x for x in y]
class C:¶ def f[T](x: (lambda: 1)): pass
def f(*a: *b): pass
"""
LANGUAGE_TESTS = """coroutines decorators except_star fstring grammar named_expressions patma
type_aliases type_params unpack_ex with"""


@pytest.fixture(scope="module")
def programs():
    tests = Path(sysconfig.get_path("stdlib"), "test")
    files = [tests / f"test_{name}.py" for name in LANGUAGE_TESTS.split()]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        found = list(syntax.programs(file for file in files if file.exists()))
    return found + [(line, line.replace("¶", "\n")) for line in TOO_NEW.strip().splitlines()]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("target", ["3.8", "3.9", "3.11", "3.12"])
def test_the_real_compiler_takes_the_output_and_agrees_with_the_table(programs, target):
    found = syntax.check(programs, target, interpreter(target))
    assert found.too_new and (found.wrong, found.unnoticed, found.refused) == ([], [], [])


def test_rewrite_warns_where_its_output_could_not_import_the_runtime():
    with pytest.warns(unsugar.RewriteWarning, match="needs Python 3.10; for 3.9, use --standalone"):
        unsugar.rewrite("a in b", target_version="3.9")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        unsugar.rewrite("a in b", target_version="3.10")
        unsugar.rewrite("a in b", target_version="3.9", standalone=True)
        unsugar.rewrite("a = b", target_version="3.9")


def test_the_page_shows_real_output():
    page = (ROOT / "docs" / "backport.md").read_text("utf-8")
    before, after = (block.split("```")[0] for block in page.split("```python\n")[1:3])
    assert unsugar.backport(before, "3.9").endswith("_op = _op()\n" + after)
