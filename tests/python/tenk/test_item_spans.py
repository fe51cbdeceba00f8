import pytest

from filings import PAGE_BREAK, PROSE, TEXT, TITLES, item, sections, table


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
