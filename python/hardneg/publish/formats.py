"""One writer for each value of the `formats` var. Each writes one config into the export folder."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby
from pathlib import Path

import polars as pl
import pyarrow.parquet as pq

from hardneg.publish.beir import write_beir
from hardneg.publish.parts import PART_ROWS, Part
from hardneg.publish.rows import Rows, Written
from hardneg.settings import Settings

SHARD_ROWS = 24 * PART_ROWS

Writer = Callable[[Rows, str, Path, Settings], Iterator[Written]]


def write_parquet(rows: Rows, config: str, folder: Path, _: Settings) -> Iterator[Written]:
    """The layout of the published cards."""
    return _write_shards(rows.read(config, rows.columns), config, folder)


def write_ntuples(rows: Rows, config: str, folder: Path, settings: Settings) -> Iterator[Written]:
    """sentence-transformers takes columns by their place, and trains on every one."""
    numbers = range(1, settings["ntuple_negatives"] + 1)
    columns = ["query", "positives[positive] as positive"]
    columns += [f"hard_negatives[{number}] as negative_{number}" for number in numbers]
    if settings["teacher"]:  # a column of this name is the trainer's label, and no input
        columns += [f"[positive_scores[positive]] || negative_scores[:{numbers[-1]}] as scores"]
    return _write_shards(rows.read(config, columns, "ntuples"), f"{config}-ntuples", folder)


def write_labelled_lists(rows: Rows, config: str, folder: Path, _: Settings) -> Iterator[Written]:
    """What sentence-transformers' listwise losses take to train a cross-encoder."""
    labels = "[1 for key in positives] || [0 for key in hard_negatives] as labels"
    columns = ["query", "positives || hard_negatives as docs", labels]
    return _write_shards(rows.read(config, columns), f"{config}-reranker", folder)


def write_flagembedding(
    rows: Rows, config: str, folder: Path, settings: Settings
) -> Iterator[Written]:
    """FlagEmbedding trains on every file of a folder, so each split has its own."""
    columns = ["query", "positives as pos", "hard_negatives as neg"]
    if settings["teacher"]:
        columns += ["positive_scores as pos_scores", "negative_scores as neg_scores"]
    name = f"flagembedding/{config}"
    for split, parts in groupby(rows.read(config, columns), lambda part: part.split):
        file = f"{name}/{split}/{rows.dataset.name}.jsonl"
        yield Written(name, split, file, write_json_lines(parts, folder / file))


WRITERS: dict[str, Writer] = {
    "parquet": write_parquet,
    "sentence-transformers": write_ntuples,
    "reranker": write_labelled_lists,
    "flagembedding": write_flagembedding,
    "beir": write_beir,
}


def write_json_lines(parts: Iterable[Part], path: Path) -> int:
    path.parent.mkdir(parents=True, exist_ok=True)
    rows = 0
    with path.open("wb") as file:
        for part in parts:
            pl.DataFrame(part.rows).write_ndjson(file)
            rows += len(part.rows)
    return rows


def _write_shards(parts: Iterable[Part], config: str, folder: Path) -> Iterator[Written]:
    for (split, number), shard in groupby(
        parts, lambda part: (part.split, part.start // SHARD_ROWS)
    ):
        file = f"{config}/{split}-{number:05}.parquet"
        (folder / config).mkdir(exist_ok=True)
        first = next(shard)
        # Dictionaries and statistics over documents cost time, and save nothing after zstd.
        with pq.ParquetWriter(
            folder / file,
            first.rows.schema,
            compression="zstd",
            use_dictionary=False,
            write_statistics=False,
            store_schema=False,
        ) as writer:
            for part in chain([first], shard):
                writer.write_batch(part.rows)
        yield Written(config, split, file, pq.read_metadata(folder / file).num_rows)
