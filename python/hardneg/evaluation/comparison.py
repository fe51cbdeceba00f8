"""Runs the arms. Each trained model and each score is kept under a name made from its inputs."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.evaluation.arms import TRAINED, Row
from hardneg.evaluation.benchmarks import Benchmark
from hardneg.evaluation.exports import checksum, shards
from hardneg.evaluation.plan import Recipe, digest
from hardneg.evaluation.results import store
from hardneg.evaluation.scoring import Scorer, bm25, score
from hardneg.files import atomic_path


def evaluate(
    workdir: Path,
    recipe: Recipe,
    arms: Sequence[str],
    seeds: Sequence[int],
    benchmarks: Sequence[Benchmark],
) -> None:
    """Scores each arm and seed on each benchmark, into the warehouse."""
    # Every arm's rows are drawn first, so that one that lacks them fails before an hour's training.
    runs = [
        (arm, seed, TRAINED[arm].draw(workdir, recipe, seed) if arm in TRAINED else [])
        for seed in seeds
        for arm in arms
    ]
    scores = [table for run in runs for table in run_arm(workdir, recipe, *run, benchmarks)]
    exports = [*shards(workdir, "xbrl", "section", "*"), *shards(workdir, "mix", "default", "*")]
    setup = digest(recipe.untrained.identity, [checksum(file) for file in exports])
    versions = {benchmark.name: benchmark.identity for benchmark in benchmarks}
    store(workdir, pa.concat_tables(scores), recipe, setup, versions)


def run_arm(
    workdir: Path,
    recipe: Recipe,
    arm: str,
    seed: int,
    rows: Sequence[Row],
    benchmarks: Sequence[Benchmark],
) -> Iterator[pa.Table]:
    """For each benchmark, one row per query and metric."""
    name = f"{arm}-seed{seed}" if arm in TRAINED else arm
    settings = recipe if arm in TRAINED else recipe.untrained
    folder = workdir / "eval" / f"{name}-{digest(settings.identity, rows)}"

    @cache
    def scorer() -> Scorer:
        if arm == "bm25":
            return bm25
        from hardneg.evaluation.training import Retriever, train  # takes ten seconds

        if arm == "untrained":
            return Retriever(recipe.model, recipe.max_tokens)
        if not (folder / "model").exists():
            print(f"Training {arm}, seed {seed}, into {folder / 'model'}", flush=True)
            with atomic_path(folder / "model") as target:
                train(TRAINED[arm], rows, recipe, seed, target)
        return Retriever(str(folder / "model"), recipe.max_tokens)

    for benchmark in benchmarks:
        kept = folder / f"{benchmark.name}-{benchmark.identity}.parquet"
        if not kept.exists():
            scoring = scorer()
            print(f"Scoring {name} on {benchmark.name}", flush=True)
            scores = score(scoring, benchmark)
            with atomic_path(kept) as path:
                pq.write_table(scores, path)
        scores = pq.read_table(kept)
        for column, value in (("benchmark", benchmark.name), ("seed", seed), ("arm", arm)):
            scores = scores.add_column(0, column, pa.repeat(value, len(scores)))
        yield scores
