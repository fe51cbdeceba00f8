import re
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from filings import PAGE_BREAK, PROSE, TAXONOMY, TEXT, html, item, table
from hardneg.tenk.chunks import chunks_of, read_chunks
from hardneg.tenk.parser import parse
from hardneg.tenk.sizes import word_pieces
from inline import chunks, facts, note, number

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=120)

STATEMENT = f"""<p><b>Balance Sheets</b></p><p>(in thousands)</p><table>
<tr><td rowspan="2"></td><td style="display:none"></td><td colspan="7">September 30,</td></tr>
<tr><td colspan="3">2024</td><td></td><td colspan="3">Restated<br>2023</td></tr>
<tr><td>Current assets:</td></tr>
<tr><td>Cash</td><td>$</td><td>{number("1,200")}</td><td></td><td>&nbsp;</td>
<td>$</td><td>({number("35", sign="-")}</td><td>)</td></tr>
<tr><td>Total current assets</td><td colspan="2">{number("1,300")}</td><td></td><td></td>
<td colspan="2">—</td><td></td></tr>
<tr><td>Margin</td><td></td><td>4.5</td><td>%</td><td></td><td></td><td>({number("2")}</td><td>)%</td></tr>
</table>"""


def long_table(rows, *above):
    body = (
        [f"Mill {row}", "$", number(f"{row},100"), number(f"{row},200")] for row in range(1, rows)
    )
    return table(*above, ["", "", "2024", "2023"], ["Mills:"], *body)


def test_a_table_reads_as_it_is_printed():
    (chunk,) = chunks(STATEMENT)
    assert chunk.text.splitlines()[1:] == [
        "Balance Sheets",
        "(in thousands)",
        "September 30,",
        "2024 | Restated 2023",
        "Current assets:",
        "Cash | $1,200 | $(35)",
        "Total current assets | 1,300 | —",
        "Margin | 4.5% | (2)%",
    ]
    assert (chunk.item, chunk.heading, chunk.has_table) == ("8", "Balance Sheets", True)


def test_a_fact_in_a_table_is_named_by_its_row_section_and_column():
    assert [(fact.label, fact.section, fact.column_head) for fact in facts(STATEMENT)] == [
        ("Cash", "Current assets:", "September 30, 2024"),
        ("Cash", "Current assets:", "September 30, Restated 2023"),
        ("Total current assets", "Current assets:", "September 30, 2024"),
        ("Margin", None, "September 30, Restated 2023"),
    ]


def test_a_cut_table_repeats_its_title_and_heads_with_their_facts():
    lead_in = "The following table gives sales (in millions):"
    shares = ["", "", f"{number('9', name='a:Shares')} shares", "Restated"]
    found = chunks(f"<p><b>Sales</b></p><p>We sell. {lead_in}</p>", long_table(40, shares))
    assert len(found) > 2
    for chunk in found[1:]:
        assert (
            chunk.text[: chunk.own_start]
            == f"Sales\n{lead_in}\n9 shares | Restated\n2024 | 2023\nMills:\n"
        )
        assert chunk.facts[0].fact.concept == "a:Shares"


def test_new_heads_lower_in_a_table_replace_the_old():
    rows = [["Sales", number("5")], ["Costs", number("4")]]
    found = facts(table(["", "2024"], *rows, ["", "2023"], *rows))
    assert [fact.column_head for fact in found] == ["2024", "2024", "2023", "2023"]


def test_a_table_that_goes_on_over_a_page_keeps_its_heads():
    rest = table(*([f"Farm {row}", "$", number("7"), number("8")] for row in range(3)))
    assert facts(long_table(4), PAGE_BREAK, rest)[-1].column_head == "2023"
    assert facts(long_table(4), TEXT, rest)[-1].column_head is None


def test_a_statement_is_titled_by_its_filer_and_not_by_the_auditor():
    signed = "<p><b>/s/ Auditors LLP</b></p><p><b>Dallas, Texas</b></p><p><b>May 2, 2024</b></p>"
    titles = ["Balance Sheets", "Statements of Income", "Statements of Equity"]
    pages = (f"{PAGE_BREAK}<p>Acme Inc.</p>{long_table(30, [title])}" for title in titles[:1])
    others = (f"{PAGE_BREAK}<p>Acme Inc.</p><p>{title}</p>{long_table(30)}" for title in titles[1:])
    found = [chunk for chunk in chunks(TEXT * 3, signed, *pages, *others) if chunk.facts]
    assert list(dict.fromkeys(chunk.heading for chunk in found)) == titles
    assert all(f"Acme Inc.\n{chunk.heading}" in chunk.text for chunk in found)
    assert not any("Dallas" in chunk.text[: chunk.own_start] for chunk in found)


def test_headings_and_lead_ins_go_with_what_follows():
    for paragraphs in range(1, 9):
        lead_in = f"<p>{PROSE} Our mills are as follows:</p>"
        found = chunks(TEXT * paragraphs, "<p><b>Mills</b></p>", lead_in, long_table(12))
        assert not any(chunk.text.endswith(("Mills", ":", "2023")) for chunk in found)


