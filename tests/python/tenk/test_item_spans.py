import pytest

from filings import PAGE_BREAK, PROSE, TEXT, TITLES, html, item, sections, table
from hardneg.tenk.parser import parse
from hardneg.tenk.taxonomy import Taxonomy


def bodies(*content):
    return [(section.item, section.body) for section in sections(*content)]


def says(words):
    return f"<p>This part is about {words} and nothing else.</p>"


def topics(*content):
    """The Item that each `says` paragraph lands in."""
    return {
        paragraph.split()[4]: number
        for number, body in bodies(*content)
        for paragraph in body.split("\n\n")
        if paragraph.startswith("This part")
    }


@pytest.mark.parametrize(
    "heading",
    [
        "<p><b>ITEM 2 - PROPERTIES</b></p>",
        "<p>Item 2. Properties</p>",
        "<p><b>Item 2</b><b>Properties</b></p>",
        "<p><b>It</b><b>em&nbsp;2.&#8203; Prop</b><b>erties</b></p>",
        "<p><b>Item 2.</b></p><p><b>Properties</b></p>",
        "<p><b>PART I, Item 2: Description of Property</b></p>",
        table(["<b>Item 2.</b>", "<b>Properties</b>"]),
        "<p><b>Item 4. Properties</b></p>",
        "<p><b>PROPERTIES</b></p>",
        "<p><b>2. Properties</b></p>",
        "<p><b>Item 2. Properties (areas are in acres)</b></p>",
        "<p><b>ITEM II - PROPERTIES</b></p>",
        "<p><b>Item – 2. Properties</b></p>",
        "<ul><li><b>Item 2. Properties</b></li></ul>",
    ],
)
def test_forms_of_an_item_heading(heading):
    found = bodies(item("1", TEXT), heading, "<p>We own a plant in Ohio.</p>", item("3", TEXT))
    assert found == [("1", PROSE), ("2", "We own a plant in Ohio."), ("3", PROSE)]


def test_a_numbered_note_opens_no_item():
    found = sections(item("1", TEXT, "<p><b>5. Properties</b></p>", TEXT), item("3", TEXT))
    assert [section.item for section in found] == ["1", "1", "3"]


def test_a_parts_title_page_is_passed_over():
    body = [f"<p>Item {n}. {TITLES[n]}</p>{says(f'n{n}')}" for n in ("2", "3")]
    assert topics(item("1", TEXT), item("2"), item("3"), *body) == {"n2": "2", "n3": "3"}


@pytest.mark.parametrize(
    "title", ["<b>Item 3. Legal Proceedings.</b>", "ITEM 3. LEGAL PROCEEDINGS"]
)
def test_text_in_the_paragraph_of_the_heading(title):
    heading = f"<p>{title} We are not a party to any.</p>"
    assert bodies(item("1", TEXT), heading) == [("1", PROSE), ("3", "We are not a party to any.")]


@pytest.mark.parametrize("text", ["Not required, as we are small", f"{PROSE} They fall in the"])
def test_text_beside_the_heading_needs_no_full_stop(text):
    found = bodies(item("1", TEXT), f"<p><b>Item 1A. Risk Factors</b> {text}</p>")
    assert found == [("1", PROSE), ("1A", text)]


def test_combined_items_take_the_first_number():
    assert bodies("<p><b>Items 1 and 2. Business and Properties</b></p>", TEXT) == [("1", PROSE)]


@pytest.mark.parametrize("page", ["", "4"])
def test_contents_are_passed_over_even_where_they_list_a_missing_item(page):
    contents = table(*([f"Item {number}.", TITLES[number], page] for number in TITLES))
    body = [item(number, says(f"n{number}")) for number in TITLES if number != "1A"]
    found = topics(contents, says("forecasts"), *body)
    assert found == {f"n{number}": number for number in TITLES if number != "1A"}


@pytest.mark.parametrize(
    "sentence",
    [
        "Item 2 of this report describes our plants.",
        "Item 2. Properties is where we describe our plants.",
        "Item 2, “Properties,” has more.",
        "Item 2.02 Results of Operations was furnished on Form 8-K.",
    ],
)
def test_a_mention_opens_no_item(sentence):
    found = bodies(item("1", TEXT, f"<p>{sentence}</p>", TEXT), item("3", TEXT))
    assert found == [("1", f"{PROSE}\n\n{sentence}\n\n{PROSE}"), ("3", PROSE)]


@pytest.mark.parametrize("header", ["<p>Item 1A</p>", item("1A")])
def test_a_running_header_does_not_move_the_start(header):
    pages = [PAGE_BREAK + header + says(topic) for topic in ("floods", "hail", "debt", "tax")]
    found = sections(item("1", TEXT), item("1A", says("first")), *pages, item("2", TEXT))
    assert [(section.item, section.heading) for section in found] == [
        ("1", None),
        ("1A", None),
        ("2", None),
    ]
    assert found[1].body.count("This part") == 5


def test_an_item_printed_out_of_turn():
    found = topics(*(item(number, says(f"n{number}")) for number in ("1", "2", "3", "1A", "7")))
    assert found == {f"n{number}": number for number in ("1", "2", "3", "1A", "7")}


def test_text_after_the_signatures_returns_to_its_item():
    found = topics(
        item("7", says("pointers")),
        item("15", says("exhibits")),
        "<p><b>SIGNATURES</b></p>" + says("officers"),
        "<p><b>Management’s Discussion and Analysis</b></p>" + TEXT + says("results"),
        "<p><b>Report of Independent Registered Public Accounting Firm</b></p>" + TEXT,
        says("audits"),
    )
    assert found == {"pointers": "7", "exhibits": "15", "results": "7", "audits": "8"}


