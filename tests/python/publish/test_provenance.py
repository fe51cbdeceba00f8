"""Which tables an export may be written from, on a small made-up graph."""

import hashlib
from dataclasses import replace

import duckdb
import pytest

from builds import SAMPLE
from hardneg.build import Build
from hardneg.errors import UserError
from hardneg.manifest import replacing
from hardneg.project import DATASETS
from hardneg.provenance import Node
from hardneg.warehouse import unfinished_warning

GRAPH = {
    "settings": ("python", []),
    "stop_words": ("seed", []),
    "finqa_records": ("python", ["settings"]),
    "qa_rows": ("table", ["finqa_records", "stop_words"]),
    "qa_published": ("table", ["qa_rows"]),
    "qa_positions": ("python", ["qa_published", "settings"]),
    "finqa_drops": ("view", ["qa_rows"]),
    "finqa_export": ("python", ["qa_positions", "finqa_drops"]),
}
FINQA = str(SAMPLE / "finqa")


@pytest.fixture
def warehouse():
    warehouse = duckdb.connect()
    warehouse.execute("create table finqa_records as select 'dev.json' source_file, 'ab' checksum")
    return warehouse


def start(warehouse, selected, **overrides):
    graph = {
        name: Node(parents, kind, name in selected, {}) for name, (kind, parents) in GRAPH.items()
    }
    return Build(warehouse, {"finqa": FINQA, **overrides}, graph)


def run(warehouse, selected=GRAPH, **overrides):
    build = start(warehouse, selected, **overrides)
    for name in selected:
        build.node_ended(name, "success")
    build.end(True)


def record(warehouse, **overrides):
    return start(warehouse, ["finqa_export"], **overrides).record_of_export("finqa", warehouse)


def own_seeds(folder):
    (folder / "stop_words.csv").write_text("word\nthe\n")
    return str(folder)


def test_a_record_has_the_vars_files_and_seeds_that_shape_the_dataset(warehouse, tmp_path):
    run(warehouse, qa_min_negatives=5, seeds=own_seeds(tmp_path))
    # Neither another dataset's var nor a seed that is not loaded again has touched these tables.
    made = record(warehouse, qa_min_negatives=5, xbrl_rows=7, cores=1)
    assert made.vars["qa_min_negatives"] == 5 and not {"xbrl_rows", "cores", "seeds"} & {*made.vars}
    assert made.files == [["dev.json", "ab"]]
    assert warehouse.sql("from edited_seeds").fetchall() == [
        (made.seeds["stop_words"], "word\nthe\n")
    ]


@pytest.mark.parametrize(
    "changed", [{"qa_min_negatives": 5}, {"batch_size": 4}, {"finqa": f"{FINQA}/dev.json"}]
)
def test_old_rows_are_not_exported_under_new_vars(warehouse, changed):
    run(warehouse)
    with pytest.raises(UserError, match=f"made under different {next(iter(changed))}"):
        record(warehouse, **changed)


def test_other_formats_need_only_the_positions_again(warehouse):
    run(warehouse)
    run(warehouse, ["qa_positions"], formats=["beir"])
    assert record(warehouse, formats=["beir"]).vars["formats"] == ["beir"]


def test_a_view_counts_as_what_it_reads_now(warehouse, tmp_path):
    run(warehouse)
    run(warehouse, ["stop_words", "qa_rows"], seeds=own_seeds(tmp_path))
    with pytest.raises(UserError, match="different seed stop_words"):
        record(warehouse)


def test_files_that_were_read_again_may_not_be_those_of_the_rows(warehouse):
    run(warehouse)
    run(warehouse, ["finqa_records"])
    with pytest.raises(UserError, match="finqa_records has been built again"):
        record(warehouse)


def test_a_killed_build_leaves_its_tables_unknown_but_a_skipped_table_is_as_it_was(warehouse):
    run(warehouse)
    failed = start(warehouse, ["qa_published"], qa_min_negatives=5)
    failed.node_ended("qa_published", "skipped")
    failed.end(False)
    assert record(warehouse).vars["qa_min_negatives"] == 3
    start(warehouse, GRAPH)
    with pytest.raises(UserError, match="no finished build accounts for"):
        record(warehouse)


@pytest.mark.parametrize(
    ("was_built", "success", "warns"),
    [(False, True, False), (False, False, True), (True, True, True)],
    ids=["selection", "failure", "selection over an earlier build"],
)
def test_a_selection_warns_only_of_tables_that_it_leaves_stale(
    warehouse, was_built, success, warns
):
    if was_built:
        warehouse.execute(
            "create table finqa_funnel (a int); create table finqa_drop_counts (a int)"
        )
    start(warehouse, ["qa_rows"]).end(success)
    assert bool(unfinished_warning(warehouse)) == warns


@pytest.mark.parametrize("other_has_rows", [True, False])
def test_no_rows_is_a_fault_only_where_the_input_gave_no_dataset_any(
    warehouse, monkeypatch, tmp_path, other_has_rows
):
    monkeypatch.setitem(DATASETS, "other", replace(DATASETS["finqa"], name="other"))
    with replacing(tmp_path / "export/finqa") as folder:
        (folder / "README.md").write_text("The last build's.")
    build = start(warehouse, GRAPH, workdir=str(tmp_path))
    build.found_no_rows("finqa")
    if other_has_rows:
        build.exported["other"] = {}
    else:
        with pytest.raises(UserError, match="gave no finqa or other rows"):
            build.found_no_rows("other")
    build.end(other_has_rows)
    assert (tmp_path / "export/finqa").exists() != other_has_rows


def test_a_users_chunks_are_recorded_by_name_and_checksum(warehouse, tmp_path):
    (chunks := tmp_path / "mine.jsonl").write_bytes(b"{}")
    run(warehouse, chunks=str(chunks))
    build = start(warehouse, [], chunks=str(chunks))
    chunked = replace(DATASETS["finqa"], vars=["chunks"])
    made = build.record(chunked, build.provenance.of(["qa_published"]), warehouse)
    assert made.vars["chunks"] == "mine.jsonl"
    assert ["mine.jsonl", hashlib.sha256(b"{}").hexdigest()] in made.files
