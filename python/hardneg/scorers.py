"""The user's own models, `miner` and `teacher`, as a build runs them. cache/ keeps their work."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyRelation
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


def mine(
    pairs: DuckDBPyRelation,
    queries: DuckDBPyRelation,
    documents: DuckDBPyRelation,
    settings: Settings,
) -> pa.Table:
    """`pairs` with the miner's `similarity`. The others each have one of its keys and a text."""
    table = pairs.to_arrow_table()
    similarity = np.zeros(len(table), np.float32)
    if len(table):
        miner = _miner(settings["miner"], settings.cache)

        def embed(texts: DuckDBPyRelation, task: str) -> tuple[NDArray[Any], NDArray[Any]]:
            """The embeddings of the texts in use, and each pair's place among them."""
            key = texts.columns[0]
            keys, used = texts.join(pairs, key, "semi").to_arrow_table().columns
            with _turn:
                embeddings = miner.outputs(used.to_pylist(), task)
            return embeddings, pc.index_in(table[key], keys.combine_chunks()).to_numpy()

        asked, query_of = embed(queries, "query")
        found, document_of = embed(documents, "document")
        for start in range(0, len(table), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            sides = asked[query_of[part]], found[document_of[part]]
            similarity[part] = miner.network.similarity_pairwise(*sides).numpy()
    return table.append_column("similarity", pa.array(similarity))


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
