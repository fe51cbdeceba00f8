"""The filings dataset of the sample, whose fictional companies' figures are known."""

import re

import datasets
import pytest

from builds import query


@pytest.fixture(scope="module")
def splits(sample, tmp_path_factory):
    cache = tmp_path_factory.mktemp("datasets")
    return datasets.load_dataset(str(sample / "export" / "filings"), cache_dir=str(cache))


@pytest.fixture(scope="module")
def rows(splits):
    return [row for split in splits.values() for row in split]


def asking_for(rows, value):
    [row] = [row for row in rows if row["meta_value"] == value]
    return row


def test_the_export_loads_with_every_row_and_kind(sample, splits, rows):
    built = query(sample, "select split, count(*) from filing_published group by split")
    assert splits.num_rows == dict(built)
    assert {row["meta_kind"] for row in rows} == {"figure", "ratio", "note", "driver", "subject"}


@pytest.mark.parametrize(
    ("value", "shown", "words"),
    [
        (272_270_000, "272,270", "24"),  # the year's sales, in thousands
        (102_345_000, "102,345", "Cafes"),  # a segment's
        (6_100_000, "6.1", "24"),  # a figure in a sentence, in millions
        (72_016_000, "72,016", "25"),  # a quarter's sales
    ],
)
def test_a_figure_has_its_value_and_only_the_positives_print_it(rows, value, shown, words):
    row = asking_for([row for row in rows if row["meta_cik"] == 9900105], value)
    assert row["meta_shown"] == shown and shown in row["document"]
    assert words in row["query"] and re.search("Halvorsby|HLVB", row["query"])
    printed = re.compile(rf"(?<![\d.,]){re.escape(shown)}(?!\d)")
    assert not any(printed.search(text) for text in row["hard_negatives"])


def test_next_years_comparative_is_an_extra_positive(sample, rows):
    sources = dict(query(sample, "select chunk_id, source_file from chunks"))
    row = asking_for(rows, 250_486_000)
    assert sources[row["positive_id"]] == "halvorsby-2023.htm.gz"
    assert "halvorsby-2024.htm.gz" in {sources[chunk] for chunk in row["extra_positive_ids"]}


def test_a_tag_that_cannot_be_read_is_dropped_and_never_asked(sample):
    dropped = query(sample, "select reason, subject from filings_drops where stage = 'facts'")
    concept = "us-gaap:DeferredFinanceCostsNet"
    assert {
        ("missing_context", f"pennywhistle-2024.htm.gz {concept}"),
        ("unknown_format", f"marrowgate-2024.htm.gz {concept}"),
    } <= set(dropped)
    asked = query(
        sample,
        "select source_file || ' ' || concept from filing_figures join filings using (filing_key)",
    )
    assert asked and not {subject for (subject,) in asked} & {subject for _, subject in dropped}


def test_no_layout_tells_a_positive_from_a_negative(sample, rows):
    chunks = dict(query(sample, "select chunk_id, text from chunks"))
    seen = set()
    for row in rows:
        texts = [row["document"], *row["extra_positives"], *row["hard_negatives"]]
        ids = [row["positive_id"], *row["extra_positive_ids"], *row["negative_ids"]]
        pairs = [(text, chunks[chunk_id]) for text, chunk_id in zip(texts, ids, strict=True)]
        has_header = {text.count("\n") > chunk.count("\n") for text, chunk in pairs}
        has_bars = {text.endswith(chunk) for text, chunk in pairs if " | " in chunk}
        assert len(has_header) == 1 and len(has_bars) <= 1, row["query"]
        seen.update((*has_header, bars) for bars in has_bars)
    assert len(seen) == 4


def test_one_text_has_one_key_in_train(sample):
    repeated = """
        select text from filing_texts
        where document_key in (select document_key from filing_documents where header = '')
            and cik in (select cik from filing_filers where split = 'train')
        group by text having count(*) > 1
    """
    assert query(sample, repeated) == []
    assert query(sample, "select count(*) from filing_documents where not is_first") != [(0,)]
