"""`hardneg eval` and `hardneg train`, on models that are small enough to train in a second."""

import json
import shutil
from argparse import ArgumentParser
from importlib import import_module

import pytest
from huggingface_hub.repocard import metadata_load

from builds import SAMPLE, query
from hardneg.errors import UserError
from hardneg.evaluation.mix import draw
from hardneg.evaluation.plan import Row

pytest.importorskip("sentence_transformers", reason="needs the eval extra")

import torch
from sentence_transformers import CrossEncoder, SentenceTransformer
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from sentence_transformers.sentence_transformer.modules import StaticEmbedding
from tokenizers import Tokenizer

from hardneg.evaluation import mining, optimizer, speed, trainer
from hardneg.evaluation.models import Reranker, Retriever

QUICK = ("--batch-size", 4, "--learning-rate", 0.01)
TEXTS = ["debt", "oxbury revenue and leases", "rent " * 9, "debt", "staff payout"]


def run(name, *arguments):
    command, parser = import_module(f"hardneg.commands.{name}"), ArgumentParser()
    command.configure(parser)
    assert command.run(parser.parse_args(list(map(str, arguments)))) == 0


@pytest.fixture(autouse=True)
def float32(monkeypatch):
    monkeypatch.setattr(speed, "has_bfloat16", lambda: False)


@pytest.fixture
def retriever(tiny_models, tmp_path):
    return Retriever(str(tiny_models[0]), tmp_path / "kept", 64)


@pytest.fixture
def batches(workdir):
    return draw(workdir, None, 4, 0, set()).batches


def loss(model, batches):
    return sum(trainer.summed_loss(model, batch).item() for batch in batches)


def test_every_arm_is_trained_once_for_any_benchmark(
    workdir, tiny_models, questions, filings, capsys
):
    options = ["--workdir", workdir, "--model", tiny_models[0], "--seeds", 1, "--rows", 12, *QUICK]
    run("eval", *options, "--questions", questions, "--filings", filings)
    assert capsys.readouterr().out.count("Training on 12 rows") == 3
    run("eval", *options, "--tatqa", SAMPLE / "tatqa")
    assert "Training" not in capsys.readouterr().out
    assert set(query(workdir, "select arm, benchmark from eval_results")) == {
        (arm, benchmark)
        for arm in ("untrained", "bm25", "in_batch", "stock_mining", "default")
        for benchmark in ("mine", "mine_all", "held_out", "held_out_all", "tatqa")
    }
    report = (workdir / "report.html").read_text("utf-8")
    assert "stock_mining" in report
    assert str(tiny_models[0]) not in report


def test_a_model_can_be_scored_with_no_build(tmp_path, tiny_models):
    options = ["--workdir", tmp_path / "new", "--tatqa", SAMPLE / "tatqa", "--no-train"]
    run("eval", *options, "--model", tiny_models[0])
    assert query(tmp_path / "new", "select distinct arm from eval_results") == [("untrained",)]
    for model, cause in ((tmp_path / "no", "could not be loaded"), (tiny_models[1], "--reranker")):
        with pytest.raises(UserError, match=cause):
            run("eval", *options, "--model", model)


def test_a_reranker_orders_only_the_retrievers_first_results(workdir, tiny_models):
    options = ["--workdir", workdir, "--model", tiny_models[0], "--reranker", tiny_models[1]]
    options += ["--benchmarks", "held_out", "--seeds", 1, "--rows", 8, *QUICK]
    run("eval", *options, "--depth", 1)
    top1 = "select arm, value from eval_results where metric = 'top1' and benchmark = 'held_out'"
    found = dict(query(workdir, top1))
    assert found["retriever"] == found["untrained"] == found["stock_mining"] == found["default"]


def test_a_rerankers_order_is_that_of_the_stock_scores(workdir, tiny_models, tmp_path):
    from hardneg.evaluation.held_out import held_out
    from hardneg.evaluation.scoring import bm25

    benchmark = held_out(workdir, "test")[0]
    rankings = Reranker(str(tiny_models[1]), tmp_path, 64).rankings(benchmark, bm25, 8)
    stock = CrossEncoder(str(tiny_models[1]), activation_fn=torch.nn.Identity())
    for question, ranking in zip(benchmark.questions, rankings, strict=True):
        assert ranking == [
            one["corpus_id"] for one in stock.rank(question.text, benchmark.documents)
        ]


