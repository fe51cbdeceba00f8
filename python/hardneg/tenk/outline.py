"""Gives each printed line its Item, its heading and its part in the text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, zip_longest

from hardneg.tenk.blocks import ITEM_LABEL, Block, Kind, Span
from hardneg.tenk.debris import MAX_CAPTION_CHARS, is_caption
from hardneg.tenk.headings import MAX_TITLE_WORDS
from hardneg.tenk.heads import MAX_HEAD_ROWS, Place, places_of
from hardneg.tenk.joins import continues
from hardneg.tenk.lines import Line
from hardneg.tenk.parser import Filing
from hardneg.tenk.styles import Style
from hardneg.tenk.taxonomy import annual_item

MAX_LABEL_LINES = 3
"""Above an Item's text: its Part, its number and its title."""
MAX_JOINED_CHARS = 20_000
MIN_TABLE_ROWS = 4
"""A smaller table can be a running header."""

_PART = re.compile(r"part [iv]+\b", re.I)
_RULE = re.compile("_{5,}")  # each underscore is a word piece
_COMPANY = re.compile(
    r".{2,70}\b(?:inc|incorporated|corp|corporation|co|company|llc|ltd|limited|plc|l\.?p|n\.v|trust"
    r"|subsidiar(?:y|ies)(?: companies)?)\.?",
    re.I,
)
_STATEMENT = re.compile(
    r"(?!notes|the |see )[\w ]{0,40}\b(?:balance sheet|statements? of|income statement)s?\b[^.:]*",
    re.I,
)
_PLACE_AND_DAY = re.compile(r"[A-Z][\w .-]+, [A-Z][A-Za-z .]+[\n ][A-Z][A-Za-z]+ \d\d?, \d{4}\b")
_PERIOD = re.compile(r"^\(|\b(?:ended|ending|as of|\d{4})\b|\d,$", re.I)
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
    place: Place | None = None
    """Of a row."""


def outline(filing: Filing) -> list[Passage]:
    items = _items(filing.blocks, filing.spans)
    titles = {section.heading for section in filing.sections}
    lines = _joined(_without_furniture(filing.lines, items))
    passages: list[Passage] = []
    item = None
    for line, following in zip_longest(lines, lines[1:]):
        item = items.get(id(line.block), item)
        role, title = _role(line, titles, filing.body)
        if role in (Role.HEADING, Role.CAPTION) and _is_signature(line, following, passages):
            role, title = Role.PROSE, None
        elif role is not Role.ROW and not title and _titles_statement(line, following):
            role, title = Role.HEADING, line.text
        passages.append(Passage(line, role, item, title))
    _place_rows(passages)
    heading = None
    for passage in passages:
        heading = passage.heading = passage.heading or heading
    return passages


def _is_signature(line: Line, following: Line | None, before: list[Passage]) -> bool:
    """The auditor's name, town and date stand just above the first statement, and head nothing."""
    below = f"{line.text}\n{following.text if following else ''}"
    above = f"{before[-1].line.text if before else ''}\n{line.text}"
    return bool(
        line.text.lower().startswith("/s/")
        or _PLACE_AND_DAY.match(below)
        or _PLACE_AND_DAY.fullmatch(above)
    )


def _place_rows(passages: list[Passage]) -> None:
    tables: dict[int, list[int]] = defaultdict(list)
    for index, passage in enumerate(passages):
        if passage.line.table:
            tables[passage.line.table].append(index)
    heads: tuple[Line, ...] = ()
    last = 0
    for rows in tables.values():
        # A statement that runs over a page goes on in a second table, at most under its title.
        is_next = all(between.role is not Role.PROSE for between in passages[last : rows[0]])
        places = places_of([passages[index].line for index in rows], heads if is_next else ())
        for last, place in zip(rows, places, strict=True):
            passages[last].place, heads = place, place.heads
        # Some filers set a table's title in its first rows.
        for index, below in pairwise(rows[:MAX_HEAD_ROWS]):
            row, under = passages[index].line, passages[below].place
            if not (under and row in under.heads[-1:] and len(row.cells) == 1):
                break
            if row.cells[0][0] == 0 and not (_PERIOD.search(row.text) or is_caption(row.text)):
                passages[index].heading = row.text


def _items(kept: list[Block], spans: list[Span]) -> dict[int, str | None]:
    """The Item of each block, by the block's id. Spans leave out the Items' own headings."""
    spanned = {id(block): annual_item(span.item) for span in spans for block in span.blocks}
    items = {id(block): spanned.get(id(block)) for block in kept}
    run_in = {span.blocks[0].text: annual_item(span.item) for span in spans if span.blocks}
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
    rows = Counter(line.table for line in lines if line.table)
    for line, following in zip_longest(lines, lines[1:]):
        size = rows[line.table] if line.table else 0
        # Column heads also repeat at the top of pages, and a lone figure looks like a page number.
        is_figures = size >= MIN_TABLE_ROWS and len(line.cells) > 1
        if not (
            id(line.block) in kept or line.facts or is_figures or _titles_statement(line, following)
        ):
            continue
        # A table of two cells is only a way to set a line, such as "Item 2." beside its title.
        if size == 1 and len(line.cells) < 3 and not line.facts:
            yield Line(" ".join(cell[2] for cell in line.cells), line.block, line.notes)
        elif "_____" in line.text and not line.facts and len(line.notes) == 1:
            yield replace(line, text=_RULE.sub("____", line.text))
        else:
            yield line


def _titles_statement(line: Line, following: Line | None) -> bool:
    """A statement's title and the filer's name above it stay, though they can run over pages."""
    if len(line.text) > MAX_CAPTION_CHARS or line.block.kind is Kind.BULLET or not following:
        return False
    if _STATEMENT.fullmatch(line.text):
        return bool(following.table) or following.text.startswith("(")
    return bool(_STATEMENT.fullmatch(following.text) and _COMPANY.fullmatch(line.text))


def _joined(lines: Iterator[Line]) -> list[Line]:
    """With each paragraph that a page break cut in one line again."""
    joined: list[Line] = []
    last = None
    for line in lines:
        is_prose = not line.table and line.block.text
        has_room = joined and len(joined[-1].text) < MAX_JOINED_CHARS
        if last and is_prose and has_room and continues(last, line.block):
            joined[-1] = joined[-1].followed_by("" if last.text.endswith("-") else " ", line)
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
