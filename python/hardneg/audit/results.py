"""Prints a query's result."""

import csv
import json
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from decimal import Decimal
from itertools import count, zip_longest
from typing import Any

from duckdb import DuckDBPyConnection

TABLE_ROWS = 200
_NARROWEST = 16  # a row id
_GAP = "  "
# Filing text must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_FORMULA = re.compile(r"[\s\x00]*[-+=@＋－＝＠]")
_NUMBER = re.compile(r"[-+]\$?[\d,]*\.?\d+%?")


def write_table(result: DuckDBPyConnection) -> None:
    """Wraps long text to the terminal's width rather than cutting it."""
    names, rows = _names(result), result.fetchmany(TABLE_ROWS + 1)
    cells = [names, *([_cell(value) for value in row] for row in rows[:TABLE_ROWS])]
    widths = _fit(
        [max(map(len, "\n".join(column).split("\n"))) or 1 for column in zip(*cells, strict=True)]
    )
    aligns = [
        str.rjust
        if any(isinstance(row[index], int | float | Decimal) for row in rows)
        else str.ljust
        for index in range(len(names))
    ]
    cells.insert(1, ["-" * width for width in widths])
    for row in cells:
        for line in zip_longest(*map(_wrap, row, widths), fillvalue=""):
            parts = zip(aligns, line, widths, strict=True)
            print(_GAP.join(align(text, width) for align, text, width in parts).rstrip())
    if len(rows) > TABLE_ROWS:
        print(f"These are the first {TABLE_ROWS} rows. --format csv gives all.", file=sys.stderr)
    elif not rows:
        print("No rows.", file=sys.stderr)


def write_csv(result: DuckDBPyConnection) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(map(_field, _names(result)))
    for row in _stream(result):
        writer.writerow(map(_field, row))


def write_jsonl(result: DuckDBPyConnection) -> None:
    names = _distinct(_names(result))
    for row in _stream(result):
        print(_json(dict(zip(names, row, strict=True))))


WRITERS = {"table": write_table, "csv": write_csv, "jsonl": write_jsonl}


def _names(result: DuckDBPyConnection) -> list[str]:
    return [column[0] for column in result.description]


def _distinct(names: list[str]) -> list[str]:
    """The second `cik` becomes `cik_1`, as it would in a table that DuckDB made of the result."""
    distinct: list[str] = []
    for name in names:
        numbered = (f"{name}_{number}" for number in count(1))
        free = (other for other in numbered if other not in (*names, *distinct))
        distinct.append(next(free) if name in distinct else name)
    return distinct


def _field(value: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which makes it text."""
    if isinstance(value, list | dict):
        return _json(value)
    if isinstance(value, str):
        # With "\n" as its line end, `csv` would leave a lone "\r" unquoted, which starts a row.
        text = re.sub("\r(?!\n)", "\n", value)
        return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
    return value


def _stream(result: DuckDBPyConnection) -> Iterator[tuple[Any, ...]]:
    while batch := result.fetchmany(2048):
        yield from batch


def _json(value: Any) -> str:
    # Decimals go as text, because a float cannot hold all 15 digits and 4 places of a fact.
    return json.dumps(value, ensure_ascii=False, default=str)


def _cell(value: Any) -> str:
    if isinstance(value, list):
        items = [_cell(item) for item in value]
        return ("\n\n" if any(len(item) > 40 for item in items) else ", ").join(items)
    return "" if value is None else _CONTROL.sub(" ", str(value))


def _fit(widths: list[int]) -> list[int]:
    """Narrows the widest columns until the table fits. In a pipe, nothing is narrowed."""
    if not sys.stdout.isatty():
        return widths
    room = shutil.get_terminal_size().columns - len(_GAP) * (len(widths) - 1)
    cap = max(room, _NARROWEST)
    while cap > _NARROWEST and sum(min(width, cap) for width in widths) > room:
        cap -= 1
    return [min(width, cap) for width in widths]


def _wrap(text: str, width: int) -> list[str]:
    return [part for line in text.split("\n") for part in textwrap.wrap(line, width) or [""]]