def test_the_cover_and_the_signatures_are_kept_but_not_the_margins():
    pages = (f"<p>Acme Annual Report</p>{TEXT}<p>{page}</p>{PAGE_BREAK}" for page in range(71, 76))
    content = html(
        "<p>FORM 10-K</p>",
        TEXT * 3,
        item("1", PAGE_BREAK, *pages),
        item("15", TEXT * 3),
        "<p><b>SIGNATURES</b></p>",
        TEXT * 3,
    )
    found = chunks_of(parse(content, TAXONOMY), 215)
    text = "\n".join(chunk.text for chunk in found)
    assert text.count(PROSE) == 14
    assert not re.search(r"Annual Report|7\d", text)
    assert [chunk.item for chunk in found] == [None, "1", "1", "15", None]


def test_a_fixed_width_table_gives_a_row_a_line():
    rows = """                2005      2004
              ------    ------
Sales ....... $  1,200   $   (35)
Net income         300        20"""
    content = f"ITEM 8. FINANCIAL STATEMENTS\n\n{PROSE}\n\n{rows}\n".encode() + b"\n/s/ Acme."
    (chunk,) = chunks_of(parse(content, TAXONOMY), 215)
    assert "2005 | 2004\nSales | $1,200 | $(35)\nNet income | 300 | 20" in chunk.text


def test_a_quarterly_item_has_the_annual_number(tmp_path):
    titles = [
        "1. Financial Statements",
        "2. Management's Discussion and Analysis",
        "1. Legal Proceedings",
    ]
    items = (f"<p><b>Item {title}</b></p>{TEXT * 3}" for title in titles)
    (tmp_path / "q.htm").write_bytes(html("<p>FORM 10-Q</p>", *items))
    assert [chunk.item for chunk in read_chunks(tmp_path / "q.htm", 215)] == ["8", "7", "3"]


@st.composite
def filings(draw):
    """Markup in which every word and figure is different, with those words and figures in order."""
    serial, printed, tagged = count(1000), [], []

    def words(most):
        printed.extend(fresh := [f"w{next(serial)}" for _ in range(draw(st.integers(1, most)))])
        return " ".join(fresh)

    def figure():
        printed.append(shown := str(next(serial) + 10**5))
        tagged.append(shown)
        return number(shown)

    def part(kind):
        if kind == "heading":
            return f"<p><b>On {words(4)}</b></p>"
        if kind == "table":
            width, height = draw(st.integers(1, 9)), draw(st.integers(1, 25))
            return table(*([words(5), *(figure() for _ in range(width))] for _ in range(height)))
        sentences = (f"We {words(70)} made {figure()}." for _ in range(draw(st.integers(1, 4))))
        paragraph = f"<p>{' '.join(sentences)}</p>"
        return note("a:PartTextBlock", paragraph) if kind == "note" else paragraph

    kinds = draw(st.lists(st.sampled_from(["heading", "table", "prose", "note"]), max_size=8))
    return "".join(map(part, kinds)), printed, tagged


@seeded
@given(filings(), st.integers(64, 500))
def test_chunks_hold_all_the_text_once_in_order_and_fit(filing, size):
    content, printed, tagged = filing
    found = chunks(content, size=size)
    own = " ".join(chunk.text[chunk.own_start :] for chunk in found)
    assert re.findall(r"w?\d{4,}", own) == printed
    own_facts = [one for chunk in found for one in chunk.facts if one.start >= chunk.own_start]
    assert [one.fact.shown for one in own_facts] == tagged
    for chunk in found:
        assert sum(map(word_pieces, chunk.text.splitlines())) <= size * 1.02
        assert all(chunk.text.startswith(one.fact.shown, one.start) for one in chunk.facts)
        assert all(0 <= span.start < span.stop <= len(chunk.text) for span in chunk.notes)


fragments = st.sampled_from(
    [
        *(
            f"<{end}{tag}>"
            for tag in ("p", "b", "pre", "table", "tr", "td", "li")
            for end in ("", "/")
        ),
        *(
            "<ix:exclude>",
            "</ix:exclude>",
            '<ix:nonNumeric name="a:TextBlock">',
            "</ix:nonNumeric>",
        ),
        *('<td colspan="3" rowspan="2">', '<td colspan="0">', "<br>", "$", ")", "  ", "\n", "2024"),
        *('<div style="position:absolute;left:1px;top:9px">', "</div>", "•", "Total", PAGE_BREAK),
        *(number("12"), number("—", format="ixt:fixed-zero"), TEXT, STATEMENT, item("15")),
    ]
)


@settings(seeded, max_examples=400)
@given(st.lists(fragments, min_size=5, max_size=40))
def test_any_markup_gives_chunks_that_print_their_facts(content):
    for chunk in chunks(*content, size=64):
        assert chunk.text == chunk.text.strip() != ""
        assert all(chunk.text.startswith(one.fact.shown, one.start) for one in chunk.facts)
