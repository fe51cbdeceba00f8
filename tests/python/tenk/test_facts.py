from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from filings import TAXONOMY, TEXT, html, table
from hardneg.tenk.chunks import chunks_of, read_chunks
from hardneg.tenk.parser import parse
from inline import chunks, context, document, facts, filing, note, number

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def sentence(*tags):
    return f"<p>Sales were {' and '.join(tags)} this year.</p>"


def value_of(shown, **attributes):
    (found,) = facts(sentence(number(shown, **attributes)))
    return Decimal(found.fact.value)


@pytest.mark.parametrize(
    ("name", "shown", "value"),
    [
        (None, "1234.5", "1234.5"),
        ("ixt:num-dot-decimal", "1,234.50", "1234.5"),
        ("ixt:num-dot-decimal", ".25", "0.25"),
        ("ixt:numdotdecimal", "1\xa0234\xa0567", "1234567"),
        ("ixt:numdotdecimalin", "12,34,567.8", "1234567.8"),
        ("ixt:num-dot-decimal-apos", "1'234.5", "1234.5"),
        ("ixt:num-comma-decimal", "1.234,5", "1234.5"),
        ("ixt:numcommadecimal", "1.234", "1234"),
        ("ixt:numspacecomma", "1 234,5", "1234.5"),
        ("ixt:num-unit-decimal", "1,500 dollars 7 cents", "1500.07"),
        ("ixt:zerodash", "—", "0"),
        ("ixt:fixed-zero", "nil", "0"),
        ("ixt-sec:numwordsen", "No", "0"),
        ("ixt-sec:numwordsen", "twenty-five", "25"),
        ("ixt-sec:numwordsen", "Two million, three hundred and four thousand and one", "2304001"),
    ],
)
def test_a_number_is_read_by_its_format(name, shown, value):
    assert value_of(shown, format=name) == Decimal(value)


@seeded
@given(st.integers(0, 10**14), st.integers(0, 4), st.integers(-6, 9), st.booleans(), st.booleans())
def test_any_number_keeps_its_exact_value(digits, places, scale, is_negative, is_european):
    figure = Decimal(digits).scaleb(-places)
    shown = f"{figure:,.{places}f}"
    read = value_of(
        shown.translate(str.maketrans(",.", ".,")) if is_european else shown,
        format="ixt:num-comma-decimal" if is_european else "ixt:num-dot-decimal",
        scale=scale,
        sign="-" if is_negative else None,
    )
    assert read == figure.scaleb(scale) * (-1 if is_negative else 1)


@seeded
@given(
    st.text("0123456789,.-()$% eno", min_size=1, max_size=8).filter(str.strip),
    st.sampled_from([None, "ixt:num-dot-decimal", "ixt:zerodash", "ixt-sec:numwordsen", "x:y"]),
)
def test_any_tagged_text_is_one_fact_or_one_fault(shown, name):
    parsed = filing(sentence(number(shown, format=name)))
    read = [Decimal(fact.value) for line in parsed.lines for _, fact in line.facts]
    assert len(read) + len(parsed.faults) == 1
    assert all(value >= 0 for value in read)


@pytest.mark.parametrize(
    ("shown", "attributes", "reason"),
    [
        ("12", {"contextRef": "lost"}, "missing_context"),
        ("12", {"contextRef": "no-such-day"}, "missing_context"),
        ("12", {"contextRef": "twice"}, "missing_context"),
        ("12", {"unitRef": None}, "missing_context"),
        ("12", {"format": "ixt:num-roman"}, "unknown_format"),
        ("12", {"scale": "six"}, "damaged_tag"),
        ("12", {"scale": 40}, "damaged_tag"),
        ("12", {"scale": -13}, "damaged_tag"),
        ("12", {"sign": "minus"}, "damaged_tag"),
        ("12", {"name": None}, "damaged_tag"),
        ("(12)", {}, "damaged_tag"),
        ("1.2.3", {}, "damaged_tag"),
        ("1,200", {"format": None}, "damaged_tag"),
        ("12", {"format": "ixt:zerodash"}, "damaged_tag"),
        ("five five", {"format": "ixt-sec:numwordsen"}, "damaged_tag"),
    ],
)
def test_a_faulty_tag_gives_a_reason_and_no_value(shown, attributes, reason):
    contexts = context("no-such-day", "<xbrli:instant>2024-02-30</xbrli:instant>")
    contexts += context("twice") + context("twice", "<xbrli:instant>2024-02-03</xbrli:instant>")
    parsed = filing(sentence(number(shown, **attributes), number("7")), contexts=contexts)
    assert [fault.reason for fault in parsed.faults] == [reason]
    (chunk,) = chunks_of(parsed, 215)
    assert [found.fact.shown for found in chunk.facts] == ["7"]
    assert shown in chunk.text


