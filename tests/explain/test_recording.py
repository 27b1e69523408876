"""Recording leaves the program alone, and its report stays small."""

import gc
import re
import sys
import weakref

import pytest
import unsugar
from explaining import answer, calls, explain, only, run_script, steps


def test_nothing_is_called_that_the_program_would_not_call(capsys):
    explanation = explain(
        """
        def loud(name):
            return lambda *_: print(name)
        class Meta(type):
            __repr__, __getattribute__, __eq__, __hash__ = map(loud, "rgeh")
        class Spy(list, metaclass=Meta):
            __repr__, __str__, __len__, __iter__, __getattribute__, __bool__ = map(loud, "RSLIGB")
        class Failure(Exception):
            __repr__, __str__ = map(loud, "rs")
        class Failing:
            def __neg__(self): raise Failure(Spy())
        spy = Spy()
        spy in [spy, {1: spy}, (Spy,)]
        -Failing()
    """,
        all=True,
    )
    assert re.search(r"\[(<Spy #\d+>), {1: \1}, \(<class Spy>,\)]", explanation.text())
    assert "raises Failure: <Spy #" in explanation.text()
    assert capsys.readouterr().out == ""


def test_an_object_keeps_its_number_and_hands_it_to_no_other():
    explanation = explain("class A: pass\na = A()\na in ()\nA() in ()\nA() in ()\na in ()")
    shown = [operation["operands"][1] for operation in explanation.operations]
    assert shown == ["<A #1>", "<A #2>", "<A #3>", "<A #1>"]


@pytest.mark.parametrize(
    "value, shown",
    [
        ("'x' * 10**6", repr("x" * 48) + "…"),
        ("bytearray(10**6)", repr(bytearray(48)) + "…"),
        ("list(range(10**6))", "[0, 1, 2, 3, 4, 5, 6, 7, …]"),
        ("10**5000", "<int of 16610 bits>"),
        ("(c := [], c.append(c))[0]", "[" * 9 + "…" + "]" * 9),
        ("'\\ud800\\0'", "'\\ud800\\x00'"),
    ],
)
def test_a_value_is_shown_briefly(value, shown):
    assert only(explain(f"v = {value}\nv in ()"), "v in ()")["operands"] == ["()", shown]


def test_a_complex_number_is_shown_as_its_repr():
    parts = [
        "0",
        "-0",
        "10",
        "-0.5",
        "1e15",
        "1e16",
        "1e-5",
        "100.05",
        "inf",
        "-inf",
        "nan",
        "-nan",
    ]
    for real in parts:
        for imaginary in parts:
            number = complex(float(real), float(imaginary))
            assert unsugar.explain("v in ()", {"v": number}).operations[0]["operands"][1] == repr(
                number
            )


@pytest.mark.parametrize(
    "source", ["open('')", "'é'.encode('ascii')", "int('x')", "{}[1]", "eval('(')"]
)
def test_a_built_in_error_has_its_own_message(source):
    with pytest.raises(Exception) as natively:
        exec(source, {})
    assert str(natively.value) in explain(source).text()


def test_objects_die_when_they_would_have(capsys):
    source = """
import weakref
class A:
    def __init__(self, name): self.name = name
    def __del__(self): print("del", self.name)
    def __add__(self, other): return A("sum")
    def __eq__(self, other): raise ValueError(A("in error"))
    def __hash__(self): return 0
    def __enter__(self): return A("entered")
    def __exit__(self, *details): return True
A("left") + 1; print(1)
try: A("item") in [A("element")]
except ValueError: print(2)
try: A("key") in {A("member")}
except ValueError: print(2)
with A("manager"): print(2)
a = A("last"); a in (); print(weakref.getweakrefcount(a)); del a; print(3)
"""
    exec(source, {})
    natively = capsys.readouterr().out
    assert len(explain(source).operations) > 4
    assert capsys.readouterr().out == natively


@pytest.mark.parametrize("source", ["held in [held]", "held + 1"])
def test_an_explanation_refers_to_no_object(source):
    class Held:
        pass

    held = Held()
    alive = weakref.ref(held)
    gc.disable()
    try:
        explanation = unsugar.explain(source)
        del held
        assert alive() is None
    finally:
        gc.enable()
    assert "<Held #1>" in explanation.text()


