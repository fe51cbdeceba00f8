"""Reads the cells of a CSV file, as a spreadsheet or an editor has saved it."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from bs4.dammit import UnicodeDammit

from hardneg.errors import UserError
from hardneg.seeds.columns import Column

MAX_FILE_BYTES = 50 * 10**6
_DELIMITERS = ",;\t|"
_MOST_TITLE_LINES = 20


def read_cells(path: Path, columns: Sequence[Column]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number, and its cells in the order of `columns`. Others are left out."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path} is above the limit for a seed, {MAX_FILE_BYTES // 10**6} MB.")
    text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    lines = list(io.StringIO(text, newline=None))
    start, delimiter, header = _find_header(path, lines, [column.name for column in columns])
    keeps_spaces = any(column.keeps_spaces for column in columns)
    if keeps_spaces and f"{delimiter} " in lines[start]:
        raise UserError(f"Spaces count in {path}, so it must have none after its commas.")
    places = [header.index(column.name) for column in columns]
    rows = csv.reader(
        lines[start + 1 :], delimiter=delimiter, skipinitialspace=not keeps_spaces, strict=True
    )
    line = start + 2
    try:
        for row in rows:
            if any(cell.strip() for cell in row[len(header) :]):
                raise csv.Error("there are more cells than columns")
            if "".join(row).strip() and _names(row) != header:
                yield line, [row[place] if place < len(row) else "" for place in places]
            line = start + 2 + rows.line_num
    except csv.Error as error:
        raise UserError(
            f'{path}, line {line}: {error}. Put a cell that holds {delimiter!r} or " in quotes,'
            " and double the quotes within it."
        ) from None


def _find_header(path: Path, lines: list[str], wanted: list[str]) -> tuple[int, str, list[str]]:
    """The line and delimiter that give the most of the wanted columns, and the names there."""
    readings = [
        (number, delimiter, _names(line.split(delimiter)))
        for number, line in enumerate(lines[:_MOST_TITLE_LINES] or [""])
        for delimiter in _DELIMITERS
    ]
    number, delimiter, header = max(readings, key=lambda one: len(set(wanted) & set(one[2])))
    if missing := [name for name in wanted if name not in header]:
        raise UserError(
            f"{path} has no column {', '.join(missing)}. Its first line must be {','.join(wanted)}"
        )
    if repeated := [name for name in wanted if header.count(name) > 1]:
        raise UserError(f"{path} has the column {repeated[0]} twice.")
    return number, delimiter, header


def _names(cells: list[str]) -> list[str]:
    names = ["_".join(cell.replace('"', "").lower().split()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names
