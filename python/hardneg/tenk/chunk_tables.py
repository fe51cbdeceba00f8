"""A filing's chunks as the four tables in which they are landed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import pyarrow as pa

from hardneg.tenk.chunks import Chunk
from hardneg.tenk.facts import Fault

_FIELDS = {
    "chunks": {
        "position": "int32",
        "item": "string",
        "heading": "string",
        "text": "string",
        "has_table": "bool",
        "own_start": "int32",
        "occurrence": "int32",
    },
    "facts": {
        "fact_number": "int32",
        "position": "int32",
        "concept": "string",
        "period_start": "date32",
        "period_end": "date32",
        "dimensions": "string",
        "unit": "string",
        "value": "string",
        "shown": "string",
        "scale": "int32",
        "decimals": "int32",
        "start": "int32",
        "label": "string",
        "section": "string",
        "column_head": "string",
        "table_number": "int32",
        "note": "string",
        "is_repeated": "bool",
    },
    "notes": {
        "position": "int32",
        "note_number": "int32",
        "concept": "string",
        "title": "string",
        "depth": "int32",
        "start": "int32",
        "stop": "int32",
    },
    "faults": {"reason": "string", "concept": "string", "detail": "string"},
}
SCHEMAS = {name: pa.schema({"checksum": "string", **fields}) for name, fields in _FIELDS.items()}


def chunk_tables(checksum: str, chunks: list[Chunk], faults: list[Fault]) -> dict[str, pa.Table]:
    numbered = list(enumerate(chunks))
    facts = ((at, chunk, fact) for at, chunk in numbered for fact in chunk.facts)
    # A filing can print the same words twice, as a parent and its subsidiary do.
    occurrences: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    rows: dict[str, Sequence[tuple[Any, ...]]] = {
        "chunks": [(at, *chunk[:5], next(occurrences[chunk.text])) for at, chunk in numbered],
        "facts": [
            (number, at, *fact[0], *fact[1:], fact.start < chunk.own_start)
            for number, (at, chunk, fact) in enumerate(facts)
        ],
        "notes": [(at, *span) for at, chunk in numbered for span in chunk.notes],
        "faults": faults,
    }
    return {name: _table(checksum, rows[name], schema) for name, schema in SCHEMAS.items()}


def _table(checksum: str, rows: Sequence[tuple[Any, ...]], schema: pa.Schema) -> pa.Table:
    if not rows:
        return schema.empty_table()
    return pa.table([pa.repeat(checksum, len(rows)), *zip(*rows, strict=True)], schema=schema)
