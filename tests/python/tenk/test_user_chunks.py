import json
import random
import re
from itertools import pairwise

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builds import build, query
from filings import PROSE, TAXONOMY, TEXT, table
from hardneg.errors import UserError
from hardneg.tenk.landed import land
from hardneg.user_chunks.lining_up import KnownFile, line_up
from hardneg.user_chunks.placing import fit_chunks
from inline import document, note, number

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

LABELS = ["Net sales", "Cost of sales", "Gross profit", "Other", "Income taxes", "Net income"]
FIGURE = re.compile(r"(?<=\| )[\d,—]+")


def report(draw):
    """Tables that differ only in their figures, between paragraphs that do not differ at all."""
    parts = []
    for _ in range(6):
        figures = ("—" if draw.random() < 0.2 else f"{draw.randrange(10**6):,}" for _ in range(99))
        parts += [PROSE, *(" | ".join([label, next(figures), next(figures)]) for label in LABELS)]
    return "\n".join(parts)


def placed(chunks, text):
    """The offsets in `text` of the facts that each chunk gets, with their offsets in the chunk."""
    facts = [(found.start(), found[0]) for found in FIGURE.finditer(text)]
    return [
        {facts[index][0]: start for index, start in fit.facts if start is not None}
        for fit in fit_chunks(chunks, text, facts)
    ]


STYLES = {
    "as it is": lambda text: text,
    "spaces": lambda text: text.replace(" | ", "  ").replace("\n", " "),
    "glued": lambda text: text.replace(" | ", ""),
    "markdown": lambda text: f"## Acme, page 7\n| {text}".replace("\n", " |\n| --- |\n| **"),
    "page numbers": lambda text: text.replace("Other", "Table of Contents\n41\nOther").upper(),
}


@seeded
@given(st.integers(), st.sampled_from(list(STYLES)), st.integers(2, 12), st.integers(0, 2))
def test_each_fact_goes_to_exactly_the_chunks_that_print_it(seed, style, lines, overlap):
    text = report(random.Random(seed))
    starts = [0, *(end.end() for end in re.finditer("\n", text)), len(text) + 1]
    spans = [
        (starts[max(first - overlap, 0)], starts[min(first + lines, len(starts) - 1)] - 1)
        for first in range(0, len(starts) - 1, lines)
    ]
    chunks = [STYLES[style](text[start:stop]) for start, stop in spans]
    for (start, stop), chunk, found in zip(spans, chunks, placed(chunks, text), strict=True):
        due = {figure.start(): figure[0] for figure in FIGURE.finditer(text, start, stop)}
        assert found.keys() == due.keys()
        assert all(chunk.startswith(due[at], offset) for at, offset in found.items())
        assert all(one < other for one, other in pairwise(found.values()))


@seeded
@given(st.lists(st.text(max_size=40), max_size=5), st.text("ab1 |—,\n", max_size=80))
def test_any_chunks_get_only_facts_that_they_print(chunks, text):
    chunks = [*chunks, text[5:], text[::2]]
    for chunk, found in zip(chunks, placed(chunks, text), strict=True):
        assert all(chunk[offset] == text[at] for at, offset in found.items())


def test_a_table_that_is_printed_twice_is_told_apart_by_reading_order():
    rows = "Net sales | 1,200 | 1,100\nNet income | 300 | 250"
    text = f"{rows}\n{PROSE}\n{rows}"
    first, _, second = placed([rows, PROSE, rows], text)
    assert max(first) < len(rows) < min(second)


def test_a_chunk_is_found_after_much_was_skipped_or_out_of_order():
    text = f"Net sales of the mills | 1,200\n{PROSE * 50}\nNet income of the farms | 3,400"
    chunks = text.splitlines()[::-2]
    assert [list(found.values()) for found in placed(chunks, text)] == [[26], [25]]


def test_a_figure_that_is_cut_or_changed_is_not_placed():
    text = f"{PROSE}\nNet sales | 1,200\nNet income | 300\n{PROSE}"
    assert placed([text[: text.index("200")]], text) == [{}]
    assert len(placed([text.replace("| 300", "| 1,300")], text)[0]) == 1


ROWS = [["Net sales", number("1,200")], ["Costs", number("900")], ["Net income", number("300")]]
ADSH = "0000000001-24-000007"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("landed")
    (folder / "acme.htm").write_bytes(document(TEXT, table(*ROWS)))
    land(TAXONOMY, 215, [folder / "acme.htm"], folder / "abc.parquet")
    return [
        KnownFile("2024/acme.htm.gz", ADSH, str(folder / "abc.parquet")),
        *(KnownFile(f"{name}/primary.htm", None, name) for name in ("one", "other")),
    ]


def written(folder, *records):
    (folder / "mine.jsonl").write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return folder / "mine.jsonl"


