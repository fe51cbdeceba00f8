import pytest

from filings import PROSE, TEXT, item, outline, sections, table

RISK = "We may lose our largest dealer."
OTHER_RISK = "Steel could become more expensive."


@pytest.mark.parametrize(
    "markup",
    [
        "<p><b>Our Dealers</b></p>",
        "<p><strong>Our Dealers</strong></p>",
        '<div><span style="font-weight:700">Our De</span><b>alers</b></div>',
        '<p style="font: bold 12pt Times">Our Dealers</p>',
        "<h3>Our Dealers</h3>",
        "<p><i>Our Dealers</i></p>",
        "<p><u>Our Dealers</u>:</p>",
        '<p style="color:#0068b5">Our Dealers</p>',
        "<p>Our Dealers</p>",
        table(["<b>Our Dealers</b>"]),
    ],
)
def test_forms_of_a_heading(markup):
    assert outline("1", TEXT, markup, TEXT) == [(1, "Our Dealers")]


@pytest.mark.parametrize("lead", ["<b>Dealers:</b> ", "<i>Dealers</i> – ", "<u>Dealers</u>—"])
def test_a_run_in_heading_leaves_its_paragraph(lead):
    assert sections(item("1", f"<p>{lead}{PROSE}</p>")) == [("1", "Dealers", 1, PROSE)]


@pytest.mark.parametrize(
    "markup",
    [
        "<p><b>Net sales</b> rose by a tenth in the year.</p>",
        "<p><b>(In thousands, except per share amounts)</b></p>",
        "<p><b>Years Ended June 30,</b></p>",
        "<p><i>See Note 4 for more.</i></p>",
        "<p><i>(1) Includes the cost of closing the plant in Ohio.</i></p>",
        "<p>• <b>Pumps</b></p><p>• <b>Valves</b></p>",
        table(["<b>Fiscal Years</b>"], ["Sales", "10", "12"], ["Costs", "7", "8"]),
    ],
)
def test_emphasis_that_is_no_heading(markup):
    assert outline("7", TEXT, markup, TEXT) == []


def test_category_risk_and_sub_point_differ():
    assert outline(
        "1A",
        "<p><b>You should carefully consider the risks described below.</b></p>",
        "<p><b>Risks Related to Our Business</b></p>",
        f"<p><b>{RISK}</b></p>{TEXT}<p><i>Texas.</i> {PROSE}</p>",
        f"<p><b>{OTHER_RISK}</b></p>{TEXT}",
    ) == [(1, "Risks Related to Our Business"), (2, RISK), (3, "Texas."), (2, OTHER_RISK)]


def test_a_slip_in_style_makes_no_parent():
    risks = [f"<p><b><i>{RISK}</i></b></p>{TEXT}"] * 2
    found = outline("1A", *risks, f"<p><b>{OTHER_RISK}</b></p>{TEXT}", *risks)
    assert [level for level, _ in found] == [1] * 5


def test_the_filers_own_nesting_beats_the_usual_order():
    chapter = f"<p><u>Pumps</u></p><p><b>Dealers</b></p>{TEXT}"
    assert outline("1", chapter, chapter) == [(1, "Pumps"), (2, "Dealers")] * 2


def test_risk_factors_without_any_style():
    found = outline("1A", f"<p>{RISK}</p>{TEXT * 9}<p>{OTHER_RISK}</p>{TEXT * 9}")
    assert found == [(1, RISK), (1, OTHER_RISK)]
