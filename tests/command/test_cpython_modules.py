"""Modules of CPython's own test suite give the same results under `unsugar run`."""

import pytest
from conftest import command, python

pytest.importorskip("test.test_grammar")

# Each test module, and the rewritten module that it tests, if that is written in Python.
MODULES = {
    "test_argparse": "argparse",
    "test_collections": "collections",
    "test_contains": None,
    "test_dict": None,
    "test_enum": "enum",
    "test_grammar": None,
    "test_iter": None,
    "test_set": None,
}
DRIVER = """
import sys, unittest

result = unittest.TestResult()
unittest.defaultTestLoader.loadTestsFromName(sys.argv[1]).run(result)
print(result.testsRun, "tests")
for outcome in "errors", "failures", "skipped":
    print(outcome, sorted(test.id() for test, _ in getattr(result, outcome)))
print(all("_op" in vars(sys.modules[name]) for name in sys.argv[1:]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("name", MODULES)
def test_with_membership_rewritten(project, name):
    project({})
    modules = list(filter(None, [f"test.{name}", MODULES[name]]))
    include = ",".join(["test", *modules])
    *expected, _ = python("-c", DRIVER, *modules).stdout.splitlines()
    result = command("run", "--select", "membership", "--include", include, "-c", DRIVER, *modules)
    assert int(expected[0].split()[0]) > 0
    assert result.stdout.splitlines() == [*expected, "True"], result.stderr
