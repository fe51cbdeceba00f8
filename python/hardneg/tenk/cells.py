"""Reads the rows of a table as they are printed: the cells that hold text, and their columns."""

import re
from collections import defaultdict
from collections.abc import Iterable

from lxml import etree

from hardneg.tenk.blocks import tidy
from hardneg.tenk.facts import NUMBER, Fact, Tags
from hardneg.tenk.lines import Cell

Element = etree._Element
Row = tuple[list[Cell], list[tuple[int, Fact]]]
"""Its cells, and each of its facts with the column in which it stands."""

_SPANS = {str(span): span for span in range(1, 1001)}
_OPENERS = frozenset(("$", "(", "$(", "$ (", "($", "€", "£", "¥", "US$", "C$", "A$", "R$"))
_CLOSERS = frozenset((")", "%", ")%", "%)", ") %", "% )", "x", "pts", "bps", "bp", "pp", "¢"))
_HIDDEN = re.compile(r"display: *none", re.I)
_FIXED_CELL = re.compile(r"\S+(?: \S+)*")
_LEADER = re.compile(r"(?: ?\.){4,}")


def html_rows(table: Element, wanted: Iterable[Element], tags: Tags) -> dict[Element, Row]:
    """The wanted rows that print anything. It adds spaces to the tree, so it must come last."""
    wanted = set(wanted)
    tagged: dict[Element, list[Element]] = defaultdict(list)
    for number in table.iter(NUMBER):
        for parent in number.iterancestors():
            if parent.tag in ("td", "th"):
                tagged[parent].append(number)
                break
            if "none" in (style := parent.get("style", "")) and _HIDDEN.search(style):
                break
    rows = {}
    held: dict[int, tuple[int, int]] = {}  # by first column: the width, and the last row
    for index, row in enumerate(table.iter("tr")):
        if "none" in (style := row.get("style", "")) and _HIDDEN.search(style):
            continue
        cells: list[Cell] = []
        facts = []
        end, is_wanted = 0, row in wanted
        for cell in row:
            start = end
            while start in held and held[start][1] >= index:
                start += held[start][0]
            end = start + 1
            for name, value in cell.items():
                if name == "colspan":
                    end = start + _SPANS.get(value, 1)
                elif name == "rowspan":
                    held[start] = _SPANS.get(cell.get("colspan", ""), 1), index
                    held[start] = held[start][0], index + _SPANS.get(value, 1) - 1
                elif "none" in value and _HIDDEN.search(value):
                    end = start
                    break
            if is_wanted and end > start and (len(cell) or cell.text) and (text := _text(cell)):
                cells.append((start, end, text))
                if cell in tagged:
                    facts += [(start, fact) for tag in tagged[cell] if (fact := tags.fact(tag))]
        if cells:
            rows[row] = _with_signs(cells), facts
    return rows


def fixed_width_cells(line: str) -> list[Cell]:
    """Two spaces or a run of dots end a cell, and each character is a column."""
    line = _LEADER.sub(lambda dots: " " * len(dots[0]), line.expandtabs().replace("\xa0", " "))
    found = ((cell.start(), cell.end(), tidy(cell[0])) for cell in _FIXED_CELL.finditer(line))
    return _with_signs([cell for cell in found if cell[2].strip("-=_ ") or len(cell[2]) in (1, 2)])


def _text(cell: Element) -> str:
    text = tidy(etree.tostring(cell, method="text", encoding=str, with_tail=False))
    if len(text) > 3 and text.lower() != text.upper():  # figures stand on one line
        breaks = list(cell.iter("br", "p", "div"))
        if len(breaks) > 1 or (breaks and breaks[0].tag == "br"):
            for part in breaks:
                if "inline" not in part.get("style", ""):
                    part.text, part.tail = f" {part.text or ''}", f" {part.tail or ''}"
            return tidy(etree.tostring(cell, method="text", encoding=str, with_tail=False))
    return text


def _with_signs(cells: list[Cell]) -> list[Cell]:
    """Filers set "$", ")" and "%" in cells of their own, to line the digits up."""
    joined: list[Cell] = []
    last = ""
    for cell in cells:
        text = cell[2]
        is_signed = last in _OPENERS and text != "%" and not (text[0].isalpha() and len(text) > 4)
        if is_signed or (text in _CLOSERS and last and (last[-1] in "0123456789)—–-")):
            gap = " " if len(text) > 1 and text.isalpha() and not is_signed else ""
            text = last + gap + text
            joined[-1] = joined[-1][0], cell[1], text
        else:
            joined.append(cell)
        last = text
    return joined
