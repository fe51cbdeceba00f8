"""Parses each file once, on all cores. The results are kept under the files' checksums."""

import hashlib
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import pyarrow as pa
from lxml import etree
from tqdm import tqdm

from hardneg.code_cache import cache_key, evict
from hardneg.errors import UserError
from hardneg.stopping import end_with_parent
from hardneg.tenk.landed import SUMMARY, Summary, land, read_summary
from hardneg.tenk.sources import Listing, with_later_parts
from hardneg.tenk.taxonomy import Taxonomy

DOCUMENTS = pa.schema(
    [*pa.schema(dict.fromkeys(("source_file", "checksum", "landed_path"), "string")), *SUMMARY]
)
MIN_POOL_FILES = 16
"""Fewer are parsed in the time that workers take to start."""


def land_documents(
    listing: Listing, taxonomy: Taxonomy, chunk_tokens: int, root: Path, cores: int
) -> pa.Table:
    """One row per file. Only those that this parser has not yet seen are parsed."""
    files, skipped = listing
    if not files:
        return DOCUMENTS.empty_table()
    folder = _parser_folder(root, taxonomy, chunk_tokens)
    parts = {name: with_later_parts(path) for name, path in files.items()}
    targets: dict[str, Path] = {}
    rows: list[Summary] = [
        {"source_file": name, "failure": "skipped_file", "failure_detail": reason}
        for name, reason in skipped.items()
    ]
    for name, paths in parts.items():
        try:
            targets[name] = folder / f"{_checksum(paths)}.parquet"
        except OSError as error:
            rows.append(
                {
                    "source_file": name,
                    "failure": "unreadable_file",
                    "failure_detail": error.strerror,
                }
            )
    new = {target: parts[name] for name, target in targets.items() if not target.exists()}
    with tqdm(desc="Parsing filings", total=len(new), unit="filing", disable=None, delay=1) as bar:
        for _ in _land_all(new, partial(land, taxonomy, chunk_tokens), cores):
            bar.update()
    rows += [
        {"source_file": name, "checksum": path.stem, "landed_path": str(path), **read_summary(path)}
        for name, path in targets.items()
    ]
    return pa.Table.from_pylist(rows, DOCUMENTS)


def _parser_folder(root: Path, taxonomy: Taxonomy, chunk_tokens: int) -> Path:
    """The folder of this version of the parser. Those of other versions are deleted."""
    key = cache_key(__file__, taxonomy.rows, chunk_tokens, etree.LIBXML_VERSION)
    evict(root, keep=[key])
    return root / key


def _checksum(paths: list[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as file:
            hashlib.file_digest(file, lambda: digest)
    return digest.hexdigest()


def _land_all(
    new: dict[Path, list[Path]], land_one: Callable[[list[Path], Path], None], cores: int
) -> Iterator[None]:
    if len(new) < MIN_POOL_FILES or cores == 1:
        yield from map(land_one, new.values(), new)
        return
    try:
        with ProcessPoolExecutor(cores, get_context("spawn"), end_with_parent) as pool:
            yield from pool.map(land_one, new.values(), new)
    except BrokenProcessPool:
        raise UserError(
            "A process that was parsing filings was killed, perhaps for want of memory. What was "
            "parsed is kept: build again, with a lower `cores` if it recurs."
        ) from None
