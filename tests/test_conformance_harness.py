"""The conformance harness sees differences, and outlives tests that crash or hang."""

import sys
import textwrap

import pytest
from conftest import ROOT

sys.path.append(str(ROOT))
from conformance.comparison import compare, read_listed
from conformance.runner import NATIVE, Runner, snapshot_build
from conformance.unit import Unit

pytest.importorskip("test.support")

SAMPLE = """
    import os, unittest

    REWRITTEN = "_o" "p" in globals()

    class Sample(unittest.TestCase):
        def test_1_crashes(self):
            if REWRITTEN:
                os._exit(3)

        def test_2_fails_in_a_subtest(self):
            with self.subTest():
                self.assertFalse(REWRITTEN)

        def test_3_is_skipped(self):
            if REWRITTEN:
                self.skipTest("hidden")

        def test_4_passes(self):
            pass

        def test_5_always_fails(self):
            self.fail()
"""


def sample_unit(directory, source):
    (directory / "sample.py").write_text(textwrap.dedent(source))
    return Unit("sample", "unittest", ("sample",), ("sample",), path=(directory,))


def test_every_kind_of_difference_is_seen(tmp_path):
    unit = sample_unit(tmp_path, SAMPLE)
    rewriting = Runner(tmp_path, "membership", snapshot_build(tmp_path), patience=120)
    native, rewritten = Runner(tmp_path, NATIVE, "", patience=120).run(unit), rewriting.run(unit)
    comparison = compare(
        unit, native, rewritten, {"sample: sample.Sample.test_1_crashes": "frames"}
    )

    assert comparison.passed_natively == 4
    assert [(item.outcome, item.kind) for item in comparison.differences] == [
        ("crash", "frames"),
        ("fail", None),
        ("skip", None),
    ]
    assert comparison.modules_that_are("rewritten") == ["sample"]
    assert not comparison.is_clean()
    assert rewriting.cached(unit) == rewritten


def test_a_hang_is_ended(tmp_path):
    unit = sample_unit(tmp_path, "import time; time.sleep(600)")
    assert Runner(tmp_path, NATIVE, "", patience=0.5).run(unit).outcomes == {"sample": "hang"}


def test_each_listed_difference_names_its_unit_and_test():
    assert [name for name in read_listed() if ": " not in name] == []