def test_repeats_are_folded_by_their_route():
    explanation = explain("for n in range(1000): n in (1, 2)", select="membership")
    assert [(it["result"], it["count"]) for it in explanation.operations] == [
        ("False", 998),
        ("True", 2),
    ]
    assert "998 times" in explanation.text()


def test_one_place_has_few_entries_whatever_it_meets():
    source = "for n in range(500): 0 in type(f'T{n}', (), {'__contains__': lambda *_: 0})()"
    tests = explain(source, select="membership").operations
    assert len(tests) < 10
    assert sum(test["count"] for test in tests) == 500


@pytest.mark.parametrize("element", ["n", "(n,)"])
def test_a_long_search_is_elided(element):
    source = f"held = [{element} for n in range(5000)]\nheld[-1] in held"
    test = only(explain(source), "held[-1] in held")
    items, (gap,) = steps(test, "item"), steps(test, "elided")
    assert (items[0]["number"], items[-1]["number"]) == (0, 4999)
    assert len(items) < 10
    assert len(items) + gap["number"] == 5000


LONG_RUN = """
    import os, re
    class A:
        def __add__(self, other): return A()
    def chain(n): return 0 < n < 1 < n
    for n in range(int(os.environ["TURNS"])):
        A() + n
        n in (A(), "x")
        chain(n)
    # Not `getrusage`, whose peak starts at that of the parent process.
    print(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
"""


@pytest.mark.parametrize("turns", [10_000, pytest.param(2_500_000, marks=pytest.mark.slow)])
@pytest.mark.usefixtures("project")
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_does_not_grow_with_the_run(turns):
    """A turn is four operations, each of whose records takes about a kilobyte."""
    short, _ = run_script(LONG_RUN, "--all", env={"TURNS": "100"})
    long, report = run_script(LONG_RUN, "--all", env={"TURNS": str(turns)}, timeout=3600)
    assert [it["count"] for it in report["operations"] if it["source"] == "A() + n"] == [turns]
    assert int(long.stdout) < 1.2 * int(short.stdout)


def test_threads_do_not_mix_their_steps():
    explanation = explain(
        """
        import threading
        turn = threading.Barrier(2, timeout=60)
        def work(name):
            class Key:
                def __hash__(self): turn.wait(); return 0
                def __eq__(self, other): turn.wait(); return False
            Key = type(name, (), dict(vars(Key)))
            Key() in {Key()}
            Key() in [Key(), Key()]
        threads = [threading.Thread(target=work, args=[name]) for name in "AB"]
        for thread in threads: thread.start()
        for thread in threads: thread.join()
    """,
        select="membership",
    )
    seen = sorted([method for method, _ in calls(test)] for test in explanation.operations)
    assert seen == [
        ["list.__contains__", "A.__eq__", "A.__eq__"],
        ["list.__contains__", "B.__eq__", "B.__eq__"],
        ["set.__contains__", "A.__hash__", "A.__eq__"],
        ["set.__contains__", "B.__hash__", "B.__eq__"],
    ]


def test_tasks_do_not_mix_the_parts_of_a_statement():
    explanation = explain(
        """
        import asyncio
        async def work(box, extra):
            box[0] += await asyncio.sleep(0, extra)
        async def main():
            await asyncio.gather(work([1], 10), work({0: "a"}, "b"))
        asyncio.run(main())
    """,
        select="augmented",
    )
    assert [list(map(answer, statement["steps"])) for statement in explanation.operations] == [
        ["1", "11", "None"],
        ["'a'", "'ab'", "None"],
    ]


def test_recursive_calls_do_not_mix_the_parts_of_a_statement():
    explanation = explain(
        """
        def work(box, inner):
            box[0] += work(inner, None) if inner else "b"
            return 10
        work([1], {0: "a"})
    """,
        select="augmented",
    )
    assert [statement["result"] for statement in explanation.operations] == ["11", "'ab'"]
