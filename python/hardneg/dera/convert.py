"""Turns one file of a quarter into `rows.parquet`, with its bad rows in `rejects.parquet`."""

import io
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.dera.blocks import Block, read_blocks
from hardneg.dera.parser import Parser, RoundedValueError, RowError, UnreadableValueError
from hardneg.dera.quarters import Quarter, read_header
from hardneg.dera.tables import Table
from hardneg.errors import UserError
from hardneg.files import atomic_path

MAX_REJECTS = 10_000  # a file with more is in some other format
_STRAY_QUOTE = "A quote opens a field and does not close it"

REJECTS_SCHEMA = pa.schema(
    [
        ("quarter_id", pa.string()),
        ("file_name", pa.string()),
        ("line", pa.int64()),
        ("has_unreadable_value", pa.bool_()),
        ("message", pa.string()),
        ("text", pa.string()),
    ]
)


class _Row(NamedTuple):
    line: int
    text: bytes


def convert(quarter: Quarter, table: Table, quarter_id: str, target: Path) -> None:
    """Writes the folder `target`, on one core and in memory that does not grow with the file."""
    # A quarter without tag.txt lands as if that had only its header.
    blank = io.BytesIO("\t".join(table.columns).encode())
    with (
        atomic_path(target) as folder,
        quarter.open(table) if quarter.has(table) else nullcontext(blank) as stream,
    ):
        header, line = read_header(stream)
        reader = _Reader(quarter, table, quarter_id, header)
        folder.mkdir()
        landed = 0
        schema = reader.parse(b"").schema
        with pq.ParquetWriter(folder / "rows.parquet", schema, store_schema=False) as writer:
            for block in read_blocks(stream, quarter.has_segments_column):
                rows = reader.read(block, first_line=line + 1)
                writer.write_table(rows)
                landed += rows.num_rows
                line += block.text.count(b"\n")
        if reader.rejects and not landed:
            raise reader.refusal("all")
        rejects = pa.Table.from_pylist(reader.rejects, REJECTS_SCHEMA)
        pq.write_table(rejects, folder / "rejects.parquet")


class _Reader:
    """Keeps the rows that parse, and collects the others."""

    def __init__(self, quarter: Quarter, table: Table, quarter_id: str, header: list[str]) -> None:
        self._quarter, self._table, self._quarter_id = quarter, table, quarter_id
        self._parser = Parser(table, header, quarter.has_segments_column)
        self.rejects: list[dict[str, Any]] = []

    def parse(self, text: bytes) -> pa.Table:
        try:
            rows = self._parser.parse(text)
        except RoundedValueError as value:
            raise UserError(
                f"{self._quarter.describe(self._table)} holds the value {value}. Excel rounds "
                "large numbers like this when it saves a file, so their last digits are lost. "
                "Use the file as the SEC publishes it."
            ) from None
        zeros = pa.repeat(pa.scalar(0, pa.int32()), rows.num_rows)
        is_current = pa.repeat(self._quarter.has_segments_column, rows.num_rows)
        quarter_ids = pa.DictionaryArray.from_arrays(zeros, [self._quarter_id])
        rows = rows.append_column("quarter_id", quarter_ids)
        return rows.append_column("has_segments_column", is_current)

    def read(self, block: Block, first_line: int) -> pa.Table:
        if not block.stray_quotes:
            with suppress(RowError):
                return self.parse(block.text)
        rows, line = [], first_line
        for text, is_stray in block.rows():
            if is_stray:
                self._reject(_Row(line, text), RowError(_STRAY_QUOTE))
            elif text.strip():
                rows.append(_Row(line, text))
            line += text.count(b"\n")
        return pa.concat_tables(list(self._bisect(rows)) or [self.parse(b"")]).combine_chunks()

    def _bisect(self, rows: list[_Row]) -> Iterator[pa.Table]:
        """Halves what fails to parse until each bad row stands alone."""
        try:
            yield self.parse(b"".join(row.text for row in rows))
        except RowError as error:
            if len(rows) == 1:
                self._reject(rows[0], error)
                return
            yield from self._bisect(rows[: len(rows) // 2])
            yield from self._bisect(rows[len(rows) // 2 :])

    def _reject(self, row: _Row, error: RowError) -> None:
        self.rejects.append(
            {
                "quarter_id": self._quarter_id,
                "file_name": self._quarter.members[self._table.file_name],
                "line": row.line,
                "has_unreadable_value": isinstance(error, UnreadableValueError),
                "message": str(error)[:200],
                "text": row.text[:500].decode(errors="replace").rstrip("\r\n"),
            }
        )
        if len(self.rejects) > MAX_REJECTS:
            raise self.refusal("too many")

    def refusal(self, how_many: str) -> UserError:
        first = self.rejects[0]
        return UserError(
            f"{self._quarter.describe(self._table)} is not in DERA's format: {how_many} of its "
            f"rows are unreadable. Line {first['line']}: {first['message']}. "
            "If a spreadsheet saved this file, use the SEC's own instead."
        )
