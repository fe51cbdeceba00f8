"""What every arm of a comparison shares."""

import hashlib
import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

from tqdm import tqdm

Split = Literal["validation", "test"]
Item = TypeVar("Item")

RETRIEVER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
TRAINED = ("in_batch", "stock_mining", "default")
ARMS = ("retriever", "untrained", "bm25", *TRAINED)
OUTSIDE_BENCHMARKS = ("financebench", "tatqa", "finqa")
BENCHMARKS = ("held_out", "questions", *OUTSIDE_BENCHMARKS)
HEADLINE = "ndcg@10"
MEAN = "mean"
"""The name under which intervals give the mean gain on all benchmarks but `held_out`."""
KEPT = "eval"
"""The folder, in a work folder, of what is kept between runs."""


class Row(NamedTuple):
    query: str
    positive: str
    negatives: Sequence[str]
    collisions: Sequence[str] = ()
    """The other rows' documents in its batch that answer it too, or may."""


Batches = Sequence[Sequence[Row]]


@dataclass(frozen=True)
class Recipe:
    """The model and how it is trained. Arms differ in their rows alone."""

    model: str = RETRIEVER
    rows: int = 1536
    negatives: int = 1
    batch_size: int = 32
    learning_rate: float | None = None
    """Without one, the trainer chooses by the model's width and the run's length."""
    max_tokens: int = 256
    shortlist: int = 4
    """The chunks of each row's filing that join the stock miner's corpus."""
    retriever: str | None = None
    """With one, `model` is a reranker, and orders the first `depth` results of this model."""
    depth: int = 30


# A reranker reads the query and the document in one text, and learns nothing from other rows of its
# batch. So it takes longer texts, more negatives of its own, and smaller batches.
RERANKING = Recipe(RERANKER, negatives=4, batch_size=16, max_tokens=384, retriever=RETRIEVER)


def digest(*parts: object) -> str:
    """A name for kept work, from everything that the work depends on."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def progress(label: str, unit: str, items: Iterable[Item]) -> "tqdm[Item]":
    """A bar for work that may take long. A log file gets a line of it twice a minute."""
    seconds = 1 if sys.stderr.isatty() else 30
    return tqdm(items, label, unit=unit, delay=seconds, mininterval=seconds, miniters=1)
