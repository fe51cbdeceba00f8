import pytest

from filings import PAGE_BREAK, PROSE, TEXT, item, outline, paragraphs, sections, table


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<span>We se</span><span>ll </span>\n<span> pu&#8203;mps.</span>", "We sell pumps."),
        ("We&nbsp;sell pumps to<br>farms.", "We sell pumps to farms."),
        ('We sell<span style="display:none"> 0001 </span> pumps.', "We sell pumps."),
        ("<ix:header><ix:hidden>FY</ix:hidden></ix:header>We sell pumps.", "We sell pumps."),
        ('<span>&#8226;</span><span style="padding-left:9pt">pumps;</span>', "• pumps;"),
        ("<ul><li>pumps;</li></ul>", "• pumps;"),
        (table(["", "&#183;", "pumps;"]), "• pumps;"),
        (table(["(a)", "We sell pumps."]), "(a) We sell pumps."),
    ],
)
def test_no_space_is_lost_or_invented(markup, expected):
    assert paragraphs(TEXT, f"<div>{markup}</div>") == [PROSE, expected]


@pytest.mark.parametrize(
    "turn",
    [
        f"<p>Acme 2024 Form 10-K | %d</p>{PAGE_BREAK}<p><a href='#top'>Table of Contents</a></p>",
        f"<p>- %d -</p>{PAGE_BREAK}<p><b>ACME PUMPS, INC.</b></p>",
        table(["%d"], ["<p style='page-break-after:always'></p>"], ["Table of Contents"]),
    ],
)
def test_a_sentence_is_joined_over_page_furniture(turn):
    cut = [
        (f"We sell most of our pumps and valves to the {goods} dealers who are in", f"{state}.")
        for goods, state in [("seed", "Ohio"), ("feed", "Iowa"), ("tool", "Utah"), ("oil", "Texas")]
    ]
    pages = [f"{TEXT}<p>{start}</p>{turn % n}<p>{end}</p>" for n, (start, end) in enumerate(cut)]
    assert paragraphs(*pages) == [text for halves in cut for text in (PROSE, " ".join(halves))]


def test_an_answer_that_ends_several_pages_is_no_footer():
    assert paragraphs(*[f"<p>None.</p>{PAGE_BREAK}"] * 4) == ["None."] * 4


def test_a_footer_left_over_from_another_year():
    assert paragraphs(TEXT, "<p><b>11</b> ACME 2019 FORM 10-K</p>", TEXT) == [PROSE] * 2


def test_a_comparison_that_opens_several_pages_is_no_header():
    page = f"{PAGE_BREAK}<p><b>2024 Compared to 2023</b></p>{TEXT}"
    assert outline("7", TEXT, page * 3) == [(1, "2024 Compared to 2023")] * 3


def test_text_that_is_placed_by_coordinates():
    space = '<div style="display:inline-block;width:5px">&#160;</div>'
    pieces = [
        (0, 0, "<b>Our Dealers</b>"),
        (0, 15, f"We sell{space}pumps in Ohio."),
        (0, 30, "Dealers owe us $"),
        *[(90, 30, "1.2"), (110, 30, " million under long-"), (0, 45, "term contracts.")],
        *[(0, 75, "Pumps and valves"), (300, 75, "1,200"), (400, 75, "900")],
        *[(0, 105, "•"), (20, 105, "They pay;"), (0, 120, "•"), (20, 120, "They wait.")],
    ]
    page = "\n".join(
        f'<div style="position:absolute;font-size:13px;left:{left}px;top:{top}px">{text}</div>'
        for left, top, text in pieces
    )
    [section] = sections(item("1", f"<div>{page}</div>"))
    assert section.heading == "Our Dealers"
    assert section.body.split("\n\n") == [
        "We sell pumps in Ohio. Dealers owe us $1.2 million under long-term contracts.",
        "• They pay;",
        "• They wait.",
    ]


def test_rows_of_figures_go_and_prose_in_the_same_table_stays():
    figures = [[name, "$", "1,200", "(4.5)%"] for name in ("Pumps", "Valves", "Total")]
    statement = table(["Year Ended"], ["", "2024", "2023"], *figures, [PROSE])
    assert paragraphs(statement, "<p>Sales $ 1,200 $ 900 33 %</p>") == [PROSE]


def test_prose_in_columns_and_frames_stays():
    assert (
        paragraphs(table([TEXT, TEXT]), table([TEXT + table(["a", "1"], ["b", "2"])]))
        == [PROSE] * 3
    )


def test_fixed_width_text():
    text = """
     We sell pumps to dealers under long-
term  contracts,  as follows:

     Pumps ........    1,200     900
     Valves .......      300     250

     o    They pay within a month.
     o    They hold no stock.
"""
    assert paragraphs(f"<pre>{text}</pre>") == [
        "We sell pumps to dealers under long-term contracts, as follows:",
        "• They pay within a month.",
        "• They hold no stock.",
    ]


def test_a_sentence_goes_on_past_the_footnotes_of_its_page():
    notes = ["(1) As our dealers report it.", "(2) Before returns."]
    foot = "".join(map("<p>{}</p>".format, notes)) + PAGE_BREAK
    found = paragraphs(f"<p>{PROSE} Our share could grow</p>", foot, "<p>with a new plant.</p>")
    assert found == [f"{PROSE} Our share could grow with a new plant.", *notes]
