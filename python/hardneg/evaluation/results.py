"""Writes a comparison into the warehouse's `eval_*` tables."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from hardneg.evaluation.plan import HEADLINE, MEAN, TRAINED, Recipe, digest
from hardneg.model_names import without_paths
from hardneg.warehouse import connect, table_names

BASELINES = ("untrained", "stock_mining")
RESAMPLES = 10_000
INTERVAL_COLUMNS = {
    **dict.fromkeys(("arm", "baseline", "benchmark"), pl.String),
    **dict.fromkeys(("difference", "low", "high"), pl.Float64),
}


def store(workdir: Path, scores: pl.DataFrame, recipe: Recipe, setup: str | None) -> None:
    """Adds the scores to those of other arms and benchmarks that can be compared with them.

    `setup` names what all arms with a model must share. Trained arms must also share the recipe,
    and an arm's scores on all benchmarks must be those of the same weights.
    """
    settings = {**asdict(recipe), "model": None, "retriever": None}  # the setup has these
    fresh = scores.with_columns(
        setup=pl.when(pl.col("arm") != "bm25").then(pl.lit(setup, pl.String)),
        recipe=pl.when(pl.col("arm").is_in(TRAINED)).then(pl.lit(digest(settings))),
    )
    with connect(workdir, read_only=False) as warehouse:
        warehouse.begin()
        warehouse.register("fresh", fresh)
        # The tables of version 0.1.0 lack this one, and were scored on other benchmarks.
        if "eval_kinds" not in table_names(warehouse):
            warehouse.execute("create or replace table eval_scores as from fresh limit 0")
        warehouse.execute("""
            delete from eval_scores as kept
            where exists (
                from (
                    select distinct setup, recipe, arm, seed, weights, benchmark, benchmark_version
                    from fresh
                ) as run
                where run.setup != kept.setup
                    or run.recipe != kept.recipe
                    or (run.arm = kept.arm and run.seed = kept.seed and run.weights != kept.weights)
                    or run.benchmark = kept.benchmark and (
                        run.arm = kept.arm or run.benchmark_version != kept.benchmark_version
                    )
            );

            insert into eval_scores by name from fresh;

            create or replace table eval_results as
            select arm, seed, benchmark, metric, avg(value) as value
            from eval_scores group by all order by all;

            create or replace table eval_kinds as
            select arm, seed, benchmark, kind, metric, count(*) as questions, avg(value) as value
            from eval_scores where kind is not null group by all order by all;
        """)
        headline = warehouse.sql("from eval_scores where metric = ?", params=[HEADLINE]).pl()
        warehouse.register("intervals", intervals(headline).to_arrow())
        warehouse.execute("create or replace table eval_intervals as from intervals")
        # The recipe is that of the run that says most: one that trained, or else one with a model.
        telling = [name for name in ("recipe", "setup") if headline[name].count()]
        if not telling or fresh[telling[0]].count():
            warehouse.register("settings_used", _recipe_row(recipe))
            warehouse.execute("create or replace table eval_recipe as from settings_used")
        warehouse.commit()


def _recipe_row(recipe: Recipe) -> pl.DataFrame:
    types = {"learning_rate": pl.Float64, "retriever": pl.String}
    return pl.DataFrame([without_paths(asdict(recipe))], schema_overrides=types)


def intervals(scores: pl.DataFrame) -> pl.DataFrame:
    """Each arm against each baseline: the mean difference, and its paired 95% bootstrap interval.

    Seeds are averaged first. Queries on one document rise and fall together, so documents are
    what is resampled.
    """
    rows = list(_interval_rows(scores))
    return pl.DataFrame(rows, INTERVAL_COLUMNS, orient="row").sort("baseline", "benchmark", "arm")


def _interval_rows(scores: pl.DataFrame) -> Iterator[tuple[Any, ...]]:
    means = {key: _resampled(part) for key, part in scores.group_by("arm", "benchmark")}
    outside = {benchmark for _, benchmark in means if not benchmark.startswith("held_out")}
    for arm in scores["arm"].unique():
        if len(outside) > 1 and all((arm, benchmark) in means for benchmark in outside):
            means[arm, MEAN] = np.mean([means[arm, name] for name in sorted(outside)], axis=0)
    for (arm, benchmark), baseline in product(means, BASELINES):
        if arm != baseline and (baseline, benchmark) in means:
            differences = means[arm, benchmark] - means[baseline, benchmark]
            low, high = np.percentile(differences[1:], [2.5, 97.5])
            yield arm, baseline, benchmark, differences[0], low, high


def _resampled(scores: pl.DataFrame) -> NDArray[np.float64]:
    """The mean, then that of each resample. Every arm gets the same draws, which pairs them."""
    documents = scores.group_by("document").agg(pl.sum("value"), pl.len()).sort("document")
    size = len(documents)
    draws = np.random.default_rng(size).integers(size, size=(RESAMPLES, size))
    draws = np.vstack([np.arange(size), draws])
    totals, counts = documents["value"].to_numpy(), documents["len"].to_numpy()
    return np.asarray(totals[draws].sum(axis=1) / counts[draws].sum(axis=1))
