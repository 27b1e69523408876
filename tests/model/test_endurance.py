"""Runaway recursion, things that change in the middle of an operation, and leaks."""

import collections
import gc
import itertools
import sys
import weakref

import pytest
from conftest import posix_only, python
from constructs import EVERYTHING, SUBSCRIPT, modelled, native
from hierarchies import World
from unsugar import operator

RUNAWAY = """
import functools, sys, threading
from unsugar import builtins, operator as op

def cases():
    for function, method, arity in [
        (op.contains, "__contains__", 2), (op.contains, "__iter__", 2), (op.add, "__add__", 2),
        (op.iadd, "__iadd__", 2), (op.lt, "__lt__", 2), (op.neg, "__neg__", 1),
        (op.truth, "__bool__", 1), (builtins.len, "__len__", 1), (op.next, "__next__", 1),
        (op.getitem, "__getitem__", 2), (op.setitem, "__setitem__", 3),
        (op.getattr, "__getattr__", 2), (op.setattr, "__setattr__", 3),
    ]:
        def again(self, *_, function=function, arity=arity):
            return function(*[self, "name", 0][:arity])

        yield functools.partial(again, type("Endless", (), {method: again})())

    # These have no Python frame, so the interpreter's own limit does not see them.
    for function, method in [(op.neg, "__neg__"), (op.truth, "__bool__"), (op.next, "__next__")]:
        cls = type("Frameless", (), {})
        setattr(cls, method, property(function))
        yield functools.partial(function, cls())

def main():
    for case in cases():
        try:
            case()
        except RecursionError:
            print("stopped")

limit, *stacks = map(int, sys.argv[1:])
sys.setrecursionlimit(limit)
for kibibytes in stacks:
    threading.stack_size(kibibytes * 1024)
    thread = threading.Thread(target=main)
    thread.start()
    thread.join()
if not stacks:
    main()
"""
RUNAWAY_CASES = 16


@pytest.mark.parametrize("limit", [1000, 10**8])
@pytest.mark.parametrize("stacks", [[], [64], [256], [65536, 128]], ids=str)
def test_runaway_recursion_is_an_error(limit, stacks):
    result = python("-c", RUNAWAY, limit, *stacks)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == "stopped\n" * RUNAWAY_CASES * max(len(stacks), 1)


@posix_only
def test_a_small_stack_is_not_mistaken_for_the_large_one_that_was_there():
    program = """if True:
        import sys, threading, time
        from unsugar.operator import neg

        class Endless:
            def __neg__(self):
                return neg(self)

        def run_away():
            try:
                neg(Endless())
            except RecursionError:
                print("stopped")

        class Brief:
            def __neg__(self):
                pass

        def start(kibibytes, target):
            threading.stack_size(kibibytes * 1024)
            thread = threading.Thread(target=target)
            thread.start()
            thread.join()
            time.sleep(0.05)

        sys.setrecursionlimit(10**8)
        start(65536, lambda: neg(Brief()))
        start(65536 * 5, int)  # Its end unmaps the first stack.
        start(256, run_away)
    """
    result = python("-c", program)
    assert (result.returncode, result.stdout) == (0, "stopped\n")


def meddling_search(kind, change, search):
    class Element:
        def __eq__(self, other):
            compared.append(other)
            if len(compared) == 2:
                change(container)
            return False

    compared = []
    container = kind(Element() for _ in range(4))
    try:
        return search(container, 7), len(compared)
    except RuntimeError as error:
        return str(error), len(compared)


@pytest.mark.parametrize("kind", [list, collections.deque])
@pytest.mark.parametrize(
    "change", ["a.clear()", "a.pop()", "a.append(7)", "a.insert(0, 7)", "a.extend(range(999))"]
)
def test_a_container_that_changes_during_a_search(kind, change):
    def apply(container):
        native(change)(container, None, None)

    expected = meddling_search(kind, apply, lambda container, item: item in container)
    assert meddling_search(kind, apply, operator.contains) == expected


@pytest.mark.parametrize("base", [object, collections.deque])
@pytest.mark.parametrize("construct, call", SUBSCRIPT[1])
def test_an_index_that_gives_the_object_another_class(base, construct, call):
    def outcome(function):
        calls = []
        methods = dict.fromkeys(
            ("__getitem__", "__setitem__", "__delitem__"),
            lambda self, *operands: calls.append(operands),
        )
        before, after = type("Before", (base,), {}), type("After", (base,), methods)
        obj = before()
        key = type("Key", (), {"__index__": lambda _: setattr(obj, "__class__", after) or 0})()
        try:
            return function(obj, key, 1), calls
        except TypeError as error:
            return str(error), calls

    assert outcome(modelled(call)) == outcome(native(construct))


