"""Reads the rows of a table as they are printed: the cells that hold text, and their columns."""

import re
from collections import defaultdict
from collections.abc import Iterable

from lxml import etree

from hardneg.tenk.blocks import tidy
from hardneg.tenk.facts import FIGURE_CHARS, NUMBER, Fact, Tags
from hardneg.tenk.lines import Cell

Element = etree._Element
Row = tuple[list[Cell], list[tuple[int, Fact]]]
"""Its cells, and each of its facts with the column in which it stands."""

_SPANS: dict[str | None, int] = {str(span): span for span in range(1, 1001)}
_BLANKS = " \t\r\n\xa0\u200b\ufeff"
_OPENERS = frozenset(("$", "(", "$(", "$ (", "($", "€", "£", "¥", "US$", "C$", "A$", "R$"))
_CLOSERS = frozenset((")", "%", ")%", "%)", ") %", "% )", "x", "pts", "bps", "bp", "pp", "¢"))
_HIDDEN = re.compile(r"display: *none")
_FIXED_CELL = re.compile(r"\S+(?: \S+)*")
_LEADER = re.compile(r"(?: ?\.){4,}")


def html_rows(table: Element, wanted: Iterable[Element], tags: Tags) -> dict[Element, Row]:
    """The wanted rows that print anything. It adds spaces to them, so nothing may read them later.

    Cells are most of a filing's elements, so this loop calls as few functions as it can.
    """
    wanted, tagged = set(wanted), _tagged_cells(table)
    rows = {}
    held: dict[int, tuple[int, int]] = {}  # cells that span rows, by column: end and last row
    for index, row in enumerate(table.iter("tr")):
        if row not in wanted or _is_hidden(row):
            continue
        cells: list[Cell] = []
        facts = []
        end = 0
        if held:
            held = {start: place for start, place in held.items() if place[1] >= index}
        for cell in row:
            attribute = cell.get
            if "display" in attribute("style", "") and _is_hidden(cell):
                continue
            start = end
            while start in held:
                start = held[start][0]
            end = start + _SPANS.get(attribute("colspan"), 1)
            if height := attribute("rowspan"):
                held[start] = end, index + _SPANS.get(height, 1) - 1
            if not (len(cell) or cell.text):
                continue
            text = etree.tostring(cell, method="text", encoding=str, with_tail=False).strip(_BLANKS)
            # Most cells hold a figure or a sign, and need no tidying.
            if text and (not text.strip(FIGURE_CHARS) or (text := _tidy_text(cell, text))):
                cells.append((start, end, text))
                if cell in tagged:
                    facts += [(start, fact) for fact in map(tags.fact, tagged[cell]) if fact]
        if cells:
            rows[row] = _with_signs(cells), facts
    return rows


def fixed_width_cells(line: str) -> list[Cell]:
    """Two spaces or a run of dots end a cell, and each character is a column."""
    line = _LEADER.sub(lambda dots: " " * len(dots[0]), line.expandtabs().replace("\xa0", " "))
    found = ((cell.start(), cell.end(), tidy(cell[0])) for cell in _FIXED_CELL.finditer(line))
    return _with_signs([cell for cell in found if cell[2].strip("-=_ ") or len(cell[2]) in (1, 2)])


def _is_hidden(element: Element) -> bool:
    css = element.get("style", "")
    return "display" in css and bool(_HIDDEN.search(css))


def _tagged_cells(table: Element) -> dict[Element, list[Element]]:
    tagged: dict[Element, list[Element]] = defaultdict(list)
    for number in table.iter(NUMBER):
        parent = number.getparent()
        while parent is not None and parent.tag not in ("td", "th"):
            parent = None if _is_hidden(parent) else parent.getparent()
        if parent is not None:
            tagged[parent].append(number)
    return tagged


def _tidy_text(cell: Element, text: str) -> str:
    """With a space wherever the cell starts a new line."""
    is_one_piece = len(cell) == 1 and not (cell.text or len(cell[0]) or cell[0].tail)
    breaks = [] if is_one_piece else list(cell.iter("br", "p", "div"))
    if len(breaks) > 1 or (breaks and breaks[0].tag == "br"):
        for part in breaks:
            if "inline" not in part.get("style", ""):
                part.text, part.tail = f" {part.text or ''}", f" {part.tail or ''}"
        text = etree.tostring(cell, method="text", encoding=str, with_tail=False)
    return tidy(text)


def _with_signs(cells: list[Cell]) -> list[Cell]:
    """Filers set "$", ")" and "%" in cells of their own, to line the digits up."""
    joined: list[Cell] = []
    last = ""
    for cell in cells:
        text = cell[2]
        if last in _OPENERS and text != "%" and not (text[0].isalpha() and len(text) > 4):
            last += text
        elif text in _CLOSERS and last and last[-1] in "0123456789)—–-":
            last += f" {text}" if len(text) > 1 and text.isalpha() else text
        else:
            joined.append(cell)
            last = text
            continue
        joined[-1] = joined[-1][0], cell[1], last
    return joined
