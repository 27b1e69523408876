"""What `unsugar.operator` and `unsugar.builtins` hold, and how they take their arguments."""

import operator as standard
import re

import pytest
from conftest import ROOT, public_names
from unsugar import builtins, operator


@pytest.mark.parametrize("module, page", [(operator, "runtime.md"), (builtins, "model.md")])
def test_every_function_is_documented(module, page):
    documented = re.findall(r"`(\w+)[(`]", (ROOT / "docs" / page).read_text(encoding="utf-8"))
    # Only the code that an explanation compiles for itself calls `at`.
    assert public_names(module) <= {*documented, "at"}


def test_operators_have_the_standard_aliases():
    for alias, function in vars(standard).items():
        if alias.startswith("__") and hasattr(operator, getattr(function, "__name__", "")):
            name = function.__name__
            assert getattr(operator, alias) is getattr(operator, name), alias


def test_keywords_in_any_order():
    assert operator.contains(item=1, container=[1])
    assert operator.contains([1], item=1)
    assert not operator.contains(**{"".join("item"): [1], "".join("container"): [2]})
    target = {}
    operator.setitem(value=1, obj=target, key="a")
    operator.setitem(key="b", value=2, obj=target)
    operator.setitem(target, value=3, key="c")
    assert target == {"a": 1, "b": 2, "c": 3}


@pytest.mark.parametrize(
    "call, message",
    [
        ("add(1)", "add expected 2 arguments, got 1"),
        ("neg()", "neg expected 1 argument, got 0"),
        ("add(a=1, b=2)", "takes no keyword arguments"),
        ("getattr(1, 'a', 2, 3)", "getattr expected at most 3 arguments, got 4"),
        ("contains([], 1, item=1)", "contains expected 2 arguments, got 3"),
        ("contains([], container=[])", "missing required argument 'item'"),
        ("contains(item=1, thing=[])", "missing required argument 'container'"),
        ("mro_getattr(1, 'real')", "must be a type, not 'int'"),
        ("mro_getattr(int, 1)", "attribute name must be string"),
    ],
)
def test_wrong_arguments(call, message):
    with pytest.raises(TypeError, match=message):
        eval(call, vars(operator) | vars(builtins))
