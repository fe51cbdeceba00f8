"""What the sample's exports hold, read from their files, and how they are replaced."""

import csv
import json
import shutil
from collections import defaultdict

import duckdb
import pyarrow.parquet as pq
import pytest

from builds import query, try_build
from collisions import positives, repeats_a_positive, shows_a_fact, train_batches
from xbrl_rows import amounts, exported, header

DEFAULTS = {"xbrl": "section", "items": "default", "finqa": "full", "tatqa": "full"}
QA_EXPORTS = ("--select", "qa_positions+", "--exclude", "test_type:unit", "test_type:singular")


def rows_of(folder, split="*"):
    return pq.read_table(sorted(folder.glob(f"{split}-*.parquet"))).to_pylist()


def json_lines(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def files_of(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


@pytest.mark.parametrize("config", ["section", "page", "section-ntuples", "page-ntuples"])
def test_no_xbrl_batch_shows_the_fact_of_another_row(built, config):
    values = {row["query"]: row["meta_value"] for row in exported(built, config.split("-")[0])}
    batches = list(train_batches(built / "export/xbrl" / config, 4))
    assert len(batches) > 20
    assert not any(shows_a_fact(batch, lambda row: values[row["query"]]) for batch in batches)


def test_a_shuffle_collides_as_often_as_the_warehouse_says(built):
    places = query(
        built,
        "select position from xbrl_positions"
        " where config = 'page' and layout = 'triplets' and split = 'train'"
        " order by shuffled_position",
    )
    train = exported(built, "page", "train")
    rows = [train[position] for (position,) in places]
    hit = sum(len(shows_a_fact(rows[start : start + 4])) for start in range(0, len(rows), 4))
    [(packed, shuffled)] = query(
        built,
        "select share_of_queries, shuffled_share_of_queries from xbrl_collisions"
        " where config = 'page' and layout = 'triplets'",
    )
    assert packed == 0
    # The warehouse also counts the rare line that another filer repeats.
    assert 0 < hit <= round(shuffled * len(rows)) <= 1.02 * hit


@pytest.mark.parametrize(
    ("dataset", "table"), [("items", "item"), ("finqa", "qa"), ("tatqa", "qa")]
)
def test_a_small_set_keeps_its_rows_and_reports_what_is_left(built, dataset, table):
    config = DEFAULTS[dataset]
    batches = list(train_batches(built / "export" / dataset / config, 4))
    triplets = f"{dataset.removesuffix('s')}_triplets"
    assert sorted((row["row_id"],) for batch in batches for row in batch) == query(
        built, f"select row_id from {triplets} where split = 'train' order by 1"
    )
    [(reported,)] = query(
        built,
        f"select share_of_batches from {table}_collisions"
        " where dataset = ? and config = ? and layout = 'triplets'",
        dataset,
        config,
    )
    assert sum(bool(repeats_a_positive(batch)) for batch in batches) / len(batches) <= reported


def test_the_xbrl_export_is_its_table_in_order(built):
    table = query(
        built,
        "select row_id, query, document, hard_negatives, negative_axes from xbrl_triplets"
        " where config = 'section' and split = 'train' order by position",
    )
    assert [tuple(row.values())[:5] for row in exported(built, "section", "train")] == table


@pytest.mark.parametrize(("dataset", "config"), DEFAULTS.items())
def test_ntuples_are_the_rows_with_enough_negatives_and_a_whole_answer(built, dataset, config):
    kept, reasons = [], set()
    for row in rows_of(built / "export" / dataset / config):
        for positive in positives(row):
            line = row.get("meta_answer_line", "" if dataset == "items" else positive)
            flags = {
                "too_few_for_ntuple": len(row["hard_negatives"]) < 5,
                "answer_cut_off": len(positive[: positive.index(line) + len(line)].split()) > 40,
            }
            reasons |= {(row["row_id"], reason) for reason, flag in flags.items() if flag}
            if not any(flags.values()):
                kept.append((row["query"], positive, *row["hard_negatives"][:5]))
    folder = built / "export" / dataset / f"{config}-ntuples"
    ntuples = rows_of(folder) if kept else []
    assert sorted(tuple(row.values()) for row in ntuples) == sorted(kept)
    dropped = "select row_id, reason from drops where dataset = ? and stage = 'ntuples'"
    assert set(query(built, f"{dropped} and subject ^@ ?", dataset, f"{config} ")) == reasons
    assert dataset != "xbrl" or (kept and len({reason for _, reason in reasons}) == 2)


@pytest.mark.parametrize("config", ["section", "page"])
def test_qrels_list_every_document_that_holds_the_answer(built, config):
    folder = built / "export/xbrl/beir" / config
    corpus = {line["_id"]: line["text"] for line in json_lines(folder / "corpus.jsonl")}
    relevant = defaultdict(set)
    with (folder / "qrels/test.tsv").open(encoding="utf-8") as file:
        for line in csv.DictReader(file, delimiter="\t"):
            relevant[line["query-id"]].add(corpus[line["corpus-id"]])
    rows = exported(built, config, "test")
    assert relevant.keys() == {row["row_id"] for row in rows}
    assert max(map(len, relevant.values())) > 1
    facts = [(text, header(text), amounts(text)) for text in corpus.values()]
    for row in rows:
        company, _, period, _ = header(row["document"])
        showing = {
            text: theirs[2]
            for text, theirs, shown in facts
            if theirs[0] == company and abs(row["meta_value"]) in shown
        }
        same_period = {text for text in showing if showing[text] == period}
        # A balance also stands in the cash flows that it opens or closes.
        others = {text for text in showing if row["meta_qtrs"] == 0 and "ended" in showing[text]}
        assert same_period <= relevant[row["row_id"]] <= same_period | others


def test_every_data_test_of_a_dataset_comes_before_its_export(built):
    """dbt holds a model back only for tests whose models are all among its ancestors."""
    parents = json.loads((built / "dbt/manifest.json").read_bytes())["parent_map"]

    def ancestors(node):
        found, waiting = set(), [node]
        while waiting:
            new = set(parents[waiting.pop()]) - found
            found |= new
            waiting += new
        return found

    gates = [ancestors(node) for node in parents if node.endswith("_export")]
    ledger = {f"model.hardneg.{name}" for name in ("drops", "drop_counts", "funnel")}
    gates.append({"model.hardneg.asked_companies"})  # datasets refer to it only with --companies
    assert not [
        node
        for node, models in parents.items()
        if node.startswith("test.") and not any(set(models) <= gate for gate in [*gates, ledger])
    ]


def test_a_failed_test_keeps_the_last_export_and_a_new_one_leaves_nothing_stale(
    built, tmp_path, run_card
):
    workdir = shutil.copytree(built, tmp_path / "work")
    before = files_of(workdir / "export/tatqa")
    with duckdb.connect(workdir / "warehouse.duckdb") as warehouse:
        warehouse.execute(
            "update qa_published set hard_negatives = hard_negatives || document"
            " where dataset = 'tatqa'"
        )
    result = try_build(workdir, *QA_EXPORTS)
    assert "negatives_are_not_golds_tatqa_triplets" in result.stdout
    assert result.returncode != 0
    assert files_of(workdir / "export/tatqa") == before

    assert (built / "export/finqa/beir").is_dir()
    assert not [name for name in files_of(workdir / "export/finqa") if "ntuples" in name]
    assert not (workdir / "export/finqa/beir").exists()
    assert not list((workdir / "export").glob(".*"))

    card = run_card(workdir / "export/finqa", blocks=2)
    assert card["train"].column_names == ["query", "positive", *card["negatives"]]
    assert card["train"]["positive"] == [golds[0] for golds in card["dataset"]["train"]["document"]]