def test_embeddings_are_the_stock_ones_and_computed_once(retriever, tiny_models, monkeypatch):
    monkeypatch.setattr(speed, "CPU_TOKENS", 12)
    stock = SentenceTransformer(str(tiny_models[0])).encode(TEXTS)
    assert retriever.outputs(TEXTS, "document") == pytest.approx(stock, abs=1e-5)
    again, seen = retriever.load(retriever.name), []
    again.network.register_forward_pre_hook(lambda _, inputs: seen.extend(inputs[0]["input_ids"]))
    assert again.outputs(["sales", *TEXTS, "sales"], "document")[1:-1] == pytest.approx(
        stock, abs=1e-5
    )
    assert len(seen) == 1


def test_kept_work_goes_with_what_a_model_computes_not_with_its_name(retriever, batches, tmp_path):
    copy = shutil.copytree(retriever.name, tmp_path / "copy")
    assert retriever.load(str(copy)).identity == retriever.identity
    assert Retriever(str(copy), retriever.kept, 8).identity != retriever.identity
    trainer.fine_tune(retriever, batches[:1]).save(copy)
    assert retriever.load(str(copy)).identity != retriever.identity


def test_the_loss_and_its_gradient_are_the_stock_ones(retriever, monkeypatch):
    rows = [Row("sales", "revenue", ["oxbury debt"]), Row("oxbury rent", "leases " * 5, ["staff"])]
    columns = zip(*((query, positive, *others) for query, positive, others, _ in rows), strict=True)
    network = retriever.network
    stock = MultipleNegativesRankingLoss(network)([network.preprocess(c) for c in columns], None)
    weight = next(network.parameters())
    [expected] = torch.autograd.grad(stock, weight)
    monkeypatch.setattr(speed, "CPU_TOKENS", 8)
    for room in (10**6, 8):  # with the second, most of the texts are run again on the way back
        monkeypatch.setattr(speed, "_tokens_that_fit", lambda network, room=room: room)
        ours = trainer.summed_loss(retriever, rows)
        assert ours.item() / 2 == pytest.approx(stock.item(), abs=1e-5)
        assert torch.allclose(torch.autograd.grad(ours / 2, weight)[0], expected, atol=1e-4)


def test_a_document_that_also_answers_a_row_is_not_its_rival(retriever):
    first, second = Row("sales", "revenue", ["debt"]), Row("rent", "leases", ["debt"])
    apart = loss(retriever, [[first], [second]])
    together = [first._replace(collisions=["leases"]), second._replace(collisions=["revenue"])]
    assert loss(retriever, [together]) == pytest.approx(apart, abs=1e-4)
    assert loss(retriever, [[first, second]]) > apart + 0.1


def test_a_rerankers_row_has_no_rival_in_the_other_rows(tiny_models, tmp_path):
    reranker = Reranker(str(tiny_models[1]), tmp_path, 64)
    rows = [Row("sales", "revenue", ["debt"]), Row("rent", "leases " * 5, ["debt", "staff", "tax"])]
    apart = loss(reranker, [[row] for row in rows])
    assert loss(reranker, [rows]) == pytest.approx(apart, abs=1e-2)


@pytest.mark.parametrize("kind", [Retriever, Reranker])
def test_training_lowers_the_loss(kind, tiny_models, batches, tmp_path):
    base = kind(str(tiny_models[kind is Reranker]), tmp_path, 64)
    assert loss(trainer.fine_tune(base, batches * 4, 0.03), batches) < 0.8 * loss(base, batches)


@pytest.mark.parametrize("shape", [(8, 24), (24, 8)])
def test_muon_takes_the_steps_of_pytorchs_own(shape):
    ours, stock = (torch.zeros(shape, requires_grad=True) for _ in range(2))
    steppers = [
        optimizer.Muon([ours], 0.1),
        torch.optim.Muon([stock], 0.1, 0.0, optimizer.MOMENTUM, adjust_lr_fn="match_rms_adamw"),
    ]
    for gradient in torch.randn(3, *shape, generator=torch.Generator().manual_seed(0)):
        ours.grad, stock.grad = gradient.clone(), gradient.clone()
        for stepper in steppers:
            stepper.step()
    assert (ours - stock).norm() < 0.05 * stock.norm()  # the stock one rounds to bfloat16


def test_a_static_model_trains_too(tiny_models, batches, tmp_path):
    words = StaticEmbedding(
        Tokenizer.from_file(f"{tiny_models[0]}/tokenizer.json"), embedding_dim=8
    )
    SentenceTransformer(modules=[words]).save(str(tmp_path / "static"), create_model_card=False)
    base = Retriever(str(tmp_path / "static"), tmp_path, 64)
    assert loss(trainer.fine_tune(base, batches * 4), batches) < 0.8 * loss(base, batches)


