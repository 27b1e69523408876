"""Checks the rewriter on generated programs, with CPython as the judge.

    python tests/property/rewrite_properties.py --count 100000

Example N is always the same program, with the same rules, on one version of Python.
"""

import argparse
import ast
import contextlib
import gc
import itertools
import os
import random
import re
import signal
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import NamedTuple

import observers
import unsugar
from programs import Generator, shrink
from unsugar._native import Compiler
from world import World, no_collection

sys.path.append(str(Path(__file__).parent.parent / "tools"))
import find_sugar

RULES = sorted({*find_sugar.RULES, "truth"})
COMMENT = re.compile(r"# note \d+")
RUNS = 3  # Of each program: operands answer differently in each.
CPU_SECONDS = 2
PATH = os.path.join(os.path.realpath(tempfile.gettempdir()), f"unsugar_program_{os.getpid()}.py")


class Fault(NamedTuple):
    kind: str
    detail: str
    output: str = ""


class Stuck(BaseException):
    pass


def pick_rules(chance):
    share = chance.choice([1, 1, 0.9, 0.5, 0.5, 0.2, 0])
    rules = [rule for rule in RULES if chance.random() < share] or [chance.choice(RULES)]
    return [*rules, "logic"] if chance.random() < 0.2 else rules


def rewrite(source, rules):
    """The output, and whether it came with a warning."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        return unsugar.rewrite(source, select=rules), bool(caught)


def run(code, seed, lenient=False):
    def stop(*_):
        raise Stuck

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS, 0.01)
    try:
        return World(seed, lenient).run(code)
    except Stuck:
        return ["never ended"]
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def find_fault(source, rules, number, observe=observers.steps):
    try:
        original = compile(source, PATH, "exec")
    except SyntaxError as error:
        return find_acceptance(source, rules, error)
    try:
        output, warned = rewrite(source, rules)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # A panic is not an Exception.
        return Fault("the rewrite failed", repr(error))
    try:
        rewritten = compile(output, PATH, "exec")
        tree = ast.parse(output)
    except SyntaxError as error:
        return Fault("the output does not compile", str(error), output)
    hooked = Compiler(rules, [], None, warn=lambda *_: None).compile(source, PATH)
    if hooked.refusal:
        return Fault("the hook refuses it", hooked.refusal)

    for seed in range(number * RUNS, (number + 1) * RUNS):
        expected = run(original, seed)
        if expected == ["never ended"] or hits_compiler_bug(expected):
            continue
        if expected != (actual := run(rewritten, seed)):
            return Fault("behaviour differs", first_difference(expected, actual), output)
        if expected != (actual := run(hooked.code, seed)):
            detail = first_difference(expected, actual)
            return Fault("behaviour differs under the hook", detail, hooked.unravelled)
        if "star_group" in hooked.unravelled:  # See docs/api.md.
            continue
        with no_collection():
            expected, actual = (
                observe(PATH, source, partial(run, code, seed)) for code in (original, hooked.code)
            )
        if expected != actual:
            detail = first_difference(expected, actual)
            return Fault("a tool sees another run under the hook", detail, hooked.unravelled)
    if sorted(COMMENT.findall(source)) != sorted(COMMENT.findall(output)):
        return Fault("comments are lost or repeated", "", output)
    left = {rule for _, rule in find_sugar.find_sugar(tree) if rule in rules}
    if left and not warned:
        return Fault("sugar is left without a warning", ", ".join(sorted(left)), output)
    if (again := rewrite(output, rules)[0]) != output:
        return Fault("a second rewrite changes it", again, output)
    return None


def hits_compiler_bug(log):
    text = "".join(log)
    # In 3.12, one comprehension's variable hides a global of that name from the next.
    hides_global = sys.version_info[:2] == (3, 12) and re.search("local variable '[ij]'", text)
    # A list that a comprehension goes through becomes a tuple, even in the error of `async for`.
    return hides_global or "__aiter__ method, got tuple" in text


def find_acceptance(source, rules, error):
    """The generator makes a few programs that CPython rejects. The rewriter must too."""
    if sys.version_info < (3, 12):  # It accepts syntax that only later versions have.
        return None
    try:
        output, _ = rewrite(source, rules)
    except SyntaxError:
        return None
    return Fault("an invalid program is accepted", str(error), output)


def first_difference(expected, actual):
    pairs = list(itertools.zip_longest(expected, actual, fillvalue="nothing"))
    index = next(index for index, (left, right) in enumerate(pairs) if left != right)
    lines = [f"  both:    {entry}" for entry in expected[max(0, index - 3) : index]]
    return "\n".join([*lines, f"  CPython: {pairs[index][0]}", f"  unsugar: {pairs[index][1]}"])


@contextlib.contextmanager
def quietly():
    """Generated programs earn warnings, and leave generators that fail when finalised."""
    hook, sys.unraisablehook = sys.unraisablehook, lambda _: None
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
            gc.collect()
    finally:
        sys.unraisablehook = hook


def check_example(number, rules, find_fault, pick_rules):
    """None, or a report with the smallest program and rule set that show the same fault."""
    chance = random.Random(number)
    program = Generator(chance).program()
    rules = rules or pick_rules(chance)

    def fault_with(rules):
        return find_fault(program.text().lstrip() + "\n", rules, number)

    if not (first := fault_with(rules)):
        return None

    def still_fails(rules):
        fault = fault_with(rules)
        return fault is not None and fault.kind == first.kind

    for _ in range(2):
        shrink(program, lambda: still_fails(rules))  # noqa: B023
        for rule in rules:
            fewer = [other for other in rules if other != rule]
            if fewer and still_fails(fewer):
                rules = fewer
    fault = fault_with(rules) or first
    return (
        f"=== example {number}, --select {','.join(rules)}: {fault.kind}\n"
        f"{program.text().lstrip()}\n--- output\n{fault.output}---\n{fault.detail}\n"
    )


def reports(numbers, rules=None, find_fault=find_fault, pick_rules=pick_rules):
    with quietly():
        examples = (check_example(number, rules, find_fault, pick_rules) for number in numbers)
        yield from filter(None, examples)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--first", type=int, default=0, help="the first example's number")
    parser.add_argument("--count", type=int, default=1000, help="how many examples")
    parser.add_argument("--faults", type=int, default=5, help="stop after this many")
    parser.add_argument("--select", type=lambda text: text.split(","), help="instead of random")
    parser.add_argument("--coverage", action="store_true", help="ask coverage.py, not a debugger")
    arguments = parser.parse_args()
    find = partial(find_fault, observe=observers.covered) if arguments.coverage else find_fault
    numbers = range(arguments.first, arguments.first + arguments.count)
    found = 0
    for report in itertools.islice(reports(numbers, arguments.select, find), arguments.faults):
        print(report, flush=True)
        found += 1
    if not found:
        print(f"No fault in {arguments.count} examples")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
