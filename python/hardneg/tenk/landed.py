"""A landed document: a parquet file of its sections, with a summary in the file's metadata."""

import hashlib
import json
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.files import atomic_path
from hardneg.tenk.document import MAX_FILE_BYTES, UnreadableError
from hardneg.tenk.parser import parse
from hardneg.tenk.sections import Section
from hardneg.tenk.taxonomy import Taxonomy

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


def land(taxonomy: Taxonomy, source: Path, target: Path) -> None:
    """Parses `source` into `target`, whose stem is its checksum."""
    with source.open("rb") as file:
        summary, sections = _parsed(file.read(MAX_FILE_BYTES + 1), taxonomy)
    rows = [
        {"checksum": target.stem, "position": position, **section._asdict()}
        for position, section in enumerate(sections)
    ]
    table = pa.Table.from_pylist(rows, SECTIONS.with_metadata({"summary": json.dumps(summary)}))
    with atomic_path(target) as scratch:
        pq.write_table(table, scratch, compression="zstd", write_statistics=False)


def read_summary(path: Path) -> Summary:
    return dict(json.loads(pq.read_schema(path).metadata[b"summary"]))


def read_sections(paths: list[str]) -> pa.RecordBatchReader:
    """A file at a time, so that memory stays flat."""
    tables = (pq.ParquetFile(path).read(use_threads=False) for path in paths)
    batches = (batch for table in tables for batch in table.to_batches())
    return pa.RecordBatchReader.from_batches(SECTIONS, batches)


def _parsed(content: bytes, taxonomy: Taxonomy) -> tuple[Summary, list[Section]]:
    try:
        filing = parse(content, taxonomy)
    except UnreadableError as error:
        return {"failure": error.reason, "failure_detail": str(error)}, []
    except MemoryError:
        raise  # the machine's fault, which must not be kept as the file's
    except Exception as error:  # one odd filing among thousands must not stop the build
        return {"failure": "parser_error", "failure_detail": repr(error)}, []
    text = "\n".join(f"{section.heading}\n{section.body}" for section in filing.sections)
    summary = {
        "text_checksum": hashlib.sha256(text.encode()).hexdigest(),
        "inline_xbrl": filing.inline_xbrl._asdict(),
        "header": filing.header._asdict(),
        "cover": filing.cover._asdict(),
        "section_count": len(filing.sections),
    }
    return summary, filing.sections
