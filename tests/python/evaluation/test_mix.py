"""The `mix` export, read from its files."""

import re
from collections import Counter

import pyarrow.parquet as pq
import pytest
from huggingface_hub.repocard import metadata_load

from builds import query
from hardneg.settings import default_vars


def rows_of(workdir):
    return pq.read_table(workdir / "export" / "mix" / "default").to_pylist()


def test_the_kinds_keep_their_shares(sample):
    kinds = Counter(row["meta_kind"] for row in rows_of(sample))
    shares = {kind: default_vars()[f"mix_{kind}_share"] for kind in kinds}
    offered = dict(query(sample, "select kind, count(*) from mix_offers where is_sound group by 1"))
    size = offered["statement"] / shares["statement"]  # DERA can fill the larger mix
    assert kinds["figure"] < offered["figure"]
    for kind in kinds:
        assert kinds[kind] == pytest.approx(min(offered[kind], size * shares[kind]), abs=1)
    assert "hardneg-mix" in metadata_load(sample / "export" / "mix" / "README.md")["tags"]


def test_a_whole_table_has_its_title_and_a_figure_for_each_year(sample):
    tables = [row["document"] for row in rows_of(sample) if row["meta_kind"] == "statement"]
    assert any(" | " in table for table in tables)
    for table in tables:
        _, title, _, columns, *lines = table.split("\n")
        first_line = next(line for line in lines if not line.endswith(":"))
        assert title.startswith("Consolidated ")
        years = re.findall(r"\d{4}", columns)
        assert years == sorted(years, reverse=True)
        assert len(re.split(r" \| |  ", first_line)) == 1 + len(years) > 2


def test_each_question_offered_ships_or_has_a_reason(sample):
    [(offered,)] = query(sample, "select entered from funnel where stage = 'blend'")
    dropped = query(sample, "select distinct row_id from drops where stage = 'blend'")
    assert 0 < len(dropped) == offered - len(rows_of(sample))
