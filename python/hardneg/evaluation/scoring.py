"""Ranks a benchmark's documents, and scores each question's ranking."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import bm25s
import ir_measures
import numpy as np
import polars as pl
from numpy.typing import NDArray

from hardneg.evaluation.benchmarks import Benchmark

Scores = Callable[[list[int], range], NDArray[np.float32]]
"""For some of a benchmark's questions, a row each of scores for some of its documents."""
Scorer = Callable[[Benchmark], Scores]
Rankings = list[list[int]]
"""For each question, the best documents in order."""

DEPTH = 10
METRICS = {
    ir_measures.nDCG @ DEPTH: "ndcg@10",
    ir_measures.P @ 1: "top1",
    ir_measures.R @ DEPTH: "recall@10",
}
BLOCK = 128  # questions whose scores are in memory together
COLUMNS = {
    "query": pl.Int64,
    "document": pl.Int64,
    "kind": pl.String,
    "metric": pl.String,
    "value": pl.Float64,
}


def bm25(benchmark: Benchmark) -> Scores:
    """One index serves every search, as it would with a filter by filing."""
    queries = _terms([question.text for question in benchmark.questions])
    index = bm25s.BM25()
    index.index(_terms(benchmark.documents), show_progress=False)
    return lambda asked, among: np.stack(
        [index.get_scores(queries[number])[among.start : among.stop] for number in asked]
    )


def _terms(texts: Sequence[str]) -> list[list[str]]:
    found = bm25s.tokenize(list(texts), return_ids=False, show_progress=False)
    return [terms or [""] for terms in found]  # bm25s fails on a text with no word


def rank(benchmark: Benchmark, scores: Scores, depth: int = DEPTH) -> Rankings:
    searches = defaultdict(list)
    for number, question in enumerate(benchmark.questions):
        searches[question.among].append(number)
    rankings = {}
    for among, numbers in searches.items():
        for start in range(0, len(numbers), BLOCK):
            block = numbers[start : start + BLOCK]
            for number, row in zip(block, scores(block, among), strict=True):
                rankings[number] = (among.start + _best(row, depth)).tolist()
    return [rankings[number] for number in sorted(rankings)]


def _best(scores: NDArray[np.float32], depth: int) -> NDArray[np.intp]:
    """Of equal scores, the earlier document comes first."""
    depth = min(depth, len(scores))
    contenders = np.flatnonzero(scores >= np.partition(scores, -depth)[-depth])
    return contenders[np.argsort(-scores[contenders], kind="stable")[:depth]]


def measure(benchmark: Benchmark, rankings: Rankings) -> pl.DataFrame:
    """One row per question and metric, from 0 to 100."""
    run = {
        str(number): {str(document): float(-place) for place, document in enumerate(ranking)}
        for number, ranking in enumerate(rankings)
    }
    qrels = {
        str(number): dict.fromkeys(map(str, question.relevant), 1)
        for number, question in enumerate(benchmark.questions)
    }
    rows = []
    for found in ir_measures.iter_calc(list(METRICS), qrels, run):
        number = int(found.query_id)
        _, relevant, _, kind = benchmark.questions[number]
        rows.append((number, relevant[0], kind, METRICS[found.measure], 100 * found.value))
    return pl.DataFrame(rows, COLUMNS, orient="row")
