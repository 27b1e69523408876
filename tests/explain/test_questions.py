"""Questions that people ask about Python's operators. Each explanation must show the cause."""

import inspect

import pytest
from explaining import answer, calls, explain, only, steps


def test_a_series_is_searched_by_its_index():
    pandas = pytest.importorskip("pandas")
    explanation = explain("import pandas as pd\n10 in pd.Series([10, 20])")
    test = only(explanation, "10 in pd.Series([10, 20])")
    (call,) = steps(test, "call")
    code = inspect.unwrap(pandas.Series.__contains__).__code__
    assert (test["result"], call["owner"], call["method"]) == ("False", "NDFrame", "__contains__")
    assert call["defined"]["line"] == code.co_firstlineno
    assert f"pandas/core/generic.py:{code.co_firstlineno}" in explanation.text()
    assert "`return key in self._info_axis`" in test["why"]


def test_an_array_in_a_list_of_arrays_raises():
    pytest.importorskip("numpy")
    source = "import numpy as np\narrays = [np.arange(2), np.ones(2)]\narrays[1] in arrays"
    test = only(explain(source), "arrays[1] in arrays")
    _, (compared, array), tested = calls(test)
    assert (compared, tested) == ("ndarray.__eq__", ("ndarray.__bool__", "ValueError"))
    assert f"element 0 gave {array}" in test["why"]
    assert "ambiguous" in test["error"]["message"]


KEY = """
from collections import deque
log = []
class Key:
    def __init__(self, value):
        self.value = value
    def __hash__(self):
        log.append("__hash__")
        return 1
    def __eq__(self, other):
        log.append("__eq__")
        return self.value == other.value
keys = [Key(0), Key(1), Key(2)]
"""


@pytest.mark.parametrize("kind", ["list", "tuple", "deque"])
def test_a_sequence_is_searched_element_by_element(kind):
    test = only(explain(KEY + f"held = {kind}(keys)\nKey(1) in held"), "Key(1) in held")
    assert [(it["number"], answer(it)) for it in steps(test, "item")] == [(0, "False"), (1, "True")]
    assert calls(test) == [
        (f"{kind}.__contains__", "True"),
        ("Key.__eq__", "False"),
        ("Key.__eq__", "True"),
    ]


@pytest.mark.parametrize("make", ["set", "frozenset", "dict.fromkeys"])
def test_the_calls_of_a_hash_table_are_seen_and_not_repeated(make, capsys):
    source = KEY + f"held = {make}(keys)\nlog.clear()\nKey(2) in held\nprint(*log)"
    exec(source, {})
    natively = capsys.readouterr().out
    test = only(explain(source), "Key(2) in held")
    assert capsys.readouterr().out == natively
    assert [it["method"] for it in steps(test, "call") if it["owner"] == "Key"] == natively.split()
    assert natively.startswith("__hash__ __eq__")


def test_nan_is_found_only_by_identity():
    same, other = explain('nan = float("nan")\nnan in [nan]\nfloat("nan") in [nan]').operations
    assert (same["result"], calls(same)) == ("True", [("list.__contains__", "True")])
    assert "same object" in same["why"]
    assert (other["result"], calls(other)[1]) == ("False", ("float.__eq__", "False"))
    assert "another nan" in other["why"]


def test_a_generator_is_used_up():
    first, second = explain("g = (n for n in range(3))\n2 in g\n2 in g").operations
    assert (first["result"], len(steps(first, "item"))) == ("True", 3)
    assert "used up 3 items" in first["why"]
    assert (second["result"], steps(second, "item")) == ("False", [])
    assert "no items left" in second["why"]


def test_a_comparison_after_a_membership_test_is_a_chain():
    (chain,) = explain("'p' in 'python' == True").operations
    assert (chain["rule"], chain["result"]) == ("chain", "False")
    assert chain["unravelled"] == "'p' in 'python' and 'python' == True"
    assert [(it["method"], answer(it)) for it in chain["steps"]] == [
        ("contains", "True"),
        ("eq", "False"),
    ]
    assert "`'python' == True` gave the answer" in chain["why"]


def test_an_int_declines_a_fraction():
    addition = only(
        explain("from fractions import Fraction\n1 + Fraction(1, 2)"), "1 + Fraction(1, 2)"
    )
    assert calls(addition) == [
        ("int.__add__", "NotImplemented"),
        ("Fraction.__radd__", "<Fraction #2>"),
    ]


@pytest.mark.parametrize(
    "left, reason",
    [("Money()", "both operands have the same type"), ("Greedy()", "the left operand answered")],
)
def test_a_reflected_method_that_is_never_reached(left, reason):
    explanation = explain(f"""
        class Money:
            def __add__(self, other): return NotImplemented
            def __radd__(self, other): return "reached"
        class Greedy:
            def __add__(self, other): return None
        {left} + Money()
    """)
    (skipped,) = steps(only(explanation, f"{left} + Money()"), "skip")
    assert (skipped["method"], skipped["note"]) == ("__radd__", reason)
    assert f"Money.__radd__ is not called: {reason}" in explanation.text()


