"""The user's own models, `miner` and `teacher`, as a build runs them. cache/ keeps their work."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from hardneg.errors import UserError
from hardneg.evaluation.options import MODEL_MODULES, SCORING_MODULES, require_modules
from hardneg.settings import Settings

if TYPE_CHECKING:
    from hardneg.evaluation.models import Reranker, Retriever

SCORED_FORMATS = ("parquet", "sentence-transformers", "flagembedding")
_MAX_TOKENS = 1024  # or the model's own limit, if that is lower
_PAIRS_AT_ONCE = 50_000  # whose two embeddings are held side by side
# dbt runs two steps at a time, and a tokenizer cannot serve two threads.
_turn = threading.Lock()


def check_scorers(settings: Settings) -> None:
    """Loads each model now, so that a wrong name does not fail the build at its last step."""
    if settings["teacher"]:
        if not set(settings["formats"]) & set(SCORED_FORMATS):
            raise UserError(f"A teacher needs one of the formats {', '.join(SCORED_FORMATS)}.")
        _teacher(settings["teacher"], settings.cache)
    if settings["miner"] and "filings" in settings.datasets:
        _miner(settings["miner"], settings.cache)


def teacher_scores(pairs: Sequence[tuple[str, str]], settings: Settings) -> NDArray[np.float32]:
    """The raw score of each query and document. Distillation losses apply their own softmax."""
    with _turn:
        return _teacher(settings["teacher"], settings.cache).outputs(pairs)[:, 0]


def similarities(
    queries: Sequence[str],
    documents: Sequence[str],
    pairs: NDArray[np.int64],
    settings: Settings,
) -> NDArray[np.float32]:
    """The miner's similarity for each row of `pairs`: the places of a query and of a document."""
    with _turn:
        miner = _miner(settings["miner"], settings.cache)
        asked, found = miner.outputs(queries, "query"), miner.outputs(documents, "document")
    parts = np.array_split(pairs, 1 + len(pairs) // _PAIRS_AT_ONCE)
    compare = miner.network.similarity_pairwise
    return np.concatenate([compare(asked[part[:, 0]], found[part[:, 1]]).numpy() for part in parts])


@cache
def _miner(name: str, folder: Path) -> "Retriever":
    require_modules(MODEL_MODULES + SCORING_MODULES)
    from hardneg.evaluation.models import Retriever

    return Retriever(name, folder, _MAX_TOKENS)


@cache
def _teacher(name: str, folder: Path) -> "Reranker":
    require_modules(MODEL_MODULES + SCORING_MODULES)
    from hardneg.evaluation.models import Reranker

    teacher = Reranker(name, folder, _MAX_TOKENS)
    if teacher.has_new_head:
        raise UserError(f"The teacher {name} is no cross-encoder, so its scores would be random.")
    return teacher
