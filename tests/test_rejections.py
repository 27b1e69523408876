"""The rewriter refuses exactly the programs that CPython's compiler refuses."""

import doctest
import sys
import warnings

import pytest
import unsugar

# One program a line, where ¶ breaks the line. Valid neighbours stand beside invalid ones.
PROGRAMS = r"""
break
while a:¶ def f(): continue
while a: pass¶else: break
while a:¶ try: pass¶ finally: continue
return
class A: return
async def f():¶ return 1¶ yield
async def f():¶ return 1¶ lambda: (yield)
yield
class A: yield
def f():¶ class A((yield)): pass
def f(): [(yield) for a in b]
def f(): [a for a in (yield)]
async def f(): yield from a
await a
def f(): await a
async def f(): lambda: await a
def f(): (await a for a in b)
def f(): [await a for a in b]
def f():¶ async with a: pass
async for a in b: pass
nonlocal a
def f(): nonlocal a
def f():¶ def g(): nonlocal a¶ import a.b
def f():¶ [(a := 1) for b in c]¶ def g(): nonlocal a
def f():¶ [a for a in c]¶ def g(): nonlocal a
def f(a):¶ def g():¶  global a¶  def h(): nonlocal a
def f(a):¶ class G:¶  global a¶  def h(): nonlocal a
class A:¶ a = 1¶ def f(): nonlocal a
class A:¶ def f(): nonlocal __class__
class A:¶ def f(_A__a):¶  def g(): nonlocal __a
def f(a): global a
a; match, b: c = 1
a; match, b = 1; match[0]: c
a; match() = 1
a; match + 1 += 2; b
a; match(¶ b).c += 1
a; match b:¶ case c: pass
def f(): a; global a
def f(): del a; global a
def f(): import a; global a
def f(): lambda: a; global a
def f(): global a; a: int
def f(a):¶ def g(): global a; nonlocal a
global a; a: int
def f(a, *a): pass
class A: lambda __a, _A__a: 0
f(a=1, a=2)
def f(): a: f(a=1, a=2)
class A(b for b in c): pass
def f(): from a import *
try: pass¶except: pass¶except A: pass
__debug__ = 1
del __debug__
a.__debug__ = 1
del a.__debug__
f(__debug__=1)
lambda __debug__: 0
import a as __debug__
import a.__debug__
*a
*a = b
a = *b
*a, *b = c
a += *b
with a as *b: pass
f"{*a}"
f"{a:{b:{c:{d}}}}"
f((a)=1)
[(a := 1) for a in b]
[[(a := 1) for c in d] for a in b]
[a for a in (c := b)]
[a for a in (lambda: (c := b))()]
[a for a in b if (c := a) for c in d]
class A: [(c := 1) for a in b]
'doc'¶from __future__ import annotations¶from __future__ import division
a = 1¶from __future__ import division
def f(): from __future__ import division
from __future__ import braces
from __future__ import annotations¶def f(a: (b := 1)): pass
def f(a: (b := 1)): pass
def f(): a: (yield)
match a:¶ case b: pass¶ case c: pass
match a:¶ case b if c: pass¶ case c: pass
match a:¶ case _ | 1: pass
match a:¶ case (1 | _) as b: pass¶ case 2: pass
match a:¶ case [b, {1: b}]: pass
match a:¶ case [b] | {1: b}: pass
match a:¶ case [b] | [c]: pass
match a:¶ case [b, [b] | {1: b}]: pass
match a:¶ case [*b, *_]: pass
match a:¶ case {1: b, True: c}: pass
match a:¶ case {0: b, -0.0: c}: pass
match a:¶ case {'a' 'b': b, 'ab': c}: pass
match a:¶ case {'\ud800': b, '\ud801': c, b'a': d, 'a': e, 1j: f, 1: g}: pass
match a:¶ case {**_}: pass
match a:¶ case f'': pass
match a:¶ case A(b=1, b=2): pass
match a:¶ case A(__debug__=1): pass
""".strip().splitlines()

SINCE_3_11 = """
def f(): ([a async for a in b] for c in d)
while a:¶ try: pass¶ except* A: break
try: pass¶except* A:¶ while a: break
def f():¶ try: pass¶ except* A:¶  while a: return
def f(*a: *b): c[*d]
""".strip().splitlines()

SINCE_3_13 = """
f"{a:{b:{c}}}"
def f[T, T](): pass
def f[T=int, U](): pass
def f[*T=*a](): pass
def f[T](a: (b := 1)): pass
def f[T](a=(b := 1)): pass
def f[T](): nonlocal T
def f():¶ type A = (yield)
type A = [(c := 1) for a in b]
try: pass¶except: global a¶else: a
""".strip().splitlines()

SINCE_3_15 = """
lazy import a
def f(): lazy import a
try: lazy import a¶finally: pass
lazy from a import *
[*a for a in b]
""".strip().splitlines()


def nested(header, depth, start=0):
    headers = "".join(f"{' ' * level}{header}\n" for level in range(start, start + depth))
    return f"{headers}{' ' * (start + depth)}pass\n"


def programs():
    yield from PROGRAMS
    for minor, newer in ((11, SINCE_3_11), (13, SINCE_3_13), (15, SINCE_3_15)):
        if sys.version_info >= (3, minor):
            yield from newer
    for depth in range(18, 23):
        yield nested("while a:", depth)
        if sys.version_info[:2] != (3, 12):  # 3.12.1's own compiler crashes on one of these.
            yield "async def f():\n" + nested("with a:", depth, 1)
        yield "try: pass\nexcept A:\n" + nested("for a in b:", depth, 1)
        yield "try: pass\nfinally:\n" + nested("for a in b:", depth, 1)
    yield from (nested("if a:", depth) for depth in (99, 100))
    yield from ("(" * depth + ")" * depth for depth in (200, 201))
    yield from ("a, " * count + "*b = c" for count in (255, 256))
    yield from ("if a:\n\tb\n        c", "if a:\n    if b:\n\tc", "if a:\n\tif b:\n\t    c\n\td")


def accepts(check, source):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            check(source)
        except SyntaxError:
            return False
    return True


def disagreements(sources):
    """Each source on which the two differ, and whether it is CPython that accepts it."""
    verdicts = (
        (source, accepts(lambda text: compile(text, "program", "exec"), source))
        for source in sources
    )
    return [
        (source, valid)
        for source, valid in verdicts
        if accepts(lambda text: unsugar.rewrite(text, select=["membership"]), source) != valid
    ]


def test_agrees_with_the_compiler():
    assert disagreements(program.replace("¶", "\n") for program in programs()) == []


def test_null_bytes_are_refused():
    with pytest.raises(SyntaxError, match="null bytes"):
        unsugar.rewrite("a = 1  # \0\n")


@pytest.mark.skipif(sys.version_info < (3, 13), reason="its errors include later valid syntax")
def test_agrees_on_cpythons_own_syntax_examples():
    test_syntax = pytest.importorskip("test.test_syntax")
    examples = doctest.DocTestParser().get_examples(test_syntax.__doc__)
    assert len(examples) > 400
    newer_syntax = ("except A, B", "except* A, B")
    differing = disagreements(example.source for example in examples)
    assert [case for case in differing if not any(text in case[0] for text in newer_syntax)] == []
