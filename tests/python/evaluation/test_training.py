"""`hardneg eval` from end to end, on a model that is small enough to train in seconds."""

from argparse import ArgumentParser
from importlib.util import find_spec
from math import log2

import numpy as np
import pytest

from builds import SAMPLE, query
from hardneg.commands import eval as command
from hardneg.errors import UserError
from hardneg.evaluation.arms import mix_rows
from hardneg.evaluation.benchmarks import Benchmark, Place
from hardneg.evaluation.plan import ARMS, Recipe

pytestmark = pytest.mark.skipif(
    not all(map(find_spec, command.SCORING_MODULES + command.MODEL_MODULES)),
    reason="needs the eval extra, which `make eval` installs",
)
ROWS = 128


def run(*arguments):
    parser = ArgumentParser()
    command.configure(parser)
    assert command.run(parser.parse_args(list(map(str, arguments)))) == 0


@pytest.fixture(scope="module")
def model(sample, tmp_path_factory):
    """A one-layer BERT with random weights, whose words are the sample's."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("model")
    words = query(
        sample,
        r"select distinct unnest(regexp_extract_all(lower(query || document), '\w+|\S'))"
        " from mix_triplets order by 1",
    )
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *(word for (word,) in words)]
    BertTokenizer({word: number for number, word in enumerate(vocabulary)}).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1}
    config = BertConfig(vocab_size=len(vocabulary), num_hidden_layers=1, **sizes)
    BertModel(config).save_pretrained(folder)
    return folder


def test_every_arm_trains_and_is_kept(workdir, model, financebench_file, capsys):
    from hardneg.evaluation.training import Retriever

    options = ["--workdir", workdir, "--model", model, "--seeds", 1, "--rows", ROWS]
    options += ["--batch-size", 8, "--learning-rate", 0.01, "--max-tokens", 96]
    options += ["--financebench", financebench_file]
    options += ["--tatqa", SAMPLE / "tatqa", "--finqa", SAMPLE / "finqa"]
    run(*options)
    assert capsys.readouterr().out.count("Training ") == 5
    results = query(workdir, "from eval_results")
    benchmarks = {"held_out", "held_out_reworded", "financebench", "tatqa", "finqa"}
    for wanted in ("ndcg@10", "top1", "recall@10"):
        scored = {(arm, name) for arm, _, name, metric, _ in results if metric == wanted}
        assert scored == {(arm, name) for arm in ARMS for name in benchmarks}
    assert "stock_mining" in (workdir / "report.html").read_text("utf-8")

    def loss(folder):
        rows = mix_rows(workdir, Recipe(rows=ROWS, batch_size=8), 0)
        scorer = Retriever(str(folder), 96)
        scores = 20 * scorer([row.query for row in rows], [row.positive for row in rows])
        return np.mean(np.log(np.exp(scores).sum(axis=1)) - scores.diagonal())

    [trained] = workdir.glob("eval/default-*/model")
    assert loss(trained) < 0.9 * loss(model)

    run(*options)
    assert "Training " not in capsys.readouterr().out
    assert query(workdir, "from eval_results") == results


def test_a_model_can_be_scored_with_no_build(tmp_path, model, financebench_file):
    options = ["--workdir", tmp_path / "new", "--financebench", financebench_file, "--no-train"]
    run(*options, "--model", model)
    assert query(tmp_path / "new", "select distinct arm from eval_results") == [("untrained",)]
    with pytest.raises(UserError, match="could not be loaded"):
        run(*options, "--model", tmp_path / "no" / "model")


def test_a_wrong_first_result_counts_under_its_axis():
    from hardneg.evaluation.scoring import score

    places = [Place(*place) for place in ("abc", "xbc", "axc", "abx", "abc")]
    benchmark = Benchmark("tiny", list("01234"), list("01234"), [[0]] * 5, places)
    ranked = np.eye(5) + np.array([0.5, 0, 0, 0, 0])
    values = score(lambda queries, documents: ranked, benchmark).to_pylist()
    wrong = [(row["query"], row["metric"]) for row in values if row["value"] == 100]
    assert [pair for pair in wrong if pair[1].startswith("wrong")] == list(
        enumerate(["wrong_company", "wrong_period", "wrong_slice", "wrong_line"], 1)
    )
    ndcg = {row["query"]: row["value"] for row in values if row["metric"] == "ndcg@10"}
    assert (ndcg[0], ndcg[1]) == pytest.approx((100, 100 / log2(3)))


def test_the_faster_forward_pass_gives_the_same_embeddings(model, sample):
    from sentence_transformers import SentenceTransformer

    from hardneg.evaluation.training import load

    texts = [text for (text,) in query(sample, "select document from mix_triplets limit 64")]
    stock = SentenceTransformer(str(model)).encode(texts)
    assert load(str(model), 512).encode(texts) == pytest.approx(stock, abs=0.02)
