"""Cuts ordered rows into parts, and puts documents in place of their keys.

A dataset's rows can come to gigabytes of text. Sorting them as keys, and rendering a document once
for many rows, is much faster than reading its triplets in order, and its memory has a bound.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection, DuckDBPyRelation

PART_ROWS = 2_048  # a parquet row group, which the Hub's viewer reads whole
SLAB_PARTS = 80  # share one pass over the pages, and come to about 1 GB of text
DOCUMENT_COLUMN = re.compile(
    r"document|extra_positives|hard_negatives|positive|negative_\d+|pos|neg|docs"
)


class Part(NamedTuple):
    split: str
    start: int
    """The position of its first row."""
    rows: pa.RecordBatch


class Texts(NamedTuple):
    session: DuckDBPyConnection
    documents: DuckDBPyRelation
    """`config`, `document_key` and `text`."""

    def fill(self, config: str, parts: list[Part]) -> Iterator[Part]:
        for start in range(0, len(parts), SLAB_PARTS):
            yield from self._fill_slab(config, parts[start : start + SLAB_PARTS])

    def _fill_slab(self, config: str, parts: list[Part]) -> Iterator[Part]:
        names = list(filter(DOCUMENT_COLUMN.fullmatch, parts[0].rows.column_names))
        keys = pa.chunked_array([_flat(part.rows[name]) for part in parts for name in names])
        # DuckDB filters before it renders only when there are few keys, so each is named once.
        wanted = self.session.from_arrow(pa.table({"document_key": keys.unique()}))
        own = self.documents.filter(f"config = '{config}'").select("document_key, text")
        found = own.join(wanted, "document_key", "semi").pl().sort("document_key").rechunk()
        if len(found) != len(keys.unique()):
            raise LookupError(f"Some document of {config} has no text, or more than one.")

        def texts_of(column: pa.Array) -> pa.Array:
            places = found["document_key"].to_numpy().searchsorted(_flat(column).to_numpy())
            texts = found["text"].gather(places).to_arrow()
            if not pa.types.is_list(column.type):
                return texts
            return pa.ListArray.from_arrays(column.offsets, texts)

        for part in parts:
            columns = dict(zip(part.rows.column_names, part.rows.columns, strict=True))
            columns |= {name: texts_of(columns[name]) for name in names}
            yield part._replace(rows=pa.record_batch(columns))


def cut(ordered: DuckDBPyRelation) -> Iterator[Part]:
    """The parts of rows that are sorted by `split`."""
    sizes: Counter[str] = Counter()
    for batch in ordered.to_arrow_reader(PART_ROWS):
        for split in batch["split"].unique().to_pylist():
            rows = batch.filter(pc.equal(batch["split"], split)).drop_columns("split")
            yield Part(split, sizes[split], rows)
            sizes[split] += len(rows)


def _flat(column: pa.Array) -> pa.Array:
    return column.flatten() if pa.types.is_list(column.type) else column
