"""The cache in landing/. An entry is named after its inputs and the code that made it."""

import hashlib
import inspect
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyRelation

from hardneg.files import atomic_path, discard

_ENTRY = re.compile(r"[0-9a-f]{16}(\.parquet)?")
_PART = re.compile(r"([0-9a-f]{16,}|rows|rejects)([-_.]\w+)*\.parquet")


def cache_key(module_file: str, *inputs: object) -> str:
    """Changes with the `repr` of the inputs, and with any module in the folder of this one."""
    code = [path.read_bytes() for path in sorted(Path(module_file).parent.glob("*.py"))]
    return hashlib.sha256(repr((code, inputs)).encode()).hexdigest()[:16]


def evict(folder: Path, keep: Collection[str]) -> None:
    """Deletes the other entries of a folder. One that holds a file of the user's stays."""
    for path in list(folder.glob("*")):
        if _ENTRY.fullmatch(path.name) and path.stem not in keep and not path.is_symlink():
            parts = (part for part in path.rglob("*") if not part.is_dir())
            if all(_PART.fullmatch(part.name) for part in parts):
                discard(path)


def remembered(
    folder: Path, inputs: Sequence[DuckDBPyRelation], make: Callable[[], pa.Table]
) -> pa.Table:
    """What `make` returns, which may depend only on the rows of `inputs` and on its own package."""
    rows = [one.aggregate("count(*), sum(hash(*columns(*)))").fetchall() for one in inputs]
    key = cache_key(inspect.getfile(make), rows, duckdb.__version__)
    target = folder / f"{key}.parquet"
    if target.exists():
        return pq.read_table(target)
    table = make()
    evict(folder, keep=[key])
    with atomic_path(target) as path:
        pq.write_table(table, path)
    return table
