"""Prints a query's result."""

import csv
import json
import re
import sys
from collections.abc import Iterator
from itertools import count
from typing import Any

from duckdb import DuckDBPyConnection

from hardneg.terminal import table_text

TABLE_ROWS = 200
_FORMULA = re.compile(r"[\s\x00]*[-+=@＋－＝＠]")
_NUMBER = re.compile(r"[-+]\$?[\d,]*\.?\d+%?")


def write_table(result: DuckDBPyConnection) -> None:
    rows = result.fetchmany(TABLE_ROWS + 1)
    print(table_text(_names(result), rows[:TABLE_ROWS]))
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
