"""Keeps `landing/dera/` equal to the quarters that the build names."""

import hashlib
from collections.abc import Mapping, Sequence
from operator import itemgetter
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.code_cache import cache_key, evict
from hardneg.dera.checksums import checksums
from hardneg.dera.convert import convert
from hardneg.dera.quarters import Quarter, find_quarters
from hardneg.dera.tables import TABLES, Table
from hardneg.errors import UserError
from hardneg.sec.data_sets import download_quarters, quarters_to_download
from hardneg.settings import Settings
from hardneg.threads import map_in_threads

MAX_WORKERS = 8  # each needs about 150 MB

SCHEMA = pa.schema(
    [
        ("quarter_id", pa.string()),
        ("quarter", pa.string()),
        ("source_file", pa.string()),
        ("checksum", pa.string()),
        ("folder", pa.string()),
        ("has_segments_column", pa.bool_()),
        *((f"{table.name}_rows", pa.int64()) for table in TABLES),
        ("rejected_rows", pa.int64()),
    ]
)


def land_dera(settings: Settings) -> pa.Table:
    """The rows of `dera_quarters`."""
    source = settings.source("dera")
    if source is None:
        raise UserError("The DERA models need an input: set the var dera.")
    workers = min(settings.cores, MAX_WORKERS)
    try:
        if names := quarters_to_download(source):
            paths = download_quarters(names, settings.cache)
        else:
            paths = [Path(source).expanduser().absolute()]
        quarters = [found for path in paths for found in find_quarters(path)]
        return land(quarters, settings.landing / "dera", workers)
    except OSError as error:
        raise UserError(f"{source} could not be landed: {error}") from None


def land(quarters: Sequence[Quarter], root: Path, workers: int) -> pa.Table:
    """Converts the files that are new, then removes every quarter but these."""
    for quarter in quarters:
        quarter.check()
    files = [file for quarter in quarters for file in quarter.files]
    sums = checksums(files, memo=root / "hardneg-checksums.json")
    # A file given twice has one id, and lands once.
    by_id = {_quarter_id(quarter, sums): quarter for quarter in reversed(quarters)}

    def convert_one(job: tuple[str, Table]) -> None:
        quarter_id, table = job
        convert(by_id[quarter_id], table, quarter_id, root / quarter_id / table.name)

    jobs = [(id_, table) for id_ in by_id for table in TABLES]
    pending = [(id_, table) for id_, table in jobs if not (root / id_ / table.name).exists()]
    map_in_threads(convert_one, pending, workers, label="Landing DERA", unit="file")

    rows = [_row(quarter, sums, root / id_) for id_, quarter in by_id.items()]
    rows.sort(key=itemgetter("quarter", "source_file"))
    if not any(row["sub_rows"] for row in rows):
        sources = ", ".join(str(quarter.source) for quarter in quarters)
        raise UserError(f"There is no filing in {sources}: sub.txt has only its header.")
    evict(root, keep=by_id)
    return pa.Table.from_pylist(rows, SCHEMA)


def _checksum(quarter: Quarter, sums: Mapping[Path, str]) -> str:
    """The zip's own, or for a folder that of its files' checksums."""
    parts = [sums[file] for file in quarter.files]
    return parts[0] if len(parts) == 1 else hashlib.sha256("".join(parts).encode()).hexdigest()


def _quarter_id(quarter: Quarter, sums: Mapping[Path, str]) -> str:
    """Changes with the quarter's content, and with the code that reads it."""
    return cache_key(__file__, _checksum(quarter, sums), str(quarter.inner_folder))


def _row(quarter: Quarter, sums: Mapping[Path, str], folder: Path) -> dict[str, Any]:
    def count(table: Table, part: str) -> int:
        return int(pq.read_metadata(folder / table.name / f"{part}.parquet").num_rows)

    return {
        "quarter_id": folder.name,
        "quarter": quarter.name,
        "source_file": str(quarter.source),
        "checksum": _checksum(quarter, sums),
        "folder": str(folder),
        "has_segments_column": quarter.has_segments_column,
        **{f"{table.name}_rows": count(table, "rows") for table in TABLES},
        "rejected_rows": sum(count(table, "rejects") for table in TABLES),
    }
