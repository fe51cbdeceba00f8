"""Trains and scores each arm of a comparison."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import polars as pl

from hardneg.evaluation.benchmarks import Benchmark
from hardneg.evaluation.exports import shards
from hardneg.evaluation.mix import Draw, draw, first_negatives
from hardneg.evaluation.plan import HEADLINE, KEPT, TRAINED, Batches, Recipe, digest
from hardneg.evaluation.results import store
from hardneg.evaluation.scoring import Rankings, bm25, measure, rank
from hardneg.evaluation.spoilers import banned_companies, say_if_spoiled
from hardneg.files import file_sha256

if TYPE_CHECKING:  # PyTorch takes ten seconds to import, and BM25 needs none of it
    from hardneg.evaluation.models import Model, Retriever


def evaluate(
    workdir: Path,
    recipe: Recipe,
    arms: Sequence[str],
    seeds: Sequence[int],
    benchmarks: Sequence[Benchmark],
) -> None:
    """Scores each arm and seed on each benchmark, into the warehouse."""
    draws = {}
    if set(arms) & set(TRAINED):
        # Rows are drawn first, so that a mix that lacks them fails before an hour's work.
        banned = banned_companies(workdir, benchmarks)
        draws = {n: draw(workdir, recipe.rows, recipe.batch_size, n, banned) for n in seeds}
    comparison = Comparison(workdir, recipe)
    runs = [(arm, 0) for arm in arms if arm not in TRAINED]
    runs += [(arm, seed) for seed in seeds for arm in arms if arm in TRAINED]
    scores = []
    for arm, seed in runs:
        print(f"{arm}, seed {seed}" if arm in TRAINED else arm, flush=True)
        model = comparison.model(arm, seed, draws.get(seed))
        for benchmark in benchmarks:
            measured = measure(benchmark, comparison.rankings(model, benchmark))
            print(f"  {benchmark.name}: {headline(measured):.1f}", flush=True)
            labels = {
                "arm": arm,
                "benchmark": benchmark.name,
                "benchmark_version": benchmark.identity,
                "weights": model and model.identity,
            }
            columns = (pl.lit(value, pl.String).alias(name) for name, value in labels.items())
            scores.append(measured.with_columns(*columns, seed=pl.lit(seed)))
    setup = None if list(arms) == ["bm25"] else comparison.setup()
    store(workdir, pl.concat(scores), comparison.recipe, setup)
    for name in filter(None, (recipe.model, recipe.retriever)):
        say_if_spoiled(name, benchmarks)


def headline(measured: pl.DataFrame) -> float:
    return float(measured.filter(metric=HEADLINE).select(pl.mean("value")).item())


class Comparison:
    def __init__(self, workdir: Path, recipe: Recipe) -> None:
        self.workdir, self.recipe = workdir, recipe

    @cached_property
    def retriever(self) -> "Retriever":
        """The untrained model, or under a reranker the one whose results it orders."""
        from hardneg.evaluation.models import Retriever

        name, limit = self.recipe.model, self.recipe.max_tokens
        return Retriever(self.recipe.retriever or name, self.workdir / KEPT, limit)

    @cached_property
    def base(self) -> "Model":
        from hardneg.evaluation.models import Reranker

        if not self.recipe.retriever:
            return self.retriever
        return Reranker(self.recipe.model, self.workdir / KEPT, self.recipe.max_tokens)

    def model(self, arm: str, seed: int, drawn: Draw | None) -> "Model | None":
        if arm == "bm25":
            return None
        if not drawn or arm not in TRAINED:
            return self.retriever if arm == "retriever" else self.base
        from hardneg.evaluation.trainer import default_rate, fine_tune

        steps = self.recipe.rows // self.recipe.batch_size
        rate = self.recipe.learning_rate or default_rate(self.base, steps)
        self.recipe = replace(self.recipe, learning_rate=rate)
        return fine_tune(self.base, self._batches(arm, seed, drawn), rate)

    def rankings(self, model: "Model | None", benchmark: Benchmark) -> Rankings:
        if model is None:
            return rank(benchmark, bm25(benchmark))
        return model.rankings(benchmark, self.retriever.scores, self.recipe.depth)

    def setup(self) -> str:
        """What all arms but BM25 must share if their scores are to stand in one table."""
        mix = [file_sha256(file) for file in shards(self.workdir, "mix", "default", "train")]
        depth = self.recipe.retriever and self.recipe.depth
        return digest(self.base.identity, self.retriever.identity, depth, mix)

    def _batches(self, arm: str, seed: int, drawn: Draw) -> Batches:
        if arm == "stock_mining":
            from hardneg.evaluation.mining import stock_batches

            return stock_batches(self.workdir, drawn.batches, self.retriever, self.recipe, seed)
        return first_negatives(drawn.batches, 0 if arm == "in_batch" else self.recipe.negatives)
