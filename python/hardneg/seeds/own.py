"""Reads a user's seed, and refuses a cell that would fail late or spoil rows in silence."""

import re
from pathlib import Path
from typing import Any

import duckdb

from hardneg.seeds.bundled import Row, Seed, cell_error, read_rows
from hardneg.seeds.columns import Column

_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_SPREADSHEET_ERROR = re.compile(r"#(NAME\?|ERROR!|VALUE!|REF!|N/A)|Err:\d+")


def read_own(path: Path, bundled: Seed) -> list[Row]:
    numbered = list(read_rows(path, bundled.columns))
    for column in bundled.columns:
        examples = [row[column.name] for row in bundled.rows]
        is_optional = None in examples
        placeholders = set(_PLACEHOLDER.findall(" ".join(map(str, examples))))
        for line, row in numbered:
            value = row[column.name]
            if value is None and not is_optional:
                raise cell_error(path, line, column, "is empty")
            if fault := _fault(value, column, placeholders):
                raise cell_error(path, line, column, fault)
    return [row for _, row in numbered]


def _fault(value: Any, column: Column, placeholders: set[str]) -> str | None:
    if not isinstance(value, str):
        return None
    if _SPREADSHEET_ERROR.fullmatch(value):
        return f"is {value}, so a spreadsheet took it for a formula. Import the column as text"
    if column.regex:
        return _regex_fault(value, column.regex)
    if placeholders and (unknown := set(_PLACEHOLDER.findall(value)) - placeholders):
        return f"holds {min(unknown)}, and may hold only {', '.join(sorted(placeholders))}"
    return None


def _regex_fault(pattern: str, dialect: str) -> str | None:
    try:
        if dialect == "python":
            re.compile(f"(?:{pattern})")  # as it stands within a larger pattern
            re.compile(pattern)
        else:
            duckdb.execute("select regexp_matches('', ?)", [pattern])
    except (re.error, duckdb.Error) as error:
        name = "Python" if dialect == "python" else "RE2"
        return f"is not a regular expression that {name} can read ({str(error).splitlines()[0]})"
    return None
