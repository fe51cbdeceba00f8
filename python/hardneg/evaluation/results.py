"""Writes a comparison into the warehouse's `eval_*` tables."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import pyarrow as pa
from numpy.typing import NDArray

from hardneg.evaluation.arms import TRAINED
from hardneg.evaluation.plan import HEADLINE, Recipe
from hardneg.warehouse import connect

BASELINES = ("untrained", "stock_mining")
OUTSIDE = ("financebench", "tatqa")  # also compared on their mean
RESAMPLES = 10_000
INTERVAL_COLUMNS = {
    **dict.fromkeys(("arm", "baseline", "benchmark"), pl.String),
    **dict.fromkeys(("difference", "low", "high"), pl.Float64),
}


def store(
    workdir: Path, scores: pa.Table, recipe: Recipe, setup: str, versions: Mapping[str, str]
) -> None:
    """Adds the scores to those of other arms and benchmarks that can be compared with them.

    `setup` names what all arms must share, and `versions` the content of each benchmark. Trained
    arms must also share the recipe.
    """
    with connect(workdir, read_only=False) as warehouse:
        warehouse.begin()
        warehouse.register("scored", scores)
        warehouse.execute(
            """
            create temp table fresh as
            select *, $setup as setup, if(arm in $trained, $recipe, null) as recipe,
                $versions[benchmark] as benchmark_version
            from scored
            """,
            {
                "setup": setup,
                "trained": [*TRAINED],
                "recipe": recipe.identity,
                "versions": {"key": [*versions], "value": [*versions.values()]},
            },
        )
        warehouse.execute("""
            create table if not exists eval_scores as from fresh limit 0;

            delete from eval_scores as kept
            where exists (
                from (
                    select distinct setup, recipe, arm, benchmark, benchmark_version from fresh
                ) as run
                where run.setup != kept.setup or run.recipe != kept.recipe or (
                    run.benchmark = kept.benchmark
                    and (run.arm = kept.arm or run.benchmark_version != kept.benchmark_version)
                )
            );

            insert into eval_scores from fresh;

            create or replace table eval_results as
            select arm, seed, benchmark, metric, avg(value) as value
            from eval_scores group by all order by all;
        """)
        headline = warehouse.sql("from eval_scores where metric = ?", params=[HEADLINE]).pl()
        warehouse.register("intervals", intervals(headline).to_arrow())
        warehouse.execute("create or replace table eval_intervals as from intervals")
        earlier = warehouse.sql("from eval_scores where recipe != ?", params=[recipe.identity])
        if not len(earlier):  # or else this run trained nothing, and their recipe stands
            warehouse.register("settings_used", pa.Table.from_pylist([asdict(recipe)]))
            warehouse.execute("create or replace table eval_recipe as from settings_used")
        warehouse.commit()


def intervals(scores: pl.DataFrame) -> pl.DataFrame:
    """Each arm against each baseline: the mean difference, and its paired 95% bootstrap interval.

    Seeds are averaged first. Queries on one document rise and fall together, so documents are
    what is resampled.
    """
    rows = list(_interval_rows(scores))
    return pl.DataFrame(rows, INTERVAL_COLUMNS, orient="row").sort("baseline", "benchmark", "arm")


def _interval_rows(scores: pl.DataFrame) -> Iterator[tuple[Any, ...]]:
    means = {key: _resampled(part) for key, part in scores.group_by("arm", "benchmark")}
    for arm in scores["arm"].unique():
        if all((arm, benchmark) in means for benchmark in OUTSIDE):
            means[arm, "+".join(OUTSIDE)] = np.mean([means[arm, name] for name in OUTSIDE], axis=0)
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
