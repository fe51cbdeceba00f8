"""Finds a table's column heads and section rows, which say what each of its figures is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hardneg.tenk.lines import SEPARATOR, Cell, Line

MAX_HEAD_ROWS = 6
MAX_HEAD_CHARS = 150
"""Of a cell. A longer one is prose."""

_FIGURE = re.compile(r"(?:US)?[$€£¥(+–—− -]{0,5}(?:\.?\d[\d,.]*|[–—-]+)[ )%x*]*(?:\(\w\))?")
_YEAR = re.compile(r"(?:19|20)\d\d ?(?:\(\w\)|\*+)?|\(\w\)")
_UNITS = re.compile(r"\b(?:thousands|millions|billions)\b|unaudited", re.I)
_WORD = re.compile(r"[a-z]{4,}")


class Place(NamedTuple):
    """Where a row stands in its table."""

    is_head: bool
    """It heads columns, or opens a section."""
    heads: tuple[Line, ...]
    section: Line | None
    """The row without figures under which it is listed, such as "Current assets:"."""
    label: str


def places_of(rows: list[Line], earlier: tuple[Line, ...]) -> Iterator[Place]:
    """`earlier` are the heads of a table just above, which a table without any goes on under."""
    grid = [row.cells for row in rows]
    margin = min(cells[0][0] for cells in grid)
    has_figures = [_has_figures(cells, margin) for cells in grid]
    body_start = _body_start(grid, has_figures)
    data = [cells for cells, is_data in zip(grid, has_figures, strict=True) if is_data]
    figures = (cell for cells in data for cell in cells[:2] if _FIGURE.fullmatch(cell[2]))
    first_column = min((start for start, _, _ in figures if start > margin), default=margin + 1)
    is_headless = all(cells[-1][0] < first_column for cells in grid[:body_start])
    heads = earlier if is_headless and data and _lines_up(earlier, data[0]) else ()
    section = None
    for index, (row, cells) in enumerate(zip(rows, grid, strict=True)):
        has_label = cells[0][0] < first_column and cells[0][2].lower() != cells[0][2].upper()
        label = cells[0][2] if has_label or cells[0][0] == margin else ""
        is_short = not has_figures[index] and all(len(cell[2]) <= MAX_HEAD_CHARS for cell in cells)
        is_top, is_alone = index < body_start, has_label and len(cells) == 1
        if is_short and is_alone and not (is_top and _is_title(grid, index, body_start)):
            yield Place(True, heads, None, label)
            section = row
        elif is_short and (is_top or (not row.facts and _restarts(cells, heads, has_label))):
            # Lower down, "2022" takes the place of "2023", and leaves the heads below it.
            twin = len(heads) if is_top else _twin(cells, heads)
            yield Place(True, heads[:twin], None, label)
            heads, section = (*heads[:twin], row, *heads[twin + 1 :])[-MAX_HEAD_ROWS:], None
        else:
            yield Place(False, heads, section, label)
            if section and _closes(label, section.text):
                section = None


def column_heads(row: Line, heads: tuple[Line, ...]) -> Iterator[str | None]:
    """For each of a row's facts, the heads above it: "Year Ended December 31, 2023"."""
    above = [cell for head in heads for cell in head.cells]
    cells, end = iter(row.cells), 0
    for start, _ in row.facts:
        while start >= end:
            left, right, text = next(cells)
            end += len(text) + len(SEPARATOR)
        yield " ".join([cell[2] for cell in above if cell[0] < right and left < cell[1]]) or None


def _has_figures(cells: list[Cell], margin: int) -> bool:
    for start, _, text in reversed(cells):
        if start > margin and _FIGURE.fullmatch(text) and not _YEAR.fullmatch(text):
            return True
    return False


def _body_start(grid: list[list[Cell]], has_figures: list[bool]) -> int:
    """The heads of a table of words can be told only by standing first."""
    if any(has_figures[: 2 * MAX_HEAD_ROWS]):
        return has_figures.index(True)
    return next((index + 1 for index, cells in enumerate(grid[:3]) if len(cells) > 1), 0)


def _lines_up(heads: tuple[Line, ...], cells: list[Cell]) -> bool:
    last = max((head.cells for head in reversed(heads)), key=len, default=[])
    is_under = bool(last) and last[-1][0] < cells[-1][1] and cells[-1][0] < last[-1][1]
    return is_under and len(cells) - len(last) in (0, 1)


def _is_title(grid: list[list[Cell]], index: int, body_start: int) -> bool:
    """A lone cell that gives the units, or stands above the column heads, holds for all rows."""
    is_above = any(len(cells) > 1 for cells in grid[index + 1 : body_start])
    return is_above or bool(_UNITS.search(grid[index][0][2]))


def _restarts(cells: list[Cell], heads: tuple[Line, ...], has_label: bool) -> bool:
    """Whether a row without figures, below the first heads, gives the columns new ones."""
    if not has_label or _UNITS.search(cells[0][2]):
        return True
    known = {cell[2] for head in heads for cell in head.cells}
    return all(text in known or _YEAR.fullmatch(text) for _, _, text in cells[1:])


def _twin(cells: list[Cell], heads: tuple[Line, ...]) -> int:
    """The index of the last row of heads that ends in the same columns, or else of a new row."""
    twins = (index for index, head in enumerate(heads) if head.cells[-1][:2] == cells[-1][:2])
    return max(twins, default=len(heads))


def _closes(label: str, section: str) -> bool:
    """As "Total current assets" closes "Current assets:"."""
    if not (label := label.lower()).startswith(("total", "net cash")):
        return False
    words = _WORD.findall(section.lower())
    return label == "total" or 2 * sum(word in label for word in words) >= len(words)
