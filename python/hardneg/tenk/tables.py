"""Tells the rows of a table that hold prose from those that hold data."""

import re

from lxml import etree

from hardneg.tenk.blocks import MARKER, tidy

PROSE_WORDS = 12
"""A cell with this many words is a sentence or more, not a label."""

_FIGURE = re.compile(r"[\s$€£¥(+–—-]*(?:\d[\d,.]*|[–—-]|n/?[am])[\s)%x*]*(?:\(\w\))?\s*", re.I)
_FIGURE_ENDS = frozenset("0123456789)%—–-")
_ITEM = re.compile(r"\W{0,9}(?:part\W*[iv]+\W*)?items?\s*\d", re.I)

Rows = dict[etree._Element, str]


def data_rows(table: etree._Element) -> Rows:
    """The rows that are not prose, each with its text, which is empty for a row of figures."""
    texts = {row: text for row in _rows(table) if (text := _text(row))}
    # Most of a 10-K's markup is the cells of its statements, so those are judged by whole rows.
    figures = [row for row, text in texts.items() if text[-1] in _FIGURE_ENDS and len(text) < 400]
    is_statement = len(figures) > 2 and _ends_in_figure(figures[-1]) and not _is_index(texts)
    found: Rows = {}
    labels: Rows = {}
    for row, text in texts.items():
        if is_statement and (len(text) < 100 or (text[-1] in _FIGURE_ENDS and len(text) < 400)):
            found[row] = ""
            continue
        cells = [cell_text for cell in row if (cell_text := _text(cell))]
        if len(cells) > 1 and MARKER.fullmatch(cells[0]):
            if len(cells) == 2:
                continue
            del cells[0]
        if len(cells) == 1:
            if not _is_prose(text) and not _ITEM.match(text) and text[-1] not in ".:":
                labels[row] = text
        elif _is_data(cells, is_statement):
            found[row] = " ".join(cells)
    # A short line alone in its row is a heading, unless the table around it is one of data.
    is_grid = sum(not _ITEM.match(text) for text in found.values()) >= max(len(texts) / 3, 1)
    return found | labels if is_grid else found


def _rows(table: etree._Element) -> list[etree._Element]:
    """Its rows, or none if it only frames other tables."""
    is_frame = next(table.iterdescendants("table"), None) is not None
    return [] if is_frame else list(table.iter("tr"))


def _text(element: etree._Element) -> str:
    return tidy(etree.tostring(element, method="text", encoding=str, with_tail=False))


def _ends_in_figure(row: etree._Element) -> bool:
    cells = [text for cell in row if (text := _text(cell))]
    return any(_FIGURE.fullmatch(cell) for cell in cells[1:])


def _is_index(texts: Rows) -> bool:
    return any(_ITEM.match(text) for text in texts.values())


def _is_prose(text: str) -> bool:
    return text.count(" ") + 1 >= PROSE_WORDS


def _is_data(cells: list[str], is_statement: bool) -> bool:
    if not cells or _ITEM.match(cells[0]):
        return bool(cells) and len(cells[-1]) < 200
    longest = max(cells, key=len)
    if is_statement or any(_FIGURE.fullmatch(cell) for cell in cells[1:]):
        return len(longest) < 400
    return not _is_prose(longest) or (len(cells) > 2 and len(longest) < 200)
