import os
import random
import sys

import pytest
import rewrite_properties
import teaching_properties
from programs import Generator

EXAMPLES = int(os.environ.get("UNSUGAR_EXAMPLES", "300"))


def test_generated_programs_keep_their_behaviour_and_comments():
    report = next(rewrite_properties.reports(range(EXAMPLES)), None)
    assert report is None, report


def test_most_generated_programs_are_valid():
    valid = 0
    with rewrite_properties.quietly():
        for number in range(100):
            try:
                compile(Generator(random.Random(number)).program().text(), "program", "exec")
                valid += 1
            except SyntaxError:
                pass
    assert valid >= 90


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        (" or ", " and ", "behaviour differs"),
        ("# note", "# gone", "comments are lost or repeated"),
        ("", "", "sugar is left without a warning"),
    ],
)
def test_a_faulty_rewriter_is_caught(monkeypatch, old, new, kind):
    def faulty(source, rules):
        return source.replace(old, new), bool(old)

    monkeypatch.setattr(rewrite_properties, "rewrite", faulty)
    report = next(rewrite_properties.reports(range(100), ["boolean"]))
    assert kind in report.splitlines()[0]


@pytest.mark.skipif(sys.version_info[:2] != (3, 13), reason="one version is enough")
@pytest.mark.parametrize("style", ["exact", "plain"])
def test_generated_programs_keep_their_behaviour_when_rewritten_for_teaching(style):
    report = next(teaching_properties.reports(style, range(300)), None)
    assert report is None, report
