"""Exports one source's rows, and for FinQA the JSON Lines files of its card."""

from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyRelation

from hardneg.export.repository import export_repository
from hardneg.settings import Settings

CARD_FILES = {"full": "finqa_hn_full", "hn8": "finqa_hn8"}


def export_finqa(configs: DuckDBPyRelation, settings: Settings) -> pa.Table:
    rows = _rows_of("finqa", configs)
    return export_repository(
        "finqa",
        rows,
        ["full", "hn8", "contextual"],
        settings,
        write_extras=lambda folder: _write_card_files(rows, folder),
    )


def export_tatqa(configs: DuckDBPyRelation, settings: Settings) -> pa.Table:
    return export_repository("tatqa", _rows_of("tatqa", configs), ["full", "hn8"], settings)


def _rows_of(source: str, configs: DuckDBPyRelation) -> DuckDBPyRelation:
    return configs.filter(f"source = '{source}'").select("* exclude (source)")


def _write_card_files(rows: DuckDBPyRelation, folder: Path) -> None:
    """The card's names hold train alone. A held-out split has files that bear its name."""
    for (split,) in rows.select("split").distinct().fetchall():
        suffix = "" if split == "train" else f"_{split}"
        for config, stem in CARD_FILES.items():
            chosen = rows.filter(f"config = '{config}' and split = '{split}'").order("position")
            frame = chosen.select("query", "document", "hard_negatives").pl()
            frame.write_ndjson(folder / f"{stem}{suffix}.jsonl")
