"""Scores each query of a benchmark."""

from collections.abc import Callable

import bm25s
import ir_measures
import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from hardneg.evaluation.benchmarks import Benchmark, Place

Scorer = Callable[[list[str], list[str]], NDArray[np.float32]]
"""From queries and documents, a row of scores for each query."""

DEPTH = 10
METRICS = {
    ir_measures.nDCG @ DEPTH: "ndcg@10",
    ir_measures.P @ 1: "top1",
    ir_measures.R @ DEPTH: "recall@10",
}
AXES = (*Place._fields, "line")
"""A wrong first result counts under the first of these in which it differs from the answer."""


def bm25(queries: list[str], documents: list[str]) -> NDArray[np.float32]:
    index = bm25s.BM25()
    index.index(bm25s.tokenize(documents, show_progress=False), show_progress=False)
    terms = bm25s.tokenize(queries, return_ids=False, show_progress=False)
    return np.stack([index.get_scores(query or [""]) for query in terms])


def score(scorer: Scorer, benchmark: Benchmark) -> pa.Table:
    """One row per query and metric, from 0 to 100."""
    scores = scorer(benchmark.queries, benchmark.documents)
    rankings = np.argsort(-scores, axis=1, kind="stable")[:, :DEPTH].tolist()
    run = {
        str(query): {str(document): float(-rank) for rank, document in enumerate(ranking)}
        for query, ranking in enumerate(rankings)
    }
    qrels = {
        str(query): dict.fromkeys(map(str, relevant), 1)
        for query, relevant in enumerate(benchmark.relevant)
    }
    values = [
        (int(found.query_id), METRICS[found.measure], found.value)
        for found in ir_measures.iter_calc(list(METRICS), qrels, run)
    ]
    if benchmark.places:
        for query, (ranking, relevant) in enumerate(zip(rankings, benchmark.relevant, strict=True)):
            first, own = benchmark.places[ranking[0]], benchmark.places[relevant[0]]
            wrong = None if ranking[0] in relevant else _wrong_axis(first, own)
            values += [(query, f"wrong_{axis}", axis == wrong) for axis in AXES]
    return pa.Table.from_pylist(
        [
            {
                "query": query,
                "document": benchmark.relevant[query][0],
                "metric": metric,
                "value": 100.0 * value,
            }
            for query, metric, value in values
        ]
    )


def _wrong_axis(found: Place, own: Place) -> str:
    return next((axis for axis, a, b in zip(AXES, found, own, strict=False) if a != b), "line")
