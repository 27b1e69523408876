"""Keeps the table in results.md."""

import platform
from pathlib import Path

from .comparison import ACCEPTABLE, Comparison
from .packages import PACKAGES

RESULTS = Path(__file__).with_name("results.md")
HEAD = """\
# Conformance results

Written by `python -m conformance --record`; [the manual](../docs/conformance.md) explains them.

| Suite | Python | Rules | Pass natively | Pass rewritten | Share | Acceptable | Other |
|---|---|---|--:|--:|--:|--:|--:|
"""


def record(suite: str, rules: str, comparison: Comparison) -> None:
    """Replaces the row for this suite, interpreter and set of rules."""
    title = f"{suite} {PACKAGES[suite].version}" if suite in PACKAGES else suite
    key = f"| {title} | {platform.python_version()} | {rules} |"
    differing = len(comparison.differences)
    acceptable = sum(comparison.kinds()[kind] for kind in ACCEPTABLE)
    cells = (
        f"{comparison.passed_natively:,}",
        f"{comparison.passed_natively - differing:,}",
        f"{comparison.share_passing():.3%}",
        f"{acceptable}",
        f"{differing - acceptable}",
    )
    rows = RESULTS.read_text().removeprefix(HEAD).splitlines() if RESULTS.exists() else []
    rows = [row for row in rows if not row.startswith(key)] + [f"{key} {' | '.join(cells)} |"]
    rows.sort(key=lambda row: (row.split()[1] in PACKAGES, row))
    RESULTS.write_text(HEAD + "".join(f"{row}\n" for row in rows))
