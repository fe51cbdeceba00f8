"""Reads a source's files into one row per question, well-formed or not."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from pydantic import ValidationError

from hardneg.errors import UserError
from hardneg.files import file_sha256
from hardneg.qa.inputs import InputFile, input_files
from hardneg.qa.source import Source
from hardneg.settings import Settings

MAX_FILE_BYTES = 2 * 10**9  # FinQA's train split is under 100 MB
BATCH_ROWS = 1_024

ORIGIN = pa.schema(
    {
        "source_file": pa.string(),
        "checksum": pa.string(),
        "record_number": pa.int32(),
        "question_number": pa.int32(),
        "split": pa.string(),
        "problem": pa.string(),
    }
)


def land(source: Source, settings: Settings) -> pa.Table:
    """The questions of the source's input. There are none if this build does not name it."""
    named = settings.source(source.name)
    files = input_files(source, named, settings.cache) if named else []
    if source.names_companies and settings["qa_drop_shared_companies"]:
        _require_held_out(files)
    schema = pa.unify_schemas([ORIGIN, source.schema])
    rows = (row for file in files for row in question_rows(source, file))
    batches = []
    while batch := list(islice(rows, BATCH_ROWS)):
        batches.append(pa.RecordBatch.from_pylist(batch, schema))
    return pa.Table.from_batches(batches, schema)


def _require_held_out(files: list[InputFile]) -> None:
    if {file.split for file in files} == {"train"}:
        raise UserError(
            "qa_drop_shared_companies needs dev or test beside train:"
            " name a folder that holds them, or train,dev,test."
        )


def question_rows(source: Source, file: InputFile) -> Iterator[dict[str, Any]]:
    records = _records(source, file.path)
    if not any(isinstance(record, dict) and source.marks <= record.keys() for record in records):
        raise UserError(
            f"{file.path} is not {source.title}:"
            " expected a JSON array or JSON Lines of records"
            f" with the keys {', '.join(sorted(source.marks))}."
        )
    checksum = file_sha256(file.path)
    for record_number, record in enumerate(records, 1):
        for question_number, question in enumerate(source.questions(record), 1):
            yield {
                "source_file": file.name,
                "checksum": checksum,
                "record_number": record_number,
                "question_number": question_number,
                "split": file.split,
                **_columns(source, question),
            }


def _columns(source: Source, question: Any) -> dict[str, Any]:
    if isinstance(question, json.JSONDecodeError):
        return {"problem": f"not JSON: {question.msg}"}
    try:
        return source.flatten(question)
    except ValidationError as error:
        first = error.errors()[0]
        return {"problem": f"{'.'.join(map(str, first['loc'])) or 'record'}: {first['msg']}"}


def _records(source: Source, path: Path) -> list[Any]:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise UserError(f"{path} is over {MAX_FILE_BYTES // 10**9} GB. Split it in a folder.")
        return _values(_text(path.read_bytes()))
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path} is not {source.title}: it is not JSON ({error}).") from None


def _text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data))


def _values(text: str) -> list[Any]:
    """The values of a JSON array or of JSON Lines, where a broken line is its error."""
    if text.lstrip().startswith("["):
        return list(json.loads(text))
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    return [_line_value(line) for line in text.split("\n") if line.strip()]


def _line_value(line: str) -> Any:
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        return error
