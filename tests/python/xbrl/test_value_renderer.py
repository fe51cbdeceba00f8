"""The macro that writes values, run on its own."""

from decimal import Decimal

import duckdb
import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builds import ROOT

MACROS = jinja2.Template((ROOT / "macros/xbrl_renderer.sql").read_text()).module
SQL = f"select {MACROS.shown_value('$1::double', '$2', '$3')}"


def shown(value, uom="USD", is_per_share=False):
    [(text,)] = duckdb.execute(SQL, [float(value), uom, is_per_share]).fetchall()
    return text


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((-8_506_000_000,), "-$8,506,000,000"),
        ((6, "USD", True), "$6.00"),
        ((6.1, "USD/shares", True), "$6.10"),
        ((-0.0425, "USD", True), "-$0.0425"),
        ((-0.0,), "$0"),
        ((1_200, "JPY"), "JPY 1,200"),
        ((15_116_786, "shares", True), "15,116,786"),
        ((0.125, "pure"), "0.125"),
    ],
)
def test_values_read_as_filed(arguments, text):
    assert shown(*arguments) == text


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.integers(-(10**15) + 1, 10**15 - 1).map(Decimal)
    | st.decimals(-(10**11) + 1, 10**11 - 1, places=4),
    st.booleans(),
)
def test_no_digit_is_lost(value, is_per_share):
    assert Decimal(shown(value, "USD", is_per_share).replace("$", "").replace(",", "")) == value
