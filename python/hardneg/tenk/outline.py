"""Gives each printed line its Item, its heading and its part in the text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from hardneg.tenk.blocks import ITEM_LABEL, Block, Kind, Span
from hardneg.tenk.debris import is_caption
from hardneg.tenk.headings import MAX_TITLE_WORDS
from hardneg.tenk.joins import continues
from hardneg.tenk.lines import Line
from hardneg.tenk.sections import Section
from hardneg.tenk.styles import Style

MAX_LABEL_LINES = 3
"""Above an Item's text: its Part, its number and its title."""

_PART = re.compile(r"part [iv]+\b", re.I)
_FOOTER = re.compile(r"(?:see|the) (?:the )?(?:accompanying )?notes\b", re.I)


class Role(Enum):
    HEADING = auto()
    CAPTION = auto()
    """A line such as "(in millions)", which belongs with what follows."""
    RUN_IN = auto()
    """A paragraph that opens with its heading."""
    PROSE = auto()
    ROW = auto()


@dataclass(slots=True)
class Passage:
    line: Line
    role: Role
    item: str | None
    heading: str | None
    """The nearest at or above it."""


def outline(
    lines: list[Line], kept: list[Block], spans: list[Span], sections: list[Section], body: Style
) -> list[Passage]:
    """`kept` are the blocks that are not page numbers or running headers."""
    items = _items(kept, spans)
    titles = {section.heading for section in sections}
    passages = []
    item = heading = None
    for line in _joined(_without_furniture(lines, items)):
        item = items.get(id(line.block), item)
        role, title = _role(line, titles, body)
        heading = title or heading
        passages.append(Passage(line, role, item, heading))
    return passages


def _items(kept: list[Block], spans: list[Span]) -> dict[int, str | None]:
    """The Item of each block, by the block's id. Spans leave out the Items' own headings."""
    spanned = {id(block): span.item for span in spans for block in span.blocks}
    items = {id(block): spanned.get(id(block)) for block in kept}
    run_in = {span.blocks[0].text: span.item for span in spans if span.blocks}
    for index in reversed(range(len(kept))):
        block = kept[index]
        if id(block) in spanned or not (ITEM_LABEL.match(block.text) or _PART.match(block.text)):
            continue
        own = (item for text, item in run_in.items() if text and block.text.endswith(text))
        following = kept[index + 1 : index + 1 + MAX_LABEL_LINES]
        item = next(own, None) or next(filter(None, (items[id(b)] for b in following)), None)
        for label in (block, *following):
            if items[id(label)] or (label is not block and ITEM_LABEL.match(label.text)):
                break
            items[id(label)] = item
    return items


def _without_furniture(lines: list[Line], kept: dict[int, str | None]) -> Iterator[Line]:
    """A table of one row is only a way to set a line, such as "Item 2." beside its title."""
    for index, line in enumerate(lines):
        if line.table and not line.facts:
            near = lines[max(index - 1, 0) : index + 2]
            if sum(other.table == line.table for other in near) == 1 and not line.heads:
                text = " ".join(cell[2] for cell in line.cells or ())
                is_line = len(line.cells or ()) < 3
                line = Line(text, line.block, line.notes) if is_line else line
        # Column heads also repeat at the top of pages, and a lone figure looks like a page number.
        if id(line.block) in kept or line.facts or _heads_figures(lines, index):
            yield line


def _heads_figures(lines: list[Line], index: int) -> bool:
    table = lines[index].table
    below = lines[index + 1 : index + 4]
    return lines[index].is_head and sum(line.table == table for line in below) > 2


def _joined(lines: Iterator[Line]) -> list[Line]:
    """With each paragraph that a page break cut in one line again."""
    joined: list[Line] = []
    last = None
    for line in lines:
        is_prose = not line.table and line.block.text
        if last and is_prose and last is not line.block and continues(last, line.block):
            joined[-1].extend("" if last.text.endswith("-") else " ", line)
        else:
            joined.append(line)
        last = line.block if is_prose else None
    return joined


def _role(line: Line, titles: set[str | None], body: Style) -> tuple[Role, str | None]:
    """Also the heading that the line is or opens with."""
    block, text = line.block, line.text
    if line.table:
        return Role.ROW, None
    if is_caption(text):
        return Role.CAPTION, None
    if (title := text.removeprefix("• ").rstrip(" :–—-")) in titles:
        return Role.HEADING, title
    if 0 < block.lead < len(block.text):
        lead = text[: block.lead].rstrip(" :–—-")
        if lead in titles or f"{lead}." in titles:
            return Role.RUN_IN, lead
    if len(text) > 200 or block.kind is Kind.BULLET or _FOOTER.match(text):
        return Role.PROSE, None
    stands_out = (block.is_uniform and block.style.marks & ~body.marks) or text.isupper()
    is_short = text.count(" ") < MAX_TITLE_WORDS and not (block.ends_sentence and block.words > 8)
    if (ITEM_LABEL.match(text) or stands_out) and is_short and any(map(str.isalpha, text)):
        return Role.HEADING, title
    return (Role.CAPTION if block.style.is_centered and is_short else Role.PROSE), None
