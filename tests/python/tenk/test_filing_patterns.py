"""The patterns by which the filings dataset reads MD&A."""

import duckdb
import pytest

from builds import ROOT


@pytest.mark.parametrize(
    ("subject", "is_refused"),
    [
        ("Although espresso net sales", True),
        ("While wholesale revenue", True),
        ("Espresso net sales", False),
        ("Furniture sales", False),
    ],
)
def test_a_subject_that_opens_with_a_linking_word_is_not_asked(subject, is_refused):
    found = duckdb.execute(
        "select regexp_matches(?, pattern) from read_csv(?) where name = 'unnamed_subject'",
        [subject, str(ROOT / "seeds/filings/filing_patterns.csv")],
    )
    assert found.fetchall() == [(is_refused,)]