def chunk(**fields):
    return {"id": "a", "text": "Costs 900 Net income 300", "filing": "acme.htm", **fields}


@pytest.mark.parametrize(
    "name", ["2024/acme.htm.gz", "C:\\in\\ACME.pdf", ADSH, ADSH.replace("-", "")]
)
def test_a_filing_is_named_by_its_file_or_accession(tmp_path, files, name):
    (row,) = line_up(written(tmp_path, chunk(filing=name)), files).read_all().to_pylist()
    assert row["facts"] == [{"fact_number": 1, "start": 6}, {"fact_number": 2, "start": 21}]


def test_parquet_gives_what_jsonl_gives(tmp_path, files):
    records = [chunk(id=1, text=PROSE), chunk(id=2)]
    pq.write_table(pa.Table.from_pylist(records), tmp_path / "mine.parquet")
    rows = line_up(tmp_path / "mine.parquet", files).read_all()
    assert rows == line_up(written(tmp_path, *records), files).read_all()
    assert rows["id"].to_pylist() == ["1", "2"]


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([chunk(), chunk(id="b"), chunk()], "line 3: the id 'a' was used before, on line 1"),
        ([chunk(), {"id": "b", "filing": "acme"}], "line 2, `text`: Field required"),
        ([chunk(id=None)], "line 1, `id`"),
        ([chunk(text="\ud800")], "line 1, `text`"),
        ([chunk(text="a" * 100_001)], "line 1, `text`.*100000"),
        ([chunk(filing="primary.htm")], "line 1.*could be one/primary.htm or other/primary.htm"),
        ([chunk(filing="zeta.htm")], "names no filing of this build; its first is 'zeta.htm'"),
        ([], "holds no chunks"),
    ],
)
def test_a_bad_file_is_refused_with_the_line(tmp_path, files, records, message):
    with pytest.raises(UserError, match=message):
        line_up(written(tmp_path, *records), files)


def test_a_file_past_the_limit_is_refused_unread(tmp_path, files, monkeypatch):
    monkeypatch.setattr("hardneg.records.MAX_FILE_BYTES", 10)
    with pytest.raises(UserError, match="over the limit"):
        line_up(written(tmp_path, "not a record"), files)


def test_a_build_carries_the_tags_to_the_users_chunks(tmp_path):
    """The one test of the models that join the user's chunks and the parsed ones."""
    (tmp_path / "in").mkdir()
    sales = note("a:SalesTextBlock", table(*ROWS), f"<p>Tax is {number('4', unitRef='x')}.</p>")
    many = [f"{row},500" for row in range(1, 30)]
    for name, content in {
        "acme": (TEXT, sales),
        "bolt": (TEXT, f"<p>We sold {number('77')} pumps.</p>"),
        "crux": (
            TEXT * 2,
            table(*([f"Sales of the mill in town {x[:-4]}", number(x)] for x in many)),
        ),
    }.items():
        (tmp_path / "in" / f"{name}.htm").write_bytes(document(*content))
    other_year = "\n".join(f"Sales of the mill in town {x[:-4]} 999" for x in many)
    mine = written(
        tmp_path,
        chunk(id="prose", text=PROSE),
        chunk(id="junk", text="Nothing like this was ever filed."),
        chunk(id="rows"),
        chunk(id="lost", filing="zeta.htm"),
        chunk(id="wrong", text=other_year, filing="crux"),
    )
    work, models = (
        tmp_path / "work",
        ["chunk_facts", "chunk_notes", "chunk_drops", "unplaced_facts"],
    )
    selection = ["--select", *(f"+{model}" for model in models)]
    build(work, *selection, tenk=tmp_path / "in", chunks=mine)
    assert query(work, "select chunk_id, position, item from chunks where is_users order by 2") == [
        ("prose", 0, "8"),
        ("rows", 1, "8"),
    ]
    own = "select distinct source_file from chunks where not is_users order by 1"
    assert query(work, own) == [("bolt.htm",), ("crux.htm",)]
    facts = "select chunk_id = 'rows', value, start from chunk_facts where value < 1000 order by 2"
    assert [fact[:2] for fact in query(work, facts)] == [(False, 77), (True, 300), (True, 900)]
    assert query(work, "select value from unplaced_facts") == [(1200,)]
    notes = "select chunk_id, share, part from chunk_notes join chunks using (chunk_key)"
    assert query(work, notes) == [("rows", 1, 1)]
    assert query(work, "select subject, reason from chunk_drops order by all") == [
        ("acme.htm us-gaap:Revenues", "missing_context"),
        ("acme.htm us-gaap:Revenues", "unplaced_fact"),
        ("junk", "no_fit"),
        ("lost", "unknown_filing"),
        ("wrong", "no_fit"),
    ]
