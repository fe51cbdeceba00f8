"""A landed document: a parquet file of its sections, with a summary in the file's metadata.

Beside it lies a file for each table of its chunks.
"""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.files import atomic_path
from hardneg.tenk.chunk_tables import SCHEMAS, chunk_tables
from hardneg.tenk.chunks import chunks_of
from hardneg.tenk.document import UnreadableError, read_file
from hardneg.tenk.parser import parse
from hardneg.tenk.sections import Section
from hardneg.tenk.taxonomy import Taxonomy

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

_IDENTITY = pa.struct(
    {
        "cik": "int64",
        "company": "string",
        "fiscal_year": "int32",
        "year_end": "string",
        "form": "string",
        "adsh": "string",
        "fiscal_period": "string",
        "tickers": pa.list_(pa.string()),
        "sic": "int32",
    }
)
SUMMARY = pa.schema(
    {
        "text_checksum": "string",
        "inline_xbrl": _IDENTITY,
        "header": _IDENTITY,
        "cover": _IDENTITY,
        "section_count": "int32",
        "failure": "string",
        "failure_detail": "string",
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

Summary = dict[str, Any]


def land(taxonomy: Taxonomy, chunk_tokens: int, sources: Sequence[Path], target: Path) -> None:
    """Parses a file and its later parts into `target`, whose stem is their checksum."""
    contents = [read_file(source) for source in sources]
    summary, sections, tables = _parsed(contents, taxonomy, chunk_tokens, target.stem)
    rows = [
        {"checksum": target.stem, "position": position, **section._asdict()}
        for position, section in enumerate(sections)
    ]
    table = pa.Table.from_pylist(rows, SECTIONS.with_metadata({"summary": json.dumps(summary)}))
    for name, part in tables.items():
        _write(part, _part_path(target, name))
    _write(table, target)  # last, since it marks the document as landed


def read_summary(path: Path) -> Summary:
    return dict(json.loads(pq.read_schema(path).metadata[b"summary"]))


def read_sections(paths: list[str]) -> pa.RecordBatchReader:
    return _read(list(map(Path, paths)), SECTIONS)


def read_part(name: str, files: "DuckDBPyRelation") -> pa.RecordBatchReader:
    """One of `chunk_tables`, of the kept files of the model `tenk_files`."""
    kept = files.filter("is_kept").order("checksum").select("landed_path").fetchall()
    return _read([_part_path(Path(path), name) for (path,) in kept], SCHEMAS[name])


def read_one_part(name: str, target: Path, columns: list[str]) -> list[tuple[Any, ...]]:
    table = pq.ParquetFile(_part_path(target, name)).read(columns, use_threads=False)
    return list(zip(*(table[column].to_pylist() for column in columns), strict=True))


def _part_path(target: Path, name: str) -> Path:
    return target.with_suffix(f".{name}.parquet")


def _write(table: pa.Table, path: Path) -> None:
    with atomic_path(path) as scratch:
        pq.write_table(table, scratch, compression="zstd", write_statistics=False)


def _read(paths: list[Path], schema: pa.Schema) -> pa.RecordBatchReader:
    """A file at a time, so that memory stays flat."""
    tables = (pq.ParquetFile(path).read(use_threads=False) for path in paths)
    batches = (batch for table in tables for batch in table.to_batches())
    return pa.RecordBatchReader.from_batches(schema, batches)


def _parsed(
    contents: list[bytes], taxonomy: Taxonomy, chunk_tokens: int, checksum: str
) -> tuple[Summary, list[Section], dict[str, pa.Table]]:
    try:
        filing = parse(contents[0], taxonomy, contents[1:])
        tables = chunk_tables(checksum, chunks_of(filing, chunk_tokens), filing.faults)
    except UnreadableError as error:
        return {"failure": error.reason, "failure_detail": str(error)}, [], {}
    except MemoryError:
        raise  # the machine's fault, which must not be kept as the file's
    except Exception as error:  # one odd filing among thousands must not stop the build
        return {"failure": "parser_error", "failure_detail": repr(error)}, [], {}
    text = "\n".join(f"{section.heading}\n{section.body}" for section in filing.sections)
    summary = {
        "text_checksum": hashlib.sha256(text.encode()).hexdigest(),
        "inline_xbrl": filing.inline_xbrl._asdict(),
        "header": filing.header._asdict(),
        "cover": filing.cover._asdict(),
        "section_count": len(filing.sections),
    }
    return summary, filing.sections, tables
