"""Everything that needs PyTorch: loading, mining, training and ranking with a model."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from datasets import Dataset
from numpy.typing import NDArray
from sentence_transformers import (
    SentenceTransformer,
    SentenceTransformerTrainer,
    SentenceTransformerTrainingArguments,
    mine_hard_negatives,
)
from sentence_transformers.sentence_transformer.losses import MultipleNegativesRankingLoss
from transformers.utils.logging import disable_progress_bar

from hardneg.errors import UserError
from hardneg.evaluation.arms import Arm, Row
from hardneg.evaluation.plan import Recipe
from hardneg.evaluation.speed import speed_up
from hardneg.sampling import KeepBatches

RELATIVE_MARGIN = 0.05
# Among a few thousand positives the miner would seldom meet another page of the same company, as it
# does in a whole export. So it also searches this many of each row's own negatives.
MINING_POOL_NEGATIVES = 2
# The miner's default of about ten candidates leaves many queries with no negative under the margin.
MINING_CANDIDATES = 2000


def load(name: str, max_tokens: int) -> SentenceTransformer:
    disable_progress_bar()  # of reading and writing weights
    try:
        model = SentenceTransformer(name)
    except (OSError, ValueError) as error:
        reason = str(error).partition("\n")[0]
        raise UserError(f"The model {name} could not be loaded: {reason}") from None
    model.max_seq_length = min(max_tokens, model.max_seq_length or max_tokens)
    speed_up(model)
    return model


class Retriever:
    """A model that scores documents, and encodes each collection once."""

    def __init__(self, name: str, max_tokens: int) -> None:
        self.model = load(name, max_tokens)
        self._encoded: dict[tuple[str, ...], Any] = {}

    def __call__(self, queries: list[str], documents: list[str]) -> NDArray[np.float32]:
        collection = tuple(documents)
        if collection not in self._encoded:
            self._encoded[collection] = self.model.encode_document(documents)
        asked = self.model.encode_query(queries)
        return np.asarray(self.model.similarity(asked, self._encoded[collection]))


def train(arm: Arm, rows: Sequence[Row], recipe: Recipe, seed: int, target: Path) -> None:
    """Fine-tunes the recipe's model with the stock trainer and loss, and saves it at `target`."""
    dataset = _dataset(arm, rows, recipe)
    model = load(recipe.model, recipe.max_tokens)
    # Drawing dropout masks is slow on a CPU, and no row is seen twice.
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
    prompts = {
        column: model.prompts.get("query" if column == "query" else "document") or ""
        for column in dataset.column_names
    }
    with tempfile.TemporaryDirectory() as scratch:
        arguments = SentenceTransformerTrainingArguments(
            output_dir=scratch,
            max_steps=recipe.steps,
            per_device_train_batch_size=recipe.batch_size,
            learning_rate=recipe.learning_rate,
            warmup_steps=recipe.steps // 10,
            batch_sampler=KeepBatches(recipe.batch_size) if arm.keeps_batches else "no_duplicates",
            prompts=prompts,
            seed=seed,
            use_cpu=model.device.type == "cpu",
            save_strategy="no",
            logging_strategy="no",
            report_to="none",
        )
        loss = MultipleNegativesRankingLoss(model)
        SentenceTransformerTrainer(model, arguments, dataset, loss=loss).train()
    model.save(str(target), create_model_card=False)


def _dataset(arm: Arm, rows: Sequence[Row], recipe: Recipe) -> Dataset:
    pairs = Dataset.from_dict(
        {"query": [row.query for row in rows], "positive": [row.positive for row in rows]}
    )
    if arm.negative == "none":
        return pairs
    own = [row.negatives[0] for row in rows]
    return pairs.add_column(
        "negative", own if arm.negative == "own" else _mined(pairs, rows, recipe)
    )


def _mined(pairs: Dataset, rows: Sequence[Row], recipe: Recipe) -> list[str]:
    """A negative for each row, from the stock miner and the untrained model."""
    pool = [negative for row in rows for negative in row.negatives[:MINING_POOL_NEGATIVES]]
    mined = mine_hard_negatives(
        pairs,
        load(recipe.model, recipe.max_tokens),
        corpus=pool,
        relative_margin=RELATIVE_MARGIN,
        range_max=MINING_CANDIDATES,
        num_negatives=1,
        verbose=False,
    )
    found = {triplet["query"]: triplet["negative"] for triplet in mined}
    print(f"The miner found a negative for {len(found):,} of {len(rows):,} rows.", flush=True)
    # The miner would leave the others out. They take the row before's, to keep the arms equal.
    return [found.get(row.query, rows[number - 1].negatives[0]) for number, row in enumerate(rows)]
