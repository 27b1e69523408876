"""Recursion across the end of a chunk of frames does not go to the kernel each time."""

import sys

import pytest
from conftest import python

PROGRAM = """
import resource, unsugar.operator

def leaf():
    pass

def descend(depth):
    for _ in range(1000):
        leaf()
    return depth and descend(depth - 1)

before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
descend(900)
print(resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="counts Linux's page faults")
def test_a_spare_chunk_is_kept():
    assert int(python("-c", PROGRAM).stdout) < 500
    if sys.version_info[:3] in [(3, 11, 7), (3, 12, 1), (3, 13, 0)]:
        assert int(python("-c", PROGRAM.replace(", unsugar.operator", "")).stdout) > 1000
