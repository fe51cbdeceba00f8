"""Turns one file of a quarter into `rows.parquet`, with its bad rows in `rejects.parquet`."""

import glob
import mmap
import re
from pathlib import Path

import duckdb

from hardneg.dera.quarters import Quarter, read_header
from hardneg.dera.tables import Table
from hardneg.errors import UserError
from hardneg.files import atomic_path

MAX_REJECTS = 100_000  # a file with more is in some other format
_CHUNK_BYTES = 2**20
_MEMORY_LIMIT = "400MB"
_QUOTED_FIELD = re.compile(rb'"(?:[^"]++|"")*+"(?![^\t\n])')

_ROWS = """
    select {columns}, $quarter_id as quarter_id, $quote != '' as has_segments_column
    from read_csv(
        $file, columns = $types, force_not_null = $filled, quote = $quote, escape = $quote,
        delim = '\t', new_line = '\\n', dateformat = '%Y%m%d', header = false, auto_detect = false,
        hive_partitioning = false, parallel = false, buffer_size = 8388608,
        store_rejects = true, rejects_limit = {rejects_limit}
    )
"""
_REJECTS = """
    select distinct on (line)
        $quarter_id as quarter_id,
        $file_name as file_name,
        cast(line + $header_line as bigint) as line,
        if(is_stray, 'UNQUOTED VALUE', cast(error_type as varchar)) as error_type,
        if(is_stray, 'A quote opens a field and does not close it.', error_message) as message,
        left(csv_line, 500) as text
    from (
        select *, line_byte_position in (select unnest($stray_lines::ubigint[])) as is_stray
        from reject_errors
    )
    order by line, error_type = 'CAST', column_idx
"""


def convert(quarter: Quarter, table: Table, quarter_id: str, target: Path) -> None:
    """Writes the folder `target`, on one core and in memory that does not grow with the file."""
    with atomic_path(target) as folder, duckdb.connect() as db:
        folder.mkdir()
        text = folder / "rows.txt"
        header, header_line = _unpack(quarter, table, text)
        is_quoted = quarter.has_segments_column
        stray_lines = _disarm_stray_quotes(text) if is_quoted else []

        db.execute(f"set threads = 1; set memory_limit = '{_MEMORY_LIMIT}'")
        db.execute("set enable_progress_bar = false")
        db.execute("set temp_directory = ?", [str(folder.parent / "spill")])
        columns = ", ".join(
            f'"{name}"' if name in header else f"cast(null as {kind}) as {name}"
            for name, kind in table.columns.items()
        )
        rows = _ROWS.format(columns=columns, rejects_limit=MAX_REJECTS + 1)
        [(landed,)] = db.execute(
            f"copy ({rows}) to $target (format parquet)",
            {
                "file": glob.escape(str(text)),
                "types": _column_types(header, table),
                "filled": list(table.filled),
                "quote": '"' if is_quoted else "",
                "quarter_id": quarter_id,
                "target": str(folder / "rows.parquet"),
            },
        ).fetchall()
        db.execute(
            f"create table rejects as {_REJECTS}",
            {
                "quarter_id": quarter_id,
                "file_name": table.file_name,
                "header_line": header_line,
                "stray_lines": stray_lines,
            },
        )
        db.execute("copy rejects to ? (format parquet)", [str(folder / "rejects.parquet")])
        text.unlink()

        [(errors,)] = db.execute("select count(*) from reject_errors").fetchall()
        if errors > MAX_REJECTS or (errors and not landed):
            [(line, message)] = db.execute(
                "select line, message from rejects order by line limit 1"
            ).fetchall()
            raise UserError(
                f"{quarter.describe(table)} is not in DERA's format: "
                f"{'too many' if landed else 'all'} of its rows are unreadable. "
                f"Line {line}: {message}"
            )


def _unpack(quarter: Quarter, table: Table, text: Path) -> tuple[list[str], int]:
    """Writes the rows under the header to `text`, and returns what `read_header` does."""
    with text.open("wb") as rows:
        if not quarter.has(table):
            return list(table.columns), 0
        with quarter.open(table) as stream:
            header = read_header(stream)
            while chunk := stream.read(_CHUNK_BYTES):
                # DuckDB gives up on a file whose line endings are mixed.
                rows.write(chunk.replace(b"\r", b""))
    return header


def _column_types(header: list[str], table: Table) -> dict[str, str]:
    unused = dict(table.columns)
    return dict(
        (name, unused.pop(name)) if name in unused else (f"skipped_{position}", "varchar")
        for position, name in enumerate(header)
    )


def _disarm_stray_quotes(text: Path) -> list[int]:
    """Keeps a quote that never closes from swallowing the good rows under it.

    It becomes a tab, so that its row alone is rejected, for having a field too many. Returns the
    byte at which each such row starts, counted from 1.
    """
    if not text.stat().st_size:
        return []
    stray_lines = []
    with text.open("r+b") as file, mmap.mmap(file.fileno(), 0) as data:
        position = 0
        while (start := data.find(b'"', position)) >= 0:
            position = start + 1
            if start and data[start - 1] not in b"\t\n":
                continue
            if field := _QUOTED_FIELD.match(data, start):
                position = field.end()
            else:
                data[start] = ord("\t")
                stray_lines.append(data.rfind(b"\n", 0, start) + 2)
    return stray_lines
