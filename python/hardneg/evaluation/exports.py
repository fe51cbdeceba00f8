"""Reads a work folder's exports, as a user's trainer would, and the chunks that they cite."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import duckdb

from hardneg.errors import UserError
from hardneg.warehouse import connect, table_names

FILING = "concat(source_file, ' ', form)"  # a 10-K and a 10-Q may have files of the same name


def shards(workdir: Path, dataset: str, config: str, split: str) -> list[Path]:
    return sorted((workdir / "export" / dataset / config).glob(f"{split}-*.parquet"))


def exported(workdir: Path, dataset: str, config: str, split: str) -> duckdb.DuckDBPyRelation:
    """A split of an export, in the order of its files."""
    files = shards(workdir, dataset, config, split)
    if not files:
        raise UserError(
            f"{workdir} has no {split} split in export/{dataset}/{config}. Build it first,"
            " with parquet among the formats: hardneg build --tenk 2025q1 --dera 2025q1"
        )
    return duckdb.connect().read_parquet([str(file) for file in files])


def filings_holding(workdir: Path, chunk_ids: Iterable[str]) -> dict[str, dict[str, str]]:
    """For each filing that one of these chunks is in, the text of all of its chunks, by id."""
    wanted, filings = set(chunk_ids), defaultdict[str, dict[str, str]](dict)
    with connect(workdir) as warehouse:
        if "chunks" in table_names(warehouse):
            found = warehouse.execute(
                f"""
                select {FILING}, chunk_id, text from chunks
                where {FILING} in (
                    select {FILING} from chunks where chunk_id in (select unnest($ids))
                )
                order by 1, position
                """,
                {"ids": list(wanted)},
            )
            for filing, chunk_id, text in found.fetchall():
                filings[filing][chunk_id] = text
    if wanted.difference(*filings.values()):
        raise UserError(f"export/filings in {workdir} cites chunks that it lacks. Build it again.")
    return dict(filings)
