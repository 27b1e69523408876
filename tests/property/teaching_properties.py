"""Checks plain style and the `minimal` rules on generated programs, with CPython as the judge.

    python tests/property/teaching_properties.py plain 0 10000

The arguments are the style, the first example's number, and how many there are.
"""

import ast
import itertools
import sys
import warnings
from functools import partial

import rewrite_properties as exact
import unsugar
from find_beyond_minimal import find_beyond_minimal
from rewrite_properties import COMMENT, PATH, RULES, RUNS, Fault

MINIMAL = ["class", "await", "finally", "raise-from", "break", "if", "global", "pass", "literal"]


def pick_rules(chance):
    share = chance.choice([1, 1, 0.5, 0.2, 0])
    return exact.pick_rules(chance) + [rule for rule in MINIMAL if chance.random() < share]


def find_fault(style, source, rules, number):
    source += "globals\n"  # The world reaches into them, which the file has to show.
    if style == "plain":  # The log has the context of each exception, which may differ there.
        rules = [rule for rule in rules if rule != "except-star"]
    try:
        original = compile(source, PATH, "exec")
    except SyntaxError:
        return None
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        try:
            output = unsugar.rewrite(source, select=rules, style=style)
        except BaseException as error:  # A panic is not an Exception.
            return Fault("the rewrite failed", repr(error))
    try:
        # The world has its own `__import__`, which is not in the real module.
        rewritten = compile(output.replace("_builtins.__import__", "__import__"), PATH, "exec")
    except SyntaxError as error:
        return Fault("the output does not compile", str(error), output)

    for seed in range(number * RUNS, (number + 1) * RUNS):
        expected = exact.run(original, seed, lenient=True)
        if expected == ["never ended"] or exact.hits_compiler_bug(expected):
            continue
        if expected != (actual := exact.run(rewritten, seed, lenient=True)):
            return Fault("behaviour differs", exact.first_difference(expected, actual), output)
    if set(COMMENT.findall(source)) != set(COMMENT.findall(output)):
        return Fault("comments are lost", "", output)
    tree = ast.parse(output)
    left = {rule for _, rule in exact.find_sugar.find_sugar(tree) if rule in rules}
    left -= {"attribute", "import"}
    if {*RULES, *MINIMAL} <= {*rules}:
        left = {kind for _, kind in find_beyond_minimal(tree)}
    if left and not warned:
        return Fault("sugar is left without a warning", ", ".join(sorted(left)), output)
    return None


def reports(style, numbers):
    return exact.reports(numbers, None, partial(find_fault, style), pick_rules)


if __name__ == "__main__":
    first, count = map(int, sys.argv[2:])
    for report in itertools.islice(reports(sys.argv[1], range(first, first + count)), 12):
        print(report, flush=True)
