"""Reads whole rows of a DERA file as a typed table."""

import re
from collections.abc import Callable
from datetime import date, datetime
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import csv

from hardneg.dera.tables import Table

_FLAGS = {"0": False, "1": True, "false": False, "true": True}
_QUOTED_BY_SPREADSHEET = r'^"([^"]*(,|""))+[^"]*"$'
_ROUNDED_BY_SPREADSHEET = re.compile(rb"\t(-?\d(?:[.,]\d{1,5})?E\+\d\d)(?![^\t\n])")


class RoundedValueError(Exception):
    """A number that has lost its last digits, which no rule can restore."""


class RowError(Exception):
    """A row that cannot be read."""


class UnreadableValueError(RowError):
    """A field that is not of its column's type."""


class Parser:
    def __init__(self, table: Table, header: list[str], is_quoted: bool) -> None:
        self._table, self._header, self._is_quoted = table, header, is_quoted
        # One block to Arrow, which would otherwise cut at a newline inside a quoted field.
        self._options = {
            "read_options": csv.ReadOptions(
                column_names=header, use_threads=False, block_size=2**26
            ),
            "parse_options": csv.ParseOptions(
                delimiter="\t", quote_char='"' if is_quoted else False
            ),
            "convert_options": csv.ConvertOptions(
                column_types={name: _read_as(kind) for name, kind in table.columns.items()},
                include_columns=list(table.columns),
                include_missing_columns=True,
                null_values=[""],  # "NA" and "None" are labels too
                strings_can_be_null=True,
            ),
        }

    def parse(self, text: bytes) -> pa.Table:
        """Every row of `text`, or an error that says what is wrong with one of them."""
        has_exponents = "value" in self._table.columns and b"E+" in text
        if has_exponents and (rounded := _ROUNDED_BY_SPREADSHEET.search(text)):
            raise RoundedValueError(rounded[1].decode())
        try:
            read = csv.read_csv(pa.BufferReader(text or b"\n"), **self._options).combine_chunks()
        except pa.ArrowInvalid as error:
            raise self._explained(str(error)) from None
        return pa.table({name: self._typed(name, read[name]) for name in self._table.columns})

    def _explained(self, message: str) -> RowError:
        """Arrow's message, with a name for its column number, and without its place in `text`."""
        message = re.sub(r"Row #\d+: ", "", message)
        if column := re.match(r"In CSV column #(\d+)", message):
            return UnreadableValueError(self._header[int(column[1])] + message[column.end() :])
        return RowError(message.removeprefix("CSV parse error: ").partition(":")[0])

    def _typed(self, name: str, column: pa.ChunkedArray) -> pa.ChunkedArray:
        kind = self._table.columns[name]
        if name in self._table.filled and column.null_count:
            raise UnreadableValueError(f"{name} is empty")
        if (convert := _converter(kind)) is None:
            return column if self._is_quoted or kind != pa.string() else _unquoted(column)
        # Such a column has few distinct values, so Python can afford to read each.
        coded = column.combine_chunks()
        try:
            values = pa.array([convert(_bare(text)) for text in coded.dictionary.to_pylist()], kind)
        except (ValueError, KeyError, OverflowError) as error:
            raise UnreadableValueError(f"{name} is not of type {kind}: {error}") from None
        return pc.take(values, coded.indices)


def _unquoted(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """The old layout quotes nothing, but Excel wraps a field that holds a comma or a quote."""
    coded = column.combine_chunks()
    texts = coded.dictionary
    inner = pc.replace_substring(pc.utf8_slice_codeunits(texts, 1, -1), '""', '"')
    plain = pc.if_else(pc.match_substring_regex(texts, _QUOTED_BY_SPREADSHEET), inner, texts)
    if plain.equals(texts):
        return column
    return pa.chunked_array([pc.take(plain, coded.indices).dictionary_encode()])


def _bare(text: str) -> str:
    return text.strip().removesuffix(".0")  # pandas saves whole numbers so, in a column with gaps


def _read_as(kind: pa.DataType) -> pa.DataType:
    return kind if pa.types.is_decimal(kind) else pa.dictionary(pa.int32(), pa.string())


def _converter(kind: pa.DataType) -> Callable[[str], Any] | None:
    if pa.types.is_integer(kind):
        return int
    if pa.types.is_boolean(kind):
        return lambda text: _FLAGS[text.lower()]
    if pa.types.is_date(kind):
        return date.fromisoformat
    return datetime.fromisoformat if pa.types.is_timestamp(kind) else None
