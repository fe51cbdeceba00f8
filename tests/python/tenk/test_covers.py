"""The form and the period that a filing without tags states."""

import pytest

from filings import TAXONOMY, TEXT, html, item
from hardneg.tenk.parser import parse


def cover(*lines):
    return parse(html(*map("<p>{}</p>".format, lines), item("1", TEXT)), TAXONOMY).cover


@pytest.mark.parametrize(
    ("title", "form"),
    [
        ("FORM 10–Q", "10-Q"),
        ("Form 10 - Q", "10-Q"),
        ("FORM 10 Q", "10-Q"),
        ("FORM</p><p>10‑Q/A", "10-Q/A"),
        ("QUARTERLY REPORT PURSUANT TO SECTION 13", "10-Q"),
        ("FORM 6-K", "6-K"),
        ("FORM 11-K", "11-K"),
        ("FORM 10", "10"),
        ("FORM S-1", "S-1"),
        ("FORM N-CSR", "N-CSR"),
        ("SCHEDULE 14A", "14A"),
        ("Our results were first given on Form 8-K.</p><p>FORM 10—K405", "10-K405"),
    ],
)
def test_the_form_is_the_covers_title(title, form):
    assert cover(title, "Tick if this will be in an amendment to a Form 10-K filing.").form == form


@pytest.mark.parametrize(
    ("end", "text", "year"),
    [
        ("February 1, 2003", "Sales rose in 2002, which ended on February 1, 2003.", 2002),
        ("January 31, 2003", "Sales in fiscal 2003 were above those of fiscal 2002.", 2003),
        ("January 1, 2017", "", 2016),
        ("June 30, 2003", "We bought a mill in 2002.", 2003),
    ],
)
def test_a_fiscal_year_has_the_filers_own_name(end, text, year):
    assert cover("FORM 10-K", f"For the fiscal year ended {end}", text).fiscal_year == year


@pytest.mark.parametrize(
    ("end", "text", "period"),
    [
        (
            "March 31, 2005",
            "Sales were flat in the nine months ended September 30, 2004.",
            "2005 Q1",
        ),
        ("December 31, 2005", "Sales rose in the six months ended December 31, 2005.", "2006 Q2"),
        ("April 1, 2006", "Sales rose in the 39 weeks ended April 1, 2006.", "2006 Q3"),
        ("June 30, 2006", "Sales rose in the first half of 2006.", "2006 Q2"),
        ("April 29, 2006", "Sales rose in the first quarter of 2006.", "2006 Q1"),
        ("April 30, 2006", "Sales rose in fiscal 2007, against fiscal 2006.", "2007 Q1"),
    ],
)
def test_a_quarter_is_told_by_the_year_to_date(end, text, period):
    found = cover("FORM 10-Q", f"For the quarterly period ended {end}", text)
    assert f"{found.fiscal_year} {found.fiscal_period}" == period
