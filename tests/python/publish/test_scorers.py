"""`miner` and `teacher`, with tiny models, against what sentence-transformers itself computes."""

import json
import shutil

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from evaluation import conftest as evaluation
from hardneg.errors import UserError
from hardneg.project import DATASETS
from hardneg.publish.formats import WRITERS
from hardneg.publish.rows import Rows
from hardneg.publish.teacher import add_scores
from hardneg.record import public_vars
from hardneg.scorers import SCORED_FORMATS, check_scorers, mine
from hardneg.settings import Settings

tiny_models = evaluation.tiny_models


def settings_of(workdir, **vars):
    return Settings.with_overrides({"workdir": str(workdir), **vars})


@pytest.fixture(autouse=True)
def in_float32(tiny_models, monkeypatch):
    """Random weights give scores that differ by less than bfloat16 can tell."""
    monkeypatch.setattr("hardneg.evaluation.speed.has_bfloat16", lambda: False)


@pytest.fixture
def export(built, export_vars, tiny_models, tmp_path):
    """Writes the sample's FinQA rows, some of which have several positives, with scores."""
    negatives = export_vars["ntuple_negatives"]
    settings = settings_of(tmp_path, teacher=str(tiny_models[1]), ntuple_negatives=negatives)
    shutil.copy(built / "warehouse.duckdb", tmp_path)

    def write():
        with duckdb.connect(tmp_path / "warehouse.duckdb") as session:
            rows = Rows(DATASETS["finqa"], session)
            add_scores(rows, settings)
            for name in SCORED_FORMATS:
                assert list(WRITERS[name](rows, "full", tmp_path, settings))
        return tmp_path

    return write


def test_each_format_has_the_teachers_raw_score_of_each_document(export, tiny_models):
    import torch
    from sentence_transformers import CrossEncoder

    stock = CrossEncoder(str(tiny_models[1]), activation_fn=torch.nn.Identity())

    def scores(query, documents):
        return pytest.approx(stock.predict([(query, text) for text in documents]), abs=1e-7)

    folder = export()
    rows = pq.read_table(folder / "full/train-00000.parquet").to_pylist()
    assert any(len(row["document"]) > 1 for row in rows)
    assert rows[0]["negative_scores"] != scores(rows[0]["query"], rows[0]["hard_negatives"][::-1])
    lines = (folder / "flagembedding/full/train/finqa.jsonl").read_text().splitlines()
    for row, line in zip(rows, map(json.loads, lines), strict=True):
        assert row["positive_scores"] == scores(row["query"], row["document"])
        assert row["negative_scores"] == scores(row["query"], row["hard_negatives"])
        assert line["pos_scores"] == scores(line["query"], line["pos"])
        assert line["neg_scores"] == scores(line["query"], line["neg"])
    for row in pq.read_table(folder / "full-ntuples/train-00000.parquet").to_pylist():
        query, *documents, labels = row.values()
        assert labels == scores(query, documents)


def test_the_trainers_distil_from_the_scores(export, tiny_models, tmp_path):
    import datasets
    import sentence_transformers as st
    from sentence_transformers.sentence_transformer import losses

    flag = pytest.importorskip("FlagEmbedding.abc.finetune.embedder")
    folder = export()
    ntuples = datasets.Dataset(pq.read_table(folder / "full-ntuples/train-00000.parquet"))
    student = st.SentenceTransformer(str(tiny_models[0]))
    arguments = st.SentenceTransformerTrainingArguments(
        str(tmp_path / "student"), max_steps=1, save_strategy="no", dataloader_pin_memory=False
    )
    for loss in (losses.MarginMSELoss, losses.DistillKLDivLoss):
        trainer = st.SentenceTransformerTrainer(student, arguments, ntuples, loss=loss(student))
        assert trainer.train().training_loss > 0

    arguments = flag.AbsEmbedderDataArguments(
        train_data=[str(folder / "flagembedding/full/train")],
        train_group_size=3,
        knowledge_distillation=True,
        cache_path=str(tmp_path / "flag"),
    )
    _, documents, scores = flag.AbsEmbedderTrainDataset(arguments, tokenizer=None)[0]
    assert len(documents) == len(scores) == 3


def test_no_pair_is_scored_twice(export, monkeypatch):
    first = pq.read_table(export() / "full/train-00000.parquet")
    monkeypatch.delattr("hardneg.evaluation.models.Model.forward")
    assert pq.read_table(export() / "full/train-00000.parquet") == first


def test_a_teacher_that_cannot_serve_is_refused_at_once(tiny_models, tmp_path, monkeypatch):
    for vars, cause in [
        ({"teacher": str(tiny_models[0])}, "no cross-encoder"),
        ({"teacher": str(tmp_path / "absent")}, "could not be loaded"),
        ({"teacher": str(tiny_models[1]), "formats": ["beir"]}, "one of the formats"),
    ]:
        with pytest.raises(UserError, match=cause):
            check_scorers(settings_of(tmp_path, **vars))
    monkeypatch.setattr("hardneg.evaluation.options.find_spec", lambda name: None)
    with pytest.raises(UserError, match="eval extra"):
        check_scorers(settings_of(tmp_path, teacher=str(tiny_models[1])))
    assert not [*tmp_path.iterdir()]


def test_the_miner_compares_each_pair_under_the_models_prompts(tiny_models, tmp_path):
    from sentence_transformers import SentenceTransformer

    folder = shutil.copytree(tiny_models[0], tmp_path / "e5-small")  # a family that needs prompts
    settings = settings_of(tmp_path, miner=str(folder))
    queries = {7: "sales", 3: "kestreline rent"}
    chunks = {20: "debt", 10: "revenue leases", 30: "dividends"}
    session = duckdb.connect()
    pairs = session.sql("from (values (7, 10), (3, 10), (3, 20)) as pairs (asked, chunk)")
    texts = [
        session.from_arrow(pa.table({key: list(own), "text": list(own.values())}))
        for key, own in (("asked", queries), ("chunk", chunks))
    ]
    stock = SentenceTransformer(str(folder))
    mined = mine(pairs, *texts, settings).to_pylist()
    assert len(mined) == 3
    for row in mined:
        both = stock.encode([f"query: {queries[row['asked']]}", f"passage: {chunks[row['chunk']]}"])
        assert row["similarity"] == pytest.approx(stock.similarity(*both).item(), abs=1e-5)
    assert mine(pairs.limit(0), *texts, settings).column_names == ["asked", "chunk", "similarity"]


def test_a_models_folder_is_not_published():
    published = public_vars({"miner": "/home/me/finder", "teacher": "~/models/judge"})
    assert published == {"miner": "finder", "teacher": "judge"}
