"""Exports one source's rows, and for FinQA the JSON Lines files of its card."""

import hashlib
from collections.abc import Mapping
from functools import partial
from itertools import groupby
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation

from hardneg.publish.dataset import Dataset, named_input
from hardneg.publish.folder import export_dataset
from hardneg.publish.formats import write_json_lines
from hardneg.qa.inputs import input_files
from hardneg.qa.source import Source
from hardneg.settings import Settings

CARD_FILES = {"full": "finqa_hn_full", "hn8": "finqa_hn8"}
LENGTHS = (
    "config, split, avg(len(document)) as positives, avg(len(hard_negatives)) as negatives,"
    " min(len(hard_negatives)) as fewest, max(len(hard_negatives)) as most"
)


def export_source(
    source: Source,
    settings: Settings,
    *,
    configs: DuckDBPyRelation,
    positions: DuckDBPyRelation,
    benchmark: DuckDBPyRelation,
    collisions: DuckDBPyRelation,
    figures: Mapping[str, DuckDBPyRelation],
) -> pa.Table:
    """The named tables hold both sources. `figures` holds the rest of the card's."""
    of_source, of_dataset = f"source = '{source.name}'", f"dataset = '{source.name}'"
    rows = configs.filter(of_source).select("* exclude (source)")
    is_finqa = source.name == "finqa"
    dataset = Dataset(
        name=source.name,
        configs=["full", "hn8", "contextual"] if is_finqa else ["full", "hn8"],
        rows=rows,
        positions=positions.filter(of_dataset),
        benchmark=benchmark.filter(of_source),
        input_var=source.name,
        inputs=_checksums(source, settings),
        figures={
            **figures,
            "collisions": collisions.filter(of_dataset),
            "lengths": rows.aggregate(LENGTHS),
        },
    )
    if is_finqa and "parquet" in settings["formats"]:
        return export_dataset(dataset, settings, partial(_write_card_files, dataset))
    return export_dataset(dataset, settings)


def _checksums(source: Source, settings: Settings) -> list[tuple[str, str]]:
    named = named_input(source.name, settings)
    return [
        (file.name, hashlib.sha256(file.path.read_bytes()).hexdigest())
        for file in input_files(source, named, settings.cache)
    ]


def _write_card_files(dataset: Dataset, folder: Path) -> None:
    """The card's names hold train alone. A held-out split has files that bear its name."""
    for config, stem in CARD_FILES.items():
        rows = dataset.read(config, ["query", "document", "hard_negatives"])
        for split, parts in groupby(rows, lambda part: part.split):
            suffix = "" if split == "train" else f"_{split}"
            write_json_lines(parts, folder / f"{stem}{suffix}.jsonl")