@pytest.mark.parametrize("listed", [("1-2", "5", "5", "3-4"), ("1", "5", "5", "3")])
@pytest.mark.parametrize("row", [("Item {}.", "Page {}"), ("{}.", "{}")])
def test_a_cross_reference_index(listed, row):
    pages = [
        "<p><b>About us</b></p>" + says("pumps"),
        says("dealers"),
        says("staff") + "<p><b>Management’s Discussion and Analysis.</b> Sales rose.</p>",
        says("margins"),
        "<p><b>Properties</b></p>" + says("plants") + "<p><b>Risk Factors</b></p>" + says("floods"),
    ]
    printed = [f"{page}<p>Pumps 10-K {n}</p>{PAGE_BREAK}" for n, page in enumerate(pages, start=1)]
    entries = zip(("1", "1A", "2", "7"), listed, strict=True)
    index = table(*([row[0].format(n), TITLES[n], row[1].format(at)] for n, at in entries))
    assert topics(*printed, index) == {
        "pumps": "1",
        "dealers": "1",
        "staff": "1",
        "margins": "7",
        "plants": "2",
        "floods": "1A",
    }


def test_an_index_entry_at_the_foot_of_a_page_is_not_its_number():
    items = {"pumps": "1", "floods": "1A", "plants": "2", "sales": "7"}
    index = table(*([f"Item {n}.", TITLES[n], page] for page, n in enumerate(items.values(), 3)))
    pages = [f"{PAGE_BREAK}{says(topic)}<p>{page}</p>" for page, topic in enumerate(items, 3)]
    assert topics(index, *pages) == items


def test_links_to_the_items_at_the_end_open_none():
    titles = {"1": "Business", "10": "Directors", "11": "Pay", "14": "Controls and Procedures"}
    lines = {n: f"<p>Item {n}. {title}</p>" for n, title in titles.items()}
    body = [line + says(f"n{n}") for n, line in lines.items()]
    found = topics(*body, *lines.values())
    assert found == {"n1": "1", "n10": "10", "n11": "11", "n14": "9A"}


@pytest.mark.parametrize("turn", [f"<p>(2)</p>{PAGE_BREAK}", f"{PAGE_BREAK}<p>(2)</p>"])
def test_a_page_number_in_brackets_hides_no_item(turn):
    assert bodies(item("1", TEXT), turn, item("7", TEXT)) == [("1", PROSE), ("7", PROSE)]


def test_stacked_headings_give_their_text_to_the_first():
    market_risk = "<p><b>Item 7A. Quantitative and Qualitative Disclosures</b></p>"
    assert bodies(item("7"), market_risk, TEXT) == [("7", PROSE)]
    assert bodies(item("1A"), item("2", TEXT)) == [("2", PROSE)]


def test_a_discussion_among_the_statements_returns_to_its_item():
    found = topics(
        item("7", says("pointers")),
        item("8", says("indexes")),
        "<p><b>Management’s Discussion and Analysis</b></p>" + TEXT + says("results"),
        "<p><b>Balance Sheet Review</b></p>" + says("loans"),
        "<p><b>Notes to Financial Statements</b></p>" + says("leases"),
        item("15", TEXT),
    )
    assert found == {"pointers": "7", "indexes": "8", "results": "7", "loans": "7", "leases": "8"}


def test_a_reference_that_opens_a_page_stays_in_its_sentence():
    cut = f"<p>{PROSE} Floods are covered in</p>{PAGE_BREAK}<p>Item 1A. Risk Factors.</p>"
    assert bodies(item("1", cut), item("1A", TEXT)) == [
        ("1", f"{PROSE} Floods are covered in Item 1A. Risk Factors."),
        ("1A", PROSE),
    ]


def test_titles_alone_open_items_only_under_a_cover():
    titled = "<p><b>Risk Factors</b></p>" + TEXT
    assert bodies(titled) == []
    assert bodies("<p>FORM 10-K</p>", titled) == [("1A", PROSE)]


def test_the_parts_of_a_10q_reuse_their_numbers():
    lines = {
        "I-1": "PART I</p><p>Item 1. Financial Statements",
        "I-2": "Item 2. Management's Discussion and Analysis",
        "I-4": "Item 4. Our Controls",
        "II-1": "PART II. OTHER INFORMATION</p><p>Item 1. Lawsuits",
        "II-1A": "Item 1A. Risk Factors",
        "II-2": "Item 2. Unregistered Sales of Equity Securities",
    }
    body = [f"<p>{line}</p>{TEXT}" for line in lines.values()]
    content = html(*body, "<p>SIGNATURES</p>", TEXT)
    found = parse(content, Taxonomy.from_seed_file("tenq_items")).sections
    assert [(section.item, section.body) for section in found] == [(n, PROSE) for n in lines]


def test_a_10q_can_leave_its_first_two_items_unnumbered():
    header = f"{PAGE_BREAK}<p><b>Management’s Discussion and Analysis</b></p>"
    pages = [header + says(topic) for topic in ("sales", "costs", "cash")]
    lawsuits = "<p><b>Item 1. Legal Proceedings</b></p>" + TEXT
    content = html("<p>Condensed Balance Sheets</p>", TEXT, *pages, lawsuits)
    found = parse(content, Taxonomy.from_seed_file("tenq_items")).sections
    assert [(s.item, s.body.count("This part")) for s in found] == [
        ("I-1", 0),
        ("I-2", 3),
        ("II-1", 0),
    ]
