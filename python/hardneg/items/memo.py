"""Keeps the local back end's last result, so that a build with the same inputs reads it back."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyRelation

from hardneg.files import atomic_path


def remembered(
    folder: Path, inputs: Sequence[DuckDBPyRelation], make: Callable[[], pa.Table]
) -> pa.Table:
    """What `make` returns, which may depend only on the rows of `inputs` and on this package."""
    rows = [one.aggregate("count(*), sum(hash(*columns(*)))").fetchall() for one in inputs]
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    digest = hashlib.sha256(repr((rows, code, duckdb.__version__)).encode())
    target = folder / f"{digest.hexdigest()[:16]}.parquet"
    if target.exists():
        return pq.read_table(target)
    table = make()
    for stale in folder.glob("*.parquet"):
        stale.unlink()
    with atomic_path(target) as path:
        pq.write_table(table, path)
    return table
