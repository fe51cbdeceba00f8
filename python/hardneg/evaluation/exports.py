"""Reads a work folder's exports, as a user's trainer would."""

import hashlib
from pathlib import Path

import duckdb

from hardneg.errors import UserError


def shards(workdir: Path, dataset: str, config: str, split: str) -> list[Path]:
    return sorted((workdir / "export" / dataset / config).glob(f"{split}-*.parquet"))


def checksum(shard: Path) -> str:
    with shard.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def exported(workdir: Path, dataset: str, config: str, split: str) -> duckdb.DuckDBPyRelation:
    """A split of an export, in the order of its files."""
    files = shards(workdir, dataset, config, split)
    if not files:
        raise UserError(
            f"{workdir} has no {split} split in export/{dataset}/{config}."
            " Build it first, with parquet among the formats: hardneg build --dera 2025q1"
        )
    return duckdb.connect().read_parquet([str(file) for file in files])
