"""FinQA and TAT-QA from files to export, on the sample and on the real data."""

import json
import runpy
import shutil

import pyarrow.parquet as pq
import pytest

from builds import ROOT, SAMPLE, build, query

BACKLOG = "we ended the year with a backlog of 42 tugs , of which 14 are electric ."


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    workdir = tmp_path_factory.mktemp("qa")
    return build(workdir, finqa=SAMPLE / "finqa", tatqa=SAMPLE / "tatqa", qa_hardest_negatives=4)


@pytest.fixture(scope="module")
def real(tmp_path_factory, real_data):
    inputs = tmp_path_factory.mktemp("finqa")
    for name in ("finqa", "finqa-no-scores"):
        (inputs / name).mkdir()
        for file in (real_data / name).iterdir():
            shutil.copyfile(file, inputs / name / file.name)
    return build(tmp_path_factory.mktemp("real"), finqa=inputs, tatqa=real_data / "tatqa")


def exported(workdir, config):
    return pq.read_table(workdir / "export/finqa" / config / "train-00000.parquet").to_pylist()


def analysis(workdir, name):
    return query(workdir, (ROOT / "analyses" / f"{name}.sql").read_text(encoding="utf-8"))


def state(workdir, dataset):
    """All that the work folder holds of a dataset."""
    names = query(workdir, "select name from (show tables) where name like ?", f"{dataset}_%")
    marts = [name for (name,) in names if name != f"{dataset}_records"]
    ledgers = [f"{view} where dataset = '{dataset}'" for view in ("drops", "funnel")]
    files = (workdir / "export" / dataset).rglob("*.*")
    return (
        {relation: query(workdir, f"from {relation} order by all") for relation in marts + ledgers},
        {file.relative_to(workdir): file.read_bytes() for file in files},
    )


def test_a_negative_gold_index_counts_from_the_end(sample):
    ((document, negatives),) = query(
        sample, "select document, hard_negatives from finqa_triplets where query like '%backlog%'"
    )
    assert document == [BACKLOG]
    assert BACKLOG not in negatives


def test_each_awkward_case_of_the_sample_has_its_reason(sample):
    dropped = query(sample, "select reason, subject from drops")
    assert set(dropped) >= {
        ("malformed_record", "train.json record 10"),
        ("junk_gold", "QRLM/2021/page_34.pdf text_2"),
        ("filler", "QRLM/2021/page_34.pdf text_4"),
        ("holds_answer", "QRLM/2021/page_34.pdf text_6"),
        ("cross_page_gold", "QRLM/2022/page_41.pdf text_1"),
        ("own_gold_copy", "QRLM/2022/page_41.pdf text_4"),
        ("only_junk_golds", "QRLM/2022/page_41.pdf-3"),
        ("too_few_negatives", "PLVW/2020/page_12.pdf-1"),
        ("related_paragraph", "wrenfield-revenue text_2"),
        ("holds_answer", "wrenfield-revenue text_4"),
        ("header_only", "wrenfield-revenue-q4"),
        ("unsure_evidence", "wrenfield-revenue-q5"),
        ("header_only", "bittern-staff-q3"),
    }


def test_the_configs_are_the_same_rows_cut_short_or_with_context(sample):
    configs = [exported(sample, config) for config in ("full", "hn8", "contextual")]
    assert len(configs[0]) == 7
    for full, hardest, contextual in zip(*configs, strict=True):
        assert hardest == full | {"hard_negatives": full["hard_negatives"][:4]}
        context = contextual["query"].removesuffix(full["query"])
        assert context in ("QRLM 2021: ", "QRLM 2022: ", "PLVW 2020: ")
        for column in ("document", "hard_negatives"):
            assert contextual[column] == [context + unit for unit in full[column]]


@pytest.mark.parametrize(("config", "name"), [("full", "finqa_hn_full"), ("hn8", "finqa_hn8")])
def test_the_cards_files_hold_train_with_three_keys(sample, config, name):
    lines = (sample / "export/finqa" / f"{name}.jsonl").read_bytes().splitlines()
    assert [json.loads(line) for line in lines] == [
        {key: row[key] for key in ("query", "document", "hard_negatives")}
        for row in exported(sample, config)
    ]


def test_the_analysis_counts_our_rules_apart_from_the_cards(sample):
    figures = analysis(sample, "finqa_against_card")
    assert figures[0] == ("train", "rows_kept", 6239, 8, 7)
    assert ("all", "extra rule: junk_gold", None, None, 2) in figures


def test_building_one_source_leaves_the_other_as_it_was(sample, tmp_path):
    workdir = shutil.copytree(sample, tmp_path / "work")
    build(workdir, finqa=SAMPLE / "finqa", qa_drop_shared_companies=True)
    assert state(workdir, "tatqa") == state(sample, "tatqa")
    assert analysis(workdir, "finqa_shared_companies") == [("QRLM", 7, 2, 0)]
    train = "select distinct meta_company from finqa_triplets where split = 'train'"
    assert query(workdir, train) == [("PLVW",)]

    finqa = state(workdir, "finqa")
    build(workdir, tatqa=SAMPLE / "tatqa", qa_hardest_negatives=4, cores=1)
    assert state(workdir, "finqa") == finqa
    assert state(workdir, "tatqa") == state(sample, "tatqa")


@pytest.mark.real_data
def test_real_golds_are_upstreams_but_for_spacing(real, real_data):
    def squeezed(texts):
        return {text.replace(" ", "") for text in texts}

    marked = {}
    for file in real_data.glob("finqa*/*.json"):
        for record in json.loads(file.read_bytes()):
            golds = squeezed(record["qa"]["gold_inds"].values())
            marked.setdefault(record["id"], set()).update(golds)
    rows = query(real, "select meta_record_id, document from finqa_triplets")
    assert len(rows) > 0.98 * len(marked)
    assert all(squeezed(document) <= marked[record_id] for record_id, document in rows)


@pytest.mark.real_data
def test_no_real_record_is_malformed_and_every_split_ships(real):
    assert query(real, "select subject from drops where reason = 'malformed_record'") == []
    assert query(real, "select distinct dataset, split from qa_published order by all") == [
        ("finqa", "train"),
        ("finqa", "validation"),
        ("tatqa", "test"),
        ("tatqa", "validation"),
    ]


@pytest.mark.real_data
def test_no_real_query_keeps_an_escaped_line_break(real):
    assert query(real, "select query from qa_published where contains(query, ?)", "\\") == []


@pytest.mark.real_data
def test_inferred_evidence_agrees_with_the_hidden_mappings(real_data, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "python"))
    measure = runpy.run_path(str(ROOT / "benchmarks/tatqa_inference.py"))["measure"]
    for count in measure(real_data / "tatqa/tatqa_dataset_test_gold.json", tmp_path).values():
        assert count["rows"] > 0.6 * count["questions"]
        assert count["true_positives"] >= 0.9 * count["positives"]
        assert count["false_negatives"] < 0.01 * count["negatives"]
