"""One export folder: parquet shards for each config and split, and the card that lists them."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pyarrow as pa
import yaml
from duckdb import DuckDBPyRelation

from hardneg.errors import UserError
from hardneg.files import atomic_path
from hardneg.settings import Settings

SHARD_ROWS = 50_000
ROW_GROUP_ROWS = 2_048  # the Hub's viewer reads whole row groups


def export_repository(
    dataset: str,
    rows: DuckDBPyRelation,
    configs: Sequence[str],
    settings: Settings,
    write_extras: Callable[[Path], None] = lambda folder: None,
) -> pa.Table:
    """Replaces `export/<dataset>/`, and returns a row for each shard.

    `rows` has `config`, `split` and `position` (from 0 within each) beside the published columns.
    The first of `configs` is the default.
    """
    sizes = rows.aggregate("config, split, count(*)").order("config, split").fetchall()
    if not sizes:
        raise UserError(f"The input gave no {dataset} rows. The drops table says why.")
    shards = []
    with atomic_path(settings.workdir / "export" / dataset) as folder:
        for config, split, size in sizes:
            (folder / config).mkdir(parents=True, exist_ok=True)
            for start in range(0, size, SHARD_ROWS):
                file = f"{config}/{split}-{start // SHARD_ROWS:05}.parquet"
                end = min(start + SHARD_ROWS, size)
                shard = rows.filter(
                    f"config = '{config}' and split = '{split}'"
                    f" and position >= {start} and position < {end}"
                )
                shard.order("position").select("* exclude (config, split, position)").write_parquet(
                    str(folder / file), compression="zstd", row_group_size=ROW_GROUP_ROWS
                )
                shards.append({"config": config, "split": split, "file": file, "rows": end - start})
        listing = [
            {
                "config_name": name,
                "default": name == configs[0],
                "data_files": [
                    {"split": split, "path": f"{config}/{split}-*.parquet"}
                    for config, split, _ in sizes
                    if config == name
                ],
            }
            for name in configs
        ]
        front_matter = yaml.safe_dump({"configs": [c for c in listing if c["data_files"]]})
        (folder / "README.md").write_text(f"---\n{front_matter}---\n", encoding="utf-8")
        write_extras(folder)
    return pa.Table.from_pylist(shards)