def test_a_killed_run_goes_on_to_the_same_weights(retriever, batches, monkeypatch, tmp_path):
    whole = trainer.fine_tune(Retriever(retriever.name, tmp_path / "other", 64), batches)
    seen, summed_loss = [], trainer.summed_loss

    def killed_once(model, batch):
        seen.append(batch)
        if len(seen) == 4:
            raise KeyboardInterrupt
        return summed_loss(model, batch)

    monkeypatch.setattr(trainer, "summed_loss", killed_once)
    monkeypatch.setattr(trainer, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(trainer.time, "monotonic", lambda: 0)
    with pytest.raises(KeyboardInterrupt):
        trainer.fine_tune(retriever, batches)
    assert trainer.fine_tune(retriever, batches).identity == whole.identity
    assert seen == batches[:4] + batches[3:]
    assert not list(retriever.kept.rglob("checkpoint*"))


def test_e5_is_trained_scored_and_saved_with_its_prompts(tiny_models, batches, tmp_path):
    base = Retriever(str(shutil.copytree(tiny_models[0], tmp_path / "e5-small-v2")), tmp_path, 64)
    trained = trainer.fine_tune(base, batches[:1])
    stock = SentenceTransformer(trained.name)
    assert stock.prompts == {"query": "query: ", "document": "passage: "}
    for task, prompt in stock.prompts.items():
        expected = stock.encode([f"{prompt}debt"])
        assert trained.outputs(["debt"], task) == pytest.approx(expected, abs=1e-5)


def test_the_stock_miner_searches_plain_chunks_of_a_rows_filing(workdir, batches, retriever):
    rows = mining.with_candidates(workdir, batches[0], 7)
    for query_, positive, candidates, _ in rows:
        company = query_.split()[0]
        assert len({text for text in (positive, *candidates) if text.startswith(company)}) == 8
    mined = mining.mine(rows, retriever, 1)
    assert max(len(row.negatives) for row in mined) == 1
    for query_, positive, negatives, _ in mined:
        documents = retriever.outputs([positive, *negatives], "document")
        own, *others = retriever.network.similarity(
            retriever.outputs([query_], "query"), documents
        )[0]
        assert all(score <= 0.95 * own for score in others)


@pytest.mark.parametrize("is_reranker", [False, True])
def test_train_gives_a_model_with_its_card_and_score(workdir, tiny_models, capsys, is_reranker):
    base, output = tiny_models[is_reranker], workdir.parent / "model"
    options = ["--workdir", workdir, "--model", base, "--output", output, "--max-tokens", 32]
    run("train", *options, *QUICK, *["--reranker"] * is_reranker)
    record = json.loads((output / "hardneg-training.json").read_text())
    assert (record["rows"], record["negatives"], record["companies"]) == (32, 64, [1, 2, 3, 4])
    before, after = record["held_out"]["within a query's own filing"]
    assert f"{before} before, {after} after" in capsys.readouterr().out
    assert (CrossEncoder if is_reranker else SentenceTransformer)(str(output)).max_seq_length == 512
    assert "hardneg" in metadata_load(output / "README.md")["tags"]
    assert "| `figure` | 16 |" in (output / "README.md").read_text()
    for file in filter(lambda path: path.is_file(), output.rglob("*")):
        assert str(base.parent).encode() not in file.read_bytes(), file


def test_train_replaces_only_its_own_files(workdir, tiny_models, questions, filings, capsys):
    output = workdir.parent / "model"
    (workdir / "export/filings/default/test-00000.parquet").unlink()
    options = ["--workdir", workdir, "--model", tiny_models[0], *QUICK, "--output"]
    run("train", *options, output, "--rows", 4)
    assert "holds out no company" in capsys.readouterr().out
    (output / "notes.txt").write_text("mine")
    run("train", *options, output, "--rows", 8)
    assert (output / "notes.txt").read_text() == "mine"
    (output / "README.md").write_text("mine")
    for taken in (output, output / "notes.txt", filings, tiny_models[0]):
        with pytest.raises(UserError, match=r"not write|is a file"):
            run("train", *options, taken)

    scored = ["--questions", questions, "--filings", filings, "--no-train"]
    run("eval", "--workdir", workdir, "--model", output, *scored)
    assert "mine is spoiled" in capsys.readouterr().out
