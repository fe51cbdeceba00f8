"""Parses each file once, on all cores, into a parquet file named for its checksum."""

import hashlib
import json
import shutil
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from lxml import etree
from tqdm import tqdm

from hardneg.files import atomic_path
from hardneg.tenk.document import MAX_BYTES, Unreadable
from hardneg.tenk.parser import parse
from hardneg.tenk.sections import Section
from hardneg.tenk.taxonomy import Taxonomy

_IDENTITY = pa.struct(
    {
        "cik": "int64",
        "company": "string",
        "fiscal_year": "int32",
        "form": "string",
        "adsh": "string",
    }
)
DOCUMENTS = pa.schema(
    {
        "source_file": "string",
        "checksum": "string",
        "text_checksum": "string",
        "inline_xbrl": _IDENTITY,
        "header": _IDENTITY,
        "cover": _IDENTITY,
        "section_count": "int32",
        "failure": "string",
        "failure_detail": "string",
        "landed_path": "string",
    }
)
SECTIONS = pa.schema(
    {
        "checksum": "string",
        "position": "int32",
        "item": "string",
        "heading": "string",
        "level": "int32",
        "body": "string",
    }
)
MIN_POOL_FILES = 16
"""Fewer are parsed in the time that workers take to start."""

Row = dict[str, Any]


def land_documents(
    files: Mapping[str, Path], taxonomy: Taxonomy, landing: Path, cores: int | None
) -> pa.Table:
    """One row per file. Only those that this parser has not yet seen are parsed."""
    folder = _parser_folder(landing / "tenk", taxonomy)
    rows: dict[str, Row] = {}
    new: dict[Path, Path] = {}
    for name, path in files.items():
        try:
            checksum = _checksum(path)
        except OSError as error:
            rows[name] = {"failure": "unreadable_file", "failure_detail": error.strerror}
            continue
        target = folder / f"{checksum}.parquet"
        rows[name] = {"checksum": checksum, "landed_path": str(target)}
        if not target.exists():
            new[target] = path
    for _ in tqdm(_land_all(new, taxonomy, cores), "Parsing 10-Ks", len(new), disable=None):
        pass
    return pa.Table.from_pylist(
        [{"source_file": name, **row, **_summary(row)} for name, row in rows.items()], DOCUMENTS
    )


def read_sections(landed_paths: list[str]) -> pa.RecordBatchReader:
    """The sections of landed files, a file at a time."""
    tables = (pq.ParquetFile(path).read(use_threads=False) for path in landed_paths)
    batches = (batch for table in tables for batch in table.to_batches())
    return pa.RecordBatchReader.from_batches(SECTIONS, batches)


def _parser_folder(root: Path, taxonomy: Taxonomy) -> Path:
    """The folder of this version of the parser. Those of other versions are deleted."""
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    version = hashlib.sha256(repr((code, taxonomy.rows, etree.LIBXML_VERSION)).encode())
    folder = root / version.hexdigest()[:16]
    for stale in set(root.glob("*/")) - {folder}:
        shutil.rmtree(stale)
    return folder


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _land_all(new: dict[Path, Path], taxonomy: Taxonomy, cores: int | None) -> Iterator[None]:
    land = partial(_land, taxonomy)
    if len(new) < MIN_POOL_FILES or cores == 1:
        yield from map(land, new.values(), new)
        return
    with ProcessPoolExecutor(cores, get_context("spawn")) as pool:
        yield from pool.map(land, new.values(), new)


def _land(taxonomy: Taxonomy, source: Path, target: Path) -> None:
    with source.open("rb") as file:
        summary, sections = _parsed(file.read(MAX_BYTES + 1), taxonomy)
    rows = [
        {"checksum": target.stem, "position": position, **section._asdict()}
        for position, section in enumerate(sections)
    ]
    table = pa.Table.from_pylist(rows, SECTIONS.with_metadata({"summary": json.dumps(summary)}))
    with atomic_path(target) as scratch:
        pq.write_table(table, scratch, compression="zstd", write_statistics=False)


def _parsed(content: bytes, taxonomy: Taxonomy) -> tuple[Row, list[Section]]:
    try:
        filing = parse(content, taxonomy)
    except Unreadable as error:
        return {"failure": error.reason, "failure_detail": str(error)}, []
    text = "\n".join(f"{section.heading}\n{section.body}" for section in filing.sections)
    summary = {
        "text_checksum": hashlib.sha256(text.encode()).hexdigest(),
        "inline_xbrl": filing.inline_xbrl._asdict(),
        "header": filing.header._asdict(),
        "cover": filing.cover._asdict(),
        "section_count": len(filing.sections),
    }
    return summary, filing.sections


def _summary(row: Row) -> Row:
    if "landed_path" not in row:
        return {}
    return dict(json.loads(pq.read_schema(row["landed_path"]).metadata[b"summary"]))
