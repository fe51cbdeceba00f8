"""Reads the records of a file that a user brings, with errors that name the line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import BaseModel, ValidationError

from hardneg.errors import UserError

Record = TypeVar("Record", bound=BaseModel)

MAX_FILE_BYTES = 2 * 10**9
_VISIBLE = re.compile(r"\S")


def read_records(path: Path, shape: type[Record]) -> Iterator[tuple[str, Record]]:
    """Each record of a JSONL, JSON or parquet file, after its place: "q.jsonl, line 3"."""
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is over the limit of {MAX_FILE_BYTES // 10**9} GB.")
        for place, fields in _rows(path) if path.suffix.lower() == ".parquet" else _lines(path):
            yield place, _checked(place, fields, shape)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror or error}.") from None


def _checked(place: str, fields: Any, shape: type[Record]) -> Record:
    if not isinstance(fields, dict):
        raise UserError(f"{place}: expected an object with {', '.join(shape.model_fields)}.")
    try:
        return shape.model_validate({name.strip().lower(): fields[name] for name in fields})
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        problem = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{place}, `{field}`: {problem}.") from None


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    try:
        rows = (row for batch in pq.ParquetFile(path).iter_batches() for row in batch.to_pylist())
        yield from ((f"{path}, row {number}", row) for number, row in enumerate(rows, 1))
    except pa.ArrowException as error:
        raise UserError(f"{path} is not a parquet file: {error}") from None


def _lines(path: Path) -> Iterator[tuple[str, Any]]:
    content = path.read_bytes()
    decoder, line, counted, end = json.JSONDecoder(), 1, 0, 0
    try:
        text = content.decode(json.detect_encoding(content))
        while start := _VISIBLE.search(text, end):
            line, counted = line + text.count("\n", counted, start.start()), start.start()
            value, end = decoder.raw_decode(text, counted)
            if isinstance(value, list):
                yield from ((f"{path}, record {n}", item) for n, item in enumerate(value, 1))
            else:
                yield f"{path}, line {line}", value
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}, line {line}: not UTF-8. Save the file as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}, line {line}: not JSON ({error}).") from None
