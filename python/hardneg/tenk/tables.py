"""Tells the parts of a table that hold prose from those that hold data."""

import re
from collections.abc import Set
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from hardneg.tenk.blocks import BULLET, ITEM_LABEL, MARKER, tidy

PROSE_WORDS = 12
"""A cell with fewer words is a label."""
PARAGRAPH_CHARS = 400
"""A cell this long is prose, even beside figures."""

_FIGURE = re.compile(r"[$€£¥(+–— -]{0,5}(?:\d[\d,.]*|[–—-]|n/?[am])[ )%x*]*(?:\(\w\))?", re.I)
_OUTLINE_NUMBER = re.compile(r"[A-Z]|\d{1,2}(?:\.\d{1,2}){1,3}\.?")
_BARE_ENTRY = re.compile(r"(?:1A\W{0,3}risk factors|7\W{0,3}management.s disc).{0,150}\d", re.I)
_ITEM_NUMBER = re.compile(r"\d{1,2}[A-C]?\.? [A-Z(\[]")
_CLAUSE_ENDS = (".", ";", ":", "; and", "; or")
_FIGURE_ENDS = frozenset("0123456789)%—–-")

Element = etree._Element


class Table(NamedTuple):
    rows: dict[Element, str]
    """The rows of data, each with its text. That of a row of figures is not needed, and empty."""
    skipped: set[Element]
    """Blank rows, and the stray cells in rows of prose."""
    is_all_figures: bool = False
    prose_rows: Set[Element] = frozenset()
    """The rows of prose whose cells still read as a row: among data, or beside stray cells."""


def read_table(table: Element) -> Table:
    parts = []
    for part in table.iterdescendants("tr", "table"):
        if part.tag == "table":
            return Table({}, set())  # a frame around other tables, which are read in their turn
        parts.append(part)
    texts = {row: text for row in parts if (text := _text(row))}
    if len(texts) > 3 and any(map(_BARE_ENTRY.fullmatch, texts.values())):
        return Table({row: _index_entry(row) for row in texts}, set())
    figures = _rows_of_figures(texts)
    if figures and len(figures) == len(texts):
        return Table(dict.fromkeys(texts, ""), set(), is_all_figures=True)
    rows = dict.fromkeys(figures, "")
    # Some filing software puts its page breaks in the blank rows of a one-column table.
    skipped = {row for row in parts if row not in texts and len(row) > 1}
    labels, prose_rows, has_strays = {}, set(), False
    for row in texts.keys() - figures:
        cells = _cells(row)
        skipped.update(cell for cell in row if cell not in cells)
        content = list(cells.values())
        if len(content) == 2 and MARKER.fullmatch(content[0]):
            continue
        if len(content) < 2:
            if _is_label(texts[row]):
                labels[row] = texts[row]
        elif len(texts) == 1 and _is_numbered_title(content):
            skipped.add(next(iter(cells)))
            prose_rows.add(row)
            has_strays = True
        elif _is_data(content) and not (len(texts) == 1 and _is_title_bar(content)):
            rows[row] = " ".join(content)
        else:
            skipped.update(strays := _strays(cells))
            prose_rows.add(row)
            has_strays = has_strays or bool(strays)
    # A short line alone in its row is a heading, unless the table around it is one of data.
    is_grid = sum(not ITEM_LABEL.match(text) for text in rows.values()) >= max(len(texts) / 3, 1)
    prose_rows = prose_rows if rows or has_strays else set()
    return Table(rows | labels if is_grid else rows, skipped, prose_rows=prose_rows)


def _text(element: Element) -> str:
    return tidy(etree.tostring(element, method="text", encoding=str, with_tail=False))


def _cells(row: Element) -> dict[Element, str]:
    return {cell: text for cell in row if (len(cell) or cell.text) and (text := _text(cell))}


def _rows_of_figures(texts: dict[Element, str]) -> set[Element]:
    """Most of a 10-K's markup is the cells of its statements, so those are judged by whole rows."""
    figures = [
        row
        for row, text in texts.items()
        if text[-1] in _FIGURE_ENDS and len(text) < PARAGRAPH_CHARS
    ]
    if len(figures) < 3 or any(map(ITEM_LABEL.match, texts.values())):
        return set()
    if not _has_figure(list(_cells(figures[-1]).values())):
        return set()
    return {*figures, *(row for row, text in texts.items() if len(text) < 100)}


def _index_entry(row: Element) -> str:
    """Some indexes of Items say "Item" only once, above the column of their numbers."""
    text = " ".join(_cells(row).values())
    return f"Item {text}" if _ITEM_NUMBER.match(text) else text


def _has_figure(cells: list[str]) -> bool:
    return any(len(cell) < 30 and _FIGURE.fullmatch(cell) for cell in cells[1:])


def _is_label(text: str) -> bool:
    is_short = text.count(" ") + 1 < PROSE_WORDS
    return is_short and text[-1] not in ".:" and not (ITEM_LABEL.match(text) or BULLET.match(text))


def _is_prose(cell: str) -> bool:
    words = cell.split()
    small_words = sum(map(str.islower, words))
    if cell.rstrip('”")').endswith(_CLAUSE_ENDS) or BULLET.match(cell):
        return len(words) >= PROSE_WORDS or small_words >= PROSE_WORDS / 2
    return small_words > max(len(words) / 2, 2 * PROSE_WORDS)


def _is_numbered_title(cells: list[str]) -> bool:
    return len(cells) == 2 and bool(_OUTLINE_NUMBER.fullmatch(cells[0])) and cells[1][0].isalpha()


def _is_title_bar(cells: list[str]) -> bool:
    """A heading with the name of its chapter at the other margin."""
    return len(cells) == 2 and not ITEM_LABEL.match(cells[0]) and not re.search(r"\d", cells[1])


def _is_data(cells: list[str]) -> bool:
    if ITEM_LABEL.match(cells[0]):
        return len(cells[-1]) < PARAGRAPH_CHARS / 2
    if _has_figure(cells):
        return not any(len(cell) >= PARAGRAPH_CHARS and _is_prose(cell) for cell in cells)
    # Bullets can stand in two columns, and an outline's "1." beside its "(a)".
    return not MARKER.fullmatch(cells[-2]) and not any(map(_is_prose, cells))


def _strays(cells: dict[Element, str]) -> list[Element]:
    """The short cells in a row of prose, other than its label and its bullets."""
    return [
        cell
        for (_, before), (cell, text) in pairwise(cells.items())
        if not (_is_prose(text) or MARKER.fullmatch(text) or MARKER.fullmatch(before))
    ]
