"""Each format in the library that it is meant for."""

import datasets
import pytest

from builds import query
from collisions import positives, train_batches

DEFAULTS = {"xbrl": "section", "items": "default", "finqa": "full", "tatqa": "full"}
pytestmark = pytest.mark.usefixtures("offline")
each_dataset = pytest.mark.parametrize(("dataset", "config"), DEFAULTS.items())


def library(name):
    return pytest.importorskip(name, reason=f"{name} comes with the loaders extra")


def sizes(built, dataset, config):
    written = f"select split, sum(rows) from {dataset}_export where config = ? group by split"
    return dict(query(built, written, config))


@each_dataset
def test_datasets_loads_the_default_config_and_its_ntuples(built, dataset, config):
    folder = str(built / "export" / dataset)
    assert datasets.load_dataset(folder).num_rows == sizes(built, dataset, config)
    ntuples = datasets.load_dataset(folder, f"{config}-ntuples")
    assert ntuples.num_rows == sizes(built, dataset, f"{config}-ntuples")
    for split in ntuples.values():
        assert split.column_names == ["query", "positive", *(f"negative_{n}" for n in range(1, 6))]
        assert all(all(row.values()) for row in split)


def test_sentence_transformers_trains_on_the_cards_code_in_whole_batches(
    built, export_vars, run_card
):
    st = library("sentence_transformers")
    from sentence_transformers.sentence_transformer import losses, modules
    from tokenizers import Tokenizer

    folder = built / "export/xbrl"
    card = run_card(folder)
    arguments = card["arguments"]
    arguments.num_train_epochs, arguments.dataloader_pin_memory = 2, False

    tokenizer = Tokenizer.from_file(str(export_vars["ntuple_tokenizer"]))
    model = st.SentenceTransformer(modules=[modules.StaticEmbedding(tokenizer, embedding_dim=2)])
    seen = []

    class Collator(st.SentenceTransformerTrainer.data_collator_class):
        def __call__(self, rows):
            seen.append([row["query"] for row in rows])
            return super().__call__(rows)

    st.SentenceTransformerTrainer(
        model=model,
        args=arguments,
        train_dataset=card["train"],
        loss=losses.MultipleNegativesRankingLoss(model),
        data_collator=Collator(model.preprocess),
    ).train()

    packed = [
        [row["query"] for row in batch] for batch in train_batches(folder / "section-ntuples", 4)
    ]
    first, second = seen[: len(packed)], seen[len(packed) :]
    assert sorted(first) == sorted(second) == sorted(packed)
    assert packed != first != second


@pytest.mark.parametrize(("dataset", "config"), [*DEFAULTS.items(), ("mix", "default")])
def test_a_labelled_list_is_a_rows_positives_and_then_its_negatives(built, dataset, config):
    folder = str(built / "export" / dataset)
    lists = datasets.load_dataset(folder, f"{config}-reranker", split="train")
    assert lists.to_list() == [
        {
            "query": row["query"],
            "docs": positives(row) + row["hard_negatives"],
            "labels": [1] * len(positives(row)) + [0] * len(row["hard_negatives"]),
        }
        for row in datasets.load_dataset(folder, split="train")
    ]


def test_a_cross_encoder_trains_on_the_labelled_lists(built, tmp_path):
    cross = library("sentence_transformers.cross_encoder")
    from sentence_transformers.cross_encoder.losses import LambdaLoss
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "of", "is"]
    BertTokenizer({word: number for number, word in enumerate(words)}).save_pretrained(tmp_path)
    layers = {"num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    config = BertConfig(vocab_size=len(words), hidden_size=8, num_labels=1, **layers)
    BertForSequenceClassification(config).save_pretrained(tmp_path)
    model = cross.CrossEncoder(str(tmp_path), max_length=64)
    # FinQA's rows have several positives, and lists of different lengths.
    lists = datasets.load_dataset(str(built / "export/finqa"), "full-reranker", split="train")
    arguments = cross.CrossEncoderTrainingArguments(
        num_train_epochs=1, per_device_train_batch_size=4, dataloader_pin_memory=False
    )
    result = cross.CrossEncoderTrainer(
        model=model, args=arguments, train_dataset=lists, loss=LambdaLoss(model)
    ).train()
    assert result.global_step == -(-len(lists) // 4) and result.training_loss > 0


@each_dataset
def test_flagembedding_draws_groups_from_a_splits_folder(built, dataset, config, tmp_path):
    flag = library("FlagEmbedding.abc.finetune.embedder")
    folder = built / "export" / dataset
    arguments = flag.AbsEmbedderDataArguments(
        train_data=[str(folder / "flagembedding" / config / "train")],
        train_group_size=4,
        cache_path=str(tmp_path),
    )
    groups = flag.AbsEmbedderTrainDataset(arguments, tokenizer=None)
    rows = datasets.load_dataset(str(folder), split="train")
    assert len(groups) == len(rows)
    for (question, (positive, *negatives), _), row in zip(groups, rows, strict=True):
        assert question == row["query"]
        assert positive in row["document"]
        assert len(negatives) == 3
        assert set(negatives) <= set(row["hard_negatives"])


@each_dataset
def test_beir_loads_each_held_out_row_with_its_positive(built, dataset, config):
    loader = library("beir.datasets.data_loader").GenericDataLoader
    folder = built / "export" / dataset
    corpus, queries, qrels = loader(str(folder / "beir" / config)).load("test")
    rows = datasets.load_dataset(str(folder), split="test")
    assert queries == {row["row_id"]: row["query"] for row in rows}
    for row in rows:
        relevant = {corpus[document]["text"] for document in qrels[row["row_id"]]}
        assert relevant >= set(positives(row))
        assert not relevant & set(row["hard_negatives"])