VANISHING = """
import gc, sys
from unsugar.operator import *

class Other: pass

def vanishing(name, wrap, outcome):
    '''An object whose method deletes itself, and leaves the object's class to the collector.'''
    def method(self, *_):
        delattr(type(obj), name)
        object.__setattr__(obj, "__class__", Other)
        gc.collect()
        return outcome()
    obj = type("Doomed", (), {name: wrap(method)})()
    return obj

def fail():
    raise AttributeError("gone")

for name, operation in eval(sys.argv[1]).items():
    for wrap in (lambda method: method, property):
        for outcome in (lambda: NotImplemented, lambda: None, fail):
            try:
                print(type(operation(vanishing(name, wrap, outcome))))
            except Exception as error:
                print(repr(error))
"""


def test_a_class_that_is_destroyed_by_its_own_method():
    operations = {
        "__contains__": ("1 in a", "contains(a, 1)"),
        "__iter__": ("1 in a", "contains(a, 1)"),
        "__add__": ("a + 1", "add(a, 1)"),
        "__radd__": ("1 + a", "add(1, a)"),
        "__lt__": ("a < 1", "lt(a, 1)"),
        "__gt__": ("1 < a", "lt(1, a)"),
        "__bool__": ("not a", "not_(a)"),
        "__len__": ("not a", "not_(a)"),
        "__index__": ("[1] * a", "mul([1], a)"),
        "__getitem__": ("a[1]", "getitem(a, 1)"),
        "__getattr__": ("a.x", "getattr(a, 'x')"),
    }

    def run(side):
        table = ", ".join(f"{name!r}: lambda a: {pair[side]}" for name, pair in operations.items())
        # The debug allocator overwrites what is freed.
        result = python("-Wignore", "-c", VANISHING, f"{{{table}}}", env={"PYTHONMALLOC": "debug"})
        assert (result.returncode, result.stderr) == (0, "")
        return result.stdout

    assert run(1) == run(0)


def test_no_reference_outlives_an_operation():
    worlds = []
    for seed in range(500):
        methods, operations = EVERYTHING[seed % len(EVERYTHING)]
        world = World(seed, methods)
        for _, call in operations:
            world.observe(modelled(call), [world.operand() for _ in range(3)])
        # Every method refers to its world, so one leaked operand or method keeps it alive.
        worlds.append(weakref.ref(world))
    del world
    gc.collect()
    assert [seed for seed, world in enumerate(worlds) if world() is not None] == []


def steady_operands():
    """Objects that no operation changes, whose methods answer, decline and raise."""

    def refuse(*_):
        raise AttributeError

    methods = {method for methods, _ in EVERYTHING for method in methods} - {"__next__"}
    answers = (lambda *_: float("1"), lambda *_: NotImplemented, staticmethod(refuse), None)
    classes = [type("Steady", (), dict.fromkeys(methods, answer)) for answer in answers]
    slotted = type("Slotted", (), {"__slots__": (), "x": property(str), "y": lambda: 0})
    return [*(object.__new__(cls) for cls in classes), slotted(), 3, float("2.5"), (0.5, "x")]


@pytest.mark.filterwarnings("error")
def test_a_million_calls_leak_nothing():
    operands = steady_operands()
    watched = [*operands, *map(type, operands), NotImplemented]
    calls = {call for _, operations in EVERYTHING for _, call in operations}
    cases = list(itertools.product(map(modelled, calls), operands, operands))

    def census_after(rounds):
        for function, a, b in cases:
            for _ in range(rounds):
                try:
                    function(a, b, b)
                except Exception:
                    pass
        gc.collect()
        return sys.getallocatedblocks(), [sys.getrefcount(thing) for thing in watched]

    rounds = 1_000_000 // len(cases) + 1
    blocks, references = census_after(1)
    later_blocks, later_references = census_after(rounds)
    assert later_references == references
    # A leak in any one case would take a block each round.
    assert later_blocks - blocks < rounds


def test_remembered_sets_of_constants_are_not_mixed_up():
    constants = [0, 1, 1.0, True, "1", b"1", None, (1,), 2, -1, -2]
    for items in 2 * [*itertools.product(constants, repeat=3), *itertools.product(constants)]:
        remembered = operator.constant_frozenset(*items)
        assert sorted(map(repr, remembered)) == sorted(map(repr, set(items)))
