"""The model against the real operators, over generated class hierarchies.

UNSUGAR_EXAMPLES sets the number of worlds for each test, and UNSUGAR_SEED the first seed.
"""

import functools
import os
import random

import pytest
import unsugar._native
import unsugar.builtins
import unsugar.operator
from constructs import ATTRIBUTE, EVERYTHING, MEMBERSHIP, MODEL, modelled, native
from hierarchies import ATTRIBUTES, World

EXAMPLES = int(os.environ.get("UNSUGAR_EXAMPLES", 1000))
FIRST_SEED = int(os.environ.get("UNSUGAR_SEED", 0))
OPERATIONS_PER_WORLD = 8


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def observe(world, function):
    return world.observe(function, [world.operand() for _ in range(3)])


def compare_with_cpython(families, model, examples):
    for seed in seeds(examples):
        choices = random.Random(seed)
        methods, operations = choices.choice(families)
        real, copy = World(seed, methods), World(seed, methods)
        for construct, call in choices.choices(operations, k=OPERATIONS_PER_WORLD):
            expected = observe(real, native(construct))
            assert observe(copy, modelled(call, model)) == expected, f"seed {seed}: {construct}"


def test_contains_agrees_with_in():
    compare_with_cpython([MEMBERSHIP], MODEL, EXAMPLES)


def test_every_operation_agrees_with_its_construct():
    compare_with_cpython(EVERYTHING, MODEL, EXAMPLES)


def test_recording_changes_nothing_that_a_program_sees():
    recording = unsugar._native.Recording(None, [], [], True)
    observer = functools.partial(recording.observe, is_main=True)
    compiler = unsugar._native.Compiler(None, [], None, warn=print, observer=observer)
    # Every call is recorded as one of this source's only site.
    site = compiler.compile("a in b", "<test>").first_site
    recorded = {name: unsugar.operator.at(site, function) for name, function in MODEL.items()}
    try:
        compare_with_cpython(EVERYTHING, recorded, EXAMPLES)
    finally:
        sources_with_records = recording.stop()
    assert sources_with_records == [0]


def test_mro_getattr_finds_the_first_definition_and_calls_nothing():
    methods, _ = ATTRIBUTE
    for seed in seeds(EXAMPLES // 10):
        world = World(seed, methods)
        world.fuel = 1
        for cls in world.classes:
            namespaces = [type.__dict__["__dict__"].__get__(base) for base in static_mro(cls)]
            for name in methods + ATTRIBUTES:
                found = [namespace[name] for namespace in namespaces if name in namespace]
                if found:
                    assert unsugar.builtins.mro_getattr(cls, name) is found[0]
                else:
                    with pytest.raises(AttributeError, match=f"has no attribute '{name}'"):
                        unsugar.builtins.mro_getattr(cls, name)
        assert world.log == []


def static_mro(cls):
    return type.__dict__["__mro__"].__get__(cls)