def test_a_fact_has_its_period_unit_and_sorted_dimensions():
    members = (
        '<xbrldi:explicitMember dimension="us-gaap:ClassAxis"> a:BMember </xbrldi:explicitMember>'
        '<xbrldi:typedMember dimension="a:LoanAxis"><a:id>R &amp; D; 2</a:id></xbrldi:typedMember>'
    )
    day = context("day", "<xbrli:instant>2024-09-28</xbrli:instant>", members)
    tags = number("1.50", contextRef="day", unitRef="each", decimals=2), number("9", decimals="INF")
    at_end, for_year = (found.fact for found in facts(sentence(*tags), contexts=day))
    dimensions = "a:LoanAxis=R & D, 2;us-gaap:ClassAxis=a:BMember"
    assert at_end[1:5] == (None, date(2024, 9, 28), dimensions, "USD/shares")
    assert for_year[1:5] == (date(2023, 10, 1), date(2024, 9, 28), "", "USD")
    assert (at_end.decimals, for_year.decimals) == (2, None)


def test_nested_facts_count_and_hidden_or_nil_ones_do_not():
    nested = number(number("5", name="a:Inner"), name="a:Outer")
    unseen = f'<span style="display:none">{number("6")}</span>'
    nil = number("", **{"xsi:nil": "true"})
    rows = table(["Sales", nested], ["Costs", unseen + "1"], ["Other", nil + "2"])
    found = facts(sentence(nested, unseen, nil), rows, hidden=number("8"))
    assert [one.fact.concept for one in found] == ["a:Outer", "a:Inner"] * 2
    assert found[0].start == found[1].start != found[2].start == found[3].start


def test_a_fact_in_prose_is_found_among_the_same_digits_and_named_by_its_sentence():
    text = f"<p>We have 2 mills in the U.S. In 2022 Acme Inc. shut {number('2')}. None is new.</p>"
    (chunk,) = chunks(text)
    assert chunk.text[chunk.facts[0].start :] == "2. None is new."
    assert chunk.facts[0].label.endswith("In 2022 Acme Inc. shut 2.")


def test_a_note_follows_its_continuation_and_leaves_out_what_is_excluded():
    policy = note("a:UseOfEstimates", f"We guessed {number('3')}.", attributes='escape="true"')
    opening = "<p><b>Note 4. Debt</b></p><p>We owe much.</p>"
    (chunk,) = chunks(
        note("a:DebtTextBlock", opening, attributes='continuedAt="more"'),
        f"<p>Outside stands {number('1')}.</p>",
        '<ix:continuation id="more" continuedAt="more"><ix:exclude><p>Left out.</p></ix:exclude>',
        f"<p>It is {number('2')}. {policy} So it goes.</p></ix:continuation>",
    )
    assert [fact.note for fact in chunk.facts] == [None, "a:DebtTextBlock", "a:UseOfEstimates"]
    covered = [
        (span.concept, span.depth, chunk.text[span.start : span.stop].strip())
        for span in chunk.notes
    ]
    assert covered == [
        ("a:DebtTextBlock", 0, "Note 4. Debt\nWe owe much."),
        ("a:DebtTextBlock", 0, "It is 2."),
        ("a:DebtTextBlock", 0, "We guessed 3."),
        ("a:UseOfEstimates", 1, "We guessed 3."),
        ("a:DebtTextBlock", 0, "So it goes."),
    ]
    assert chunk.notes[0].title == "Note 4. Debt"


def test_a_later_part_takes_its_contexts_from_the_first(tmp_path):
    first, second = document(TEXT), html(sentence(number("5", scale=3)))
    (tmp_path / "acme.inc.htm").write_bytes(first)
    (tmp_path / "acme.inc_d2.htm").write_bytes(second)
    (tmp_path / "full.txt").write_bytes(
        b"".join(
            b"<DOCUMENT>\n<TYPE>10-K\n<TEXT>%b</TEXT></DOCUMENT>" % part for part in (first, second)
        )
    )
    for name in ("acme.inc.htm", "full.txt"):
        found = [one.fact for chunk in read_chunks(tmp_path / name, 215) for one in chunk.facts]
        assert [Decimal(fact.value) for fact in found] == [5000]
    assert parse(first, TAXONOMY, [second]).sections == parse(first, TAXONOMY).sections
