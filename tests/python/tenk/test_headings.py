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
        table(["<b>1.2</b>", "<b>Our Dealers</b>"]),
    ],
)
def test_forms_of_a_heading(markup):
    assert outline("1", TEXT, markup, TEXT) == [(1, "Our Dealers")]


@pytest.mark.parametrize("lead", ["<b>Dealers:</b> ", "<i>Dealers</i> – ", "<u>Dealers</u>—"])
def test_a_run_in_heading_leaves_its_paragraph(lead):
    assert sections(item("1", f"<p>{lead}{PROSE}</p>")) == [("1", "Dealers", 1, PROSE)]


@pytest.mark.parametrize(
    ("lead", "heading"),
    [
        ("<b>Net sales</b>", "Net sales"),
        ("<b>Net sales</b> (“NS”).", "Net sales (“NS”)."),
        ("<b>pumps.com.</b>", "pumps.com."),
    ],
)
def test_forms_of_a_run_in_heading(lead, heading):
    assert outline("7", f"<p>{lead} {PROSE}</p>") == [(1, heading)]


def test_a_bulleted_heading_after_a_list():
    found = outline(
        "1A", TEXT, "<p>• floods; and</p><p>• hail.</p>", f"<p>• <b>{RISK}</b></p>", TEXT
    )
    assert found == [(1, RISK)]


def test_risk_factors_set_as_a_list():
    bullets = [f"<p>• <b>{risk}</b> {f'{PROSE} ' * 5}</p>" for risk in (RISK, OTHER_RISK)]
    assert outline("1A", *bullets) == [(1, RISK), (1, OTHER_RISK)]


@pytest.mark.parametrize(
    ("openings", "expected"),
    [
        (["Gross Profit.", "EMPLOYEES:"], ["Gross Profit.", "EMPLOYEES"]),
        (["Gross Profit.", "Sales rose."], []),
        (["Acme Pumps Inc.", "Acme Valves Corp."], []),
    ],
)
def test_run_in_headings_without_any_style(openings, expected):
    found = outline("1", *(f"<p>{opening} {PROSE}</p>" for opening in openings))
    assert [heading for _, heading in found] == expected


def test_a_lettered_phrase_is_a_heading_outside_a_list():
    first, second = "(a) Sales to dealers.", "(b) Sales to farms."
    assert outline("1", f"<p>{first}</p>{TEXT}<p>{second}</p>{TEXT}") == [(1, first), (1, second)]
    assert outline("1", TEXT, f"<p>{first}</p><p>{second}</p>", TEXT) == []


@pytest.mark.parametrize(
    "markup",
    [
        "<p><b>Net sales</b> rose by a tenth in the year.</p>",
        "<p><b>(In thousands, except per share amounts)</b></p>",
        "<p><b>Years Ended June 30,</b></p>",
        "<p><i>See Note 4 for more.</i></p>",
        "<p><i>(1) Includes the cost of closing the plant in Ohio.</i></p>",
        "<p><i>(a) See Note 4 for more</i></p>",
        "<p><i>The following discussion should be read with our statements.</i></p>",
        "<p>The following chart shows sales.</p><center><b>SALES BY STATE</b></center>",
        "<p>• <b>Pumps</b></p><p>• <b>Valves</b></p>",
        table(["<b>Fiscal Years</b>"], ["Sales", "10", "12"], ["Costs", "7", "8"]),
    ],
)
def test_emphasis_that_is_no_heading(markup):
    assert outline("7", TEXT, markup, TEXT) == []


def test_a_tables_title_goes_unless_headings_look_the_same():
    titled = f"<center><b>Backlog</b></center>{table(*[['Pumps', '10', '12']] * 3)}"
    staff = f"<p><b>Staff</b></p>{TEXT}"
    assert outline("1", TEXT, titled, staff) == [(1, "Staff")]
    found = outline("1", f"<center><b>Dealers</b></center>{TEXT}", titled, staff)
    assert found == [(1, "Dealers"), (1, "Backlog"), (2, "Staff")]


def test_a_legal_notice_is_no_parent():
    found = outline("1", f"<p><b>FORWARD-LOOKING STATEMENTS</b></p>{TEXT}<p><b>Staff</b></p>{TEXT}")
    assert [level for level, _ in found] == [1, 1]


def test_liquidity_is_no_part_of_the_results():
    titles = ["RESULTS OF OPERATIONS", "Sales", "Liquidity and Capital Resources"]
    found = outline("7", *(f"<p><b>{title}</b></p>{TEXT}" for title in titles))
    assert [level for level, _ in found] == [1, 2, 1]


def test_a_summary_keeps_its_own_categories():
    category = "<p><b>Risks Related to Our Business</b></p>"
    summary = f"<p><b>Summary of Risk Factors</b></p>{TEXT}{category}<p>• {RISK}</p>"
    found = outline("1A", summary, category, f"<p><b>{RISK}</b></p>{TEXT}")
    assert [level for level, _ in found] == [1, 2, 1, 2]


def test_a_category_with_an_introduction_is_on_the_level_of_the_others():
    risk = f"<p><b>{RISK}</b></p>{TEXT}"
    introduced = f"<p><b><i>Tax Risks</i></b></p>{TEXT}"
    found = outline("1A", "<p><b>Market Risks</b></p>", risk, introduced, risk)
    assert [level for level, _ in found] == [1, 2, 1, 2]


def test_a_line_under_a_run_in_risk_factor_is_its_sub_point():
    run_in = f"<p><b>{OTHER_RISK}</b> {PROSE}</p>"
    found = outline("1A", f"<p><b>{RISK}</b></p><p><i>Texas</i></p>{TEXT}", run_in, run_in)
    assert [level for level, _ in found] == [1, 2, 1, 1]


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


def test_plain_risk_factors_under_bold_categories():
    aside = f"<p>Any of these events could hurt our sales.</p>{TEXT * 3}"
    part = f"<p><b>Market Risks</b></p><p>Our business is seasonal and small.</p>{TEXT * 3}{aside}"
    expected = [(1, "Market Risks"), (2, "Our business is seasonal and small.")]
    assert outline("1A", part * 2) == expected * 2


@pytest.mark.parametrize("dash", [" -- ", "--", " — ", " - "])
def test_a_plain_title_can_end_in_a_dash(dash):
    found = sections(item("1", *(f"<p>{title}{dash}{PROSE}</p>" for title in ("Dealers", "Steel"))))
    assert [(s.heading, s.body) for s in found] == [("Dealers", PROSE), ("Steel", PROSE)]


def test_the_notes_under_a_table_are_no_headings():
    figures = table(["Pumps", "41", "37"], ["Valves", "12", "9"], ["Total", "53", "46"])
    notes = "<p>(1) Once called fittings</p><p>(2) Sold on May 6, 2011</p>"
    assert outline("7", TEXT, figures, notes, TEXT) == []
    assert outline("7", TEXT, figures, "<p>(b) Our Dealers</p>", TEXT) == [(1, "(b) Our Dealers")]


@pytest.mark.parametrize(
    ("second", "count"), [("Drainage Act of 1971", 1), ("Years Ended May 31, 2011 and 2010", 2)]
)
def test_a_centered_title_can_take_two_lines(second, count):
    title = f"<center><b>Payments Required Under the Ohio Farmland<br>{second}</b></center>"
    assert len(outline("1", TEXT, title, TEXT)) == count
