"""Finds a table's column heads and section rows, and from them what each of its facts is called."""

import re

from hardneg.tenk.lines import Cell, Line, Printed

SEPARATOR = " | "
MAX_HEAD_ROWS = 6
MAX_HEAD_CHARS = 150
"""Of a cell. A longer one is prose."""

_FIGURE = re.compile(r"(?:US)?[$€£¥(+–—− -]{0,5}(?:\.?\d[\d,.]*|[–—-]+)[ )%x*]*(?:\(\w\))?")
_YEAR = re.compile(r"(?:19|20)\d\d ?(?:\(\w\)|\*+)?|\(\w\)")
_UNITS = re.compile(r"\b(?:thousands|millions|billions)\b|unaudited", re.I)


def mark_heads(rows: list[Line]) -> None:
    """Sets `is_head` and `heads` on the rows of one table, and names its facts."""
    grid = [row.cells or [] for row in rows]
    margin = min(cells[0][0] for cells in grid)
    has_figures = [_has_figures(cells, margin) for cells in grid]
    # The heads of a table of words can be told only by standing first.
    body_start = has_figures.index(True) if any(has_figures) else MAX_HEAD_ROWS + 1
    if body_start > MAX_HEAD_ROWS:
        body_start = next((i + 1 for i, cells in enumerate(grid[:3]) if len(cells) > 1), 0)
    first_column = min(
        (cell[0] for cells, is_data in zip(grid, has_figures, strict=True) if is_data
         for cell in cells[:2] if cell[0] > margin and _FIGURE.fullmatch(cell[2])),
        default=margin + 1,
    )  # fmt: skip
    heads: list[Line] = []
    section: Line | None = None
    in_force: tuple[Line, ...] = ()
    names: dict[tuple[int, int], str | None] = {}
    for index, (row, cells) in enumerate(zip(rows, grid, strict=True)):
        has_label = cells[0][0] < first_column and any(map(str.isalpha, cells[0][2]))
        is_short = not has_figures[index] and all(len(cell[2]) <= MAX_HEAD_CHARS for cell in cells)
        is_alone = has_label and len(cells) == 1
        is_top = index < body_start
        if is_short and is_alone and not (is_top and _is_title(grid, index, body_start)):
            row.is_head, row.heads, section = True, tuple(heads), row
        elif is_short and (is_top or (not row.facts and _restarts(cells, heads, has_label))):
            # Lower down, "2022" takes the place of "2023", and leaves the heads below it.
            twin = None if is_top else _twin(cells, heads)
            row.is_head, row.heads = True, tuple(heads[:twin])
            heads = [*heads, row] if twin is None else [*heads[:twin], row, *heads[twin + 1 :]]
            heads, section, names = heads[-MAX_HEAD_ROWS:], None, {}
        else:
            row.heads = in_force
        if row.facts:
            label = cells[0][2] if has_label or cells[0][0] == margin else ""
            above = section.text if section and section is not row else None
            row.facts = _named(row, label, above, [] if row.is_head else heads, names)
        if not row.is_head and section and _closes(row.text, section.text):
            section = None
        in_force = (*heads, section) if section else tuple(heads)


def _has_figures(cells: list[Cell], margin: int) -> bool:
    for start, _, text in reversed(cells):
        if start > margin and _FIGURE.fullmatch(text) and not _YEAR.fullmatch(text):
            return True
    return False


def _is_title(grid: list[list[Cell]], index: int, body_start: int) -> bool:
    """A lone cell that gives the units, or stands above the column heads, holds for all rows."""
    is_above = any(len(cells) > 1 for cells in grid[index + 1 : body_start])
    return is_above or bool(_UNITS.search(grid[index][0][2]))


def _restarts(cells: list[Cell], heads: list[Line], has_label: bool) -> bool:
    """Whether a row without figures, below the first heads, gives the columns new ones."""
    if not has_label or _UNITS.search(cells[0][2]):
        return True
    known = {cell[2] for head in heads for cell in head.cells or ()}
    return all(text in known or _YEAR.fullmatch(text) for _, _, text in cells[1:])


def _twin(cells: list[Cell], heads: list[Line]) -> int | None:
    """The last row of heads that ends in the same columns."""
    shapes = [head.cells[-1][:2] if head.cells else None for head in heads]
    twins = [index for index, shape in enumerate(shapes) if shape == cells[-1][:2]]
    return twins[-1] if twins else None


def _closes(row: str, section: str) -> bool:
    """As "Total current assets" closes "Current assets:"."""
    return row[:5].lower() == "total" and (
        section.rstrip(": ").lower() in row.lower() or row[5:7] == " |"
    )


def _named(
    row: Line,
    label: str,
    section: str | None,
    heads: list[Line],
    names: dict[tuple[int, int], str | None],
) -> list[Printed]:
    cells = iter(row.cells or ())
    named, end = [], -len(SEPARATOR)
    for start, fact, *_ in row.facts:
        while start >= end:
            left, right, text = next(cells)
            end += len(SEPARATOR) + len(text)
        if (left, right) not in names:
            above = (cell for head in heads for cell in head.cells or ())
            names[left, right] = (
                " ".join(c[2] for c in above if c[0] < right and left < c[1]) or None
            )
        named.append(Printed(start, fact, label, section, names[left, right]))
    return named