def test_a_subclass_on_the_right_goes_first():
    explanation = explain("""
        class Metres(int):
            def __radd__(self, other): return "first"
        1 + Metres(2)
    """)
    assert calls(only(explanation, "1 + Metres(2)")) == [("Metres.__radd__", "'first'")]
    assert "subclass" in explanation.text()


def test_getattr_hides_a_bug_in_a_property():
    explanation = explain("""
        class User:
            @property
            def name(self): return "ada".capitalise()
            def __getattr__(self, name): return None
        User().name
    """)
    access = only(explanation, "User().name")
    (swallowed,) = steps(access, "swallowed")
    assert swallowed["error"]["message"] == "'str' object has no attribute 'capitalise'"
    assert calls(access)[-1] == ("User.__getattr__", "None")
    assert "its getter raised AttributeError" in access["why"]


def test_adding_to_a_list_in_a_tuple_mutates_and_raises():
    (statement,) = explain("t = ([],)\nt[0] += [1]").operations
    assert (statement["rule"], statement["source"]) == ("augmented", "t[0] += [1]")
    assert [(it["method"], answer(it)) for it in statement["steps"]] == [
        ("getitem", "[]"),
        ("iadd", "[1]"),
        ("setitem", "TypeError"),
    ]
    assert "__iadd__ had already done its work" in statement["why"]


@pytest.mark.parametrize(
    "returned, result",
    [
        ("True", "swallowed KeyError"),
        ("self", "swallowed KeyError"),
        ("None", "let KeyError through"),
    ],
)
def test_whether_a_with_swallows(returned, result):
    (statement,) = explain(f"""
        class Quiet:
            def __enter__(self): pass
            def __exit__(self, *details): return {returned}
        with Quiet():
            raise KeyError
    """).operations
    assert (statement["rule"], statement["result"]) == ("with", result)
    assert [method for method, _ in calls(statement)] == ["Quiet.__enter__", "Quiet.__exit__"]
    assert ("returned a true value" in statement.get("why", "")) == ("swallowed" in result)


def test_an_async_with_swallows():
    explanation = explain("""
        class Quiet:
            async def __aenter__(self): pass
            async def __aexit__(self, *details): return True
        async def main():
            async with Quiet():
                raise KeyError
        list(main().__await__())
    """)
    (statement,) = explanation.operations
    assert statement["result"] == "swallowed KeyError"
    assert "__aexit__ returned a true value" in statement["why"]


@pytest.mark.parametrize(
    "subject, pattern, reason",
    [
        ("'ab'", "[a, b]", "never match a sequence pattern"),
        ("[1, 2, 3]", "[a, b]", "the length is 3, not 2"),
        ("[1]", "[a, b, *c]", "the length is 1, less than 2"),
        ("[1, 2]", "[a, 3]", "2 does not equal `3`"),
        ("{'x': 1}", "{'y': y}", "no key 'y'"),
        ("[]", "{}", "list is not a collections.abc.Mapping"),
        ("1", "True", "1 is not `True`"),
        ("1", "str()", "not an instance of str"),
        ("1", "int(size=s)", "no attribute 'size'"),
        ("3", "1 | 2", "3 does not equal `1`; 3 does not equal `2`"),
        ("[1]", "[a] if a > 1", "the guard `a > 1` did not hold"),
        ("1", "a if a and not a", "the guard `a and not a` did not hold"),
    ],
)
def test_why_a_case_does_not_match(subject, pattern, reason):
    (case,) = explain(f"match {subject}:\n    case {pattern}: pass").operations
    assert (case["rule"], case["result"]) == ("match", "does not match")
    assert reason in case["why"]


@pytest.mark.parametrize(
    "pattern", ["[1, 2]", "[0, 2] | [1, 2]", "[0 | _, _]", "[a, b] if a > b or b", "_"]
)
def test_a_case_that_matches_says_so(pattern):
    explanation = explain(f"match [1, 2]:\n    case {pattern}: pass", select="match")
    assert [case["result"] for case in explanation.operations] == ["matches"]


def test_each_manager_of_a_with_is_explained_apart():
    source = "from contextlib import *\nwith suppress(OSError), suppress(KeyError) as s: open('')"
    outer, inner = explain(source).operations
    assert (outer["source"], outer["result"]) == (
        "suppress(OSError)",
        "swallowed FileNotFoundError",
    )
    assert (inner["source"], inner["result"]) == (
        "suppress(KeyError) as s",
        "let FileNotFoundError through",
    )


def test_a_loop_is_one_operation():
    explanation = explain(
        """
        class Squares:
            def __getitem__(self, index): return [0, 1, 4][index]
        for square in Squares(): pass
        for square in Squares(): break
    """,
        select="for",
    )
    whole, left = explanation.operations
    assert (whole["result"], left["result"]) == ("3 items", "left after 1 item")
    fetched = [result for method, result in calls(whole) if method == "Squares.__getitem__"]
    assert fetched == ["0", "1", "4", "IndexError"]
