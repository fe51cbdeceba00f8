import csv
import re

import duckdb
import pyarrow.parquet as pq
import pytest

from builds import ROOT, build, query


def test_each_pattern_finds_its_example():
    seed = duckdb.read_csv(str(ROOT / "seeds/items/item_patterns.csv"))
    assert seed.filter("not regexp_matches(example, pattern, 'i')").fetchall() == []


def test_every_reason_is_explained():
    ledger = (ROOT / "models/datasets/items/contract/items_drops.sql").read_text()
    listed = " ".join(map("".join, re.findall(r"(\[.*?\])|(?:then|else) ('\w+')", ledger, re.S)))
    with (ROOT / "seeds/items/items_drop_reasons.csv").open() as seed:
        assert set(re.findall(r"'(\w+)'", listed)) == {
            row["reason"] for row in csv.DictReader(seed)
        }


@pytest.fixture(scope="module")
def workdir(real_data, tmp_path_factory):
    return build(tmp_path_factory.mktemp("items"), tenk=real_data / "tenk")


@pytest.mark.real_data
def test_most_real_filings_give_rows_and_no_item_dominates(workdir):
    [(rows, filings, most)] = query(
        workdir,
        "select sum(n), count(*), max(n)"
        " from (select count(*) as n from item_outcomes where is_kept group by filing_id)",
    )
    [(parsed,)] = query(workdir, "select count(*) from tenk_filings")
    assert (rows >= 330, filings >= 0.8 * parsed, most) == (True, True, 3)
    assert (
        max(query(workdir, "select count(*) from item_triplets group by meta_item"))[0]
        <= 0.4 * rows
    )


@pytest.mark.real_data
def test_the_export_holds_documents_of_one_filing_and_of_the_right_length(workdir):
    rows = pq.read_table(sorted((workdir / "export/items/default").glob("*.parquet"))).to_pylist()
    assert [(len(rows),)] == query(workdir, "select count(*) from item_triplets")
    for row in rows:
        assert (row["meta_judge"], row["extra_positives"], row["meta_flags"]) == ("local", [], [])
        for document in (row["document"], *row["hard_negatives"]):
            title, body = document.split("\n\n", 1)
            assert title == f"{row['meta_company']} — FY{row['meta_fiscal_year']} Form 10-K"
            assert 60 <= len(body.split()) <= 450


@pytest.mark.real_data
def test_the_local_judge_does_not_pose_as_three_passes(workdir):
    assert query(workdir, "select distinct role from item_verdicts") == [("local_judge",)]
    assert not query(workdir, "from funnel where stage like 'pass\\__' escape '\\'")
