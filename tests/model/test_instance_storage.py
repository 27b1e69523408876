"""The model reads an instance's attributes where they are stored, which differs by version."""

import builtins
import gc
import random
import sys
import sysconfig
import types

import pytest
from conftest import ROOT, python
from unsugar import operator

NAMES = [f"name{number}" for number in range(40)]


def new_classes():
    class Plain:
        pass

    class Twin:
        pass

    class WithSlot:
        __slots__ = ("name0", "__dict__")

    class Module(types.ModuleType):
        def __init__(self):
            super().__init__("module")

    extended = [type("Sub", (base,), {}) for base in (list, tuple, int, Exception, WithSlot)]
    return [Plain, Plain, Plain, Twin, WithSlot, Module, *extended]


def history(seed, functions):
    """What random reads, writes and upheavals give, with the attribute functions of `functions`."""
    choices, classes = random.Random(seed), new_classes()
    objects = [cls() for cls in choices.choices(classes, k=4)]
    names = NAMES[: choices.choice([2, 8, 40])]
    results = []
    for step in range(150):
        obj, name, cls = choices.choice(objects), choices.choice(names), choices.choice(classes)
        if choices.random() < 0.2:
            name = "".join(name)  # not interned
        actions = {
            lambda obj, name, cls: functions.getattr(obj, name): 40,
            lambda obj, name, cls: functions.setattr(obj, name, len(results)): 40,
            lambda obj, name, cls: functions.delattr(obj, name): 8,
            lambda obj, name, cls: setattr(obj, name, None): 8,
            lambda obj, name, cls: objects.append(cls()): 3,
            lambda obj, name, cls: setattr(cls, name, "of the class"): 2,
            lambda obj, name, cls: setattr(cls, name, property(lambda self: "computed")): 1,
            lambda obj, name, cls: delattr(cls, name): 2,
            lambda obj, name, cls: list(vars(obj).items()): 1,
            lambda obj, name, cls: vars(obj).update({name: "through the dict", 1: 2}): 0.5,
            lambda obj, name, cls: vars(obj).clear(): 0.5,
            lambda obj, name, cls: setattr(obj, "__dict__", {name: "replaced"}): 0.5,
            lambda obj, name, cls: setattr(obj, "__class__", cls): 1,
        }
        [action] = choices.choices(list(actions), list(actions.values()))
        try:
            results.append((step, action(obj, name, cls)))
        except (AttributeError, TypeError) as error:
            results.append((step, repr(error)))
    return results, [list(vars(obj).items()) for obj in objects]


def test_attributes_agree_with_the_builtin_functions():
    for seed in range(300):
        assert history(seed, operator) == history(seed, builtins), f"seed {seed}"


@pytest.mark.skipif(sys.version_info < (3, 11), reason="every instance has a dict")
@pytest.mark.skipif(bool(sysconfig.get_config_var("Py_GIL_DISABLED")), reason="has another layout")
def test_no_dict_is_made_for_an_instance():
    class Point:
        def __init__(self):
            self.x = 1.5

    point = Point()
    operator.setattr(point, "x", operator.getattr(point, "x") + 1)
    assert gc.get_referents(point) == [2.5, Point]


def test_the_public_api_gives_the_same_answers():
    tests = [__file__, ROOT / "tests" / "test_helpers.py", "-k", "attributes_agree or imports"]
    result = python("-m", "pytest", *tests, env={"UNSUGAR_NO_LAYOUTS": "1"})
    assert result.returncode == 0, result.stdout
