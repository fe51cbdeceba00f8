"""Puts back together the paragraphs that a page break or a line break cut."""

import re

from hardneg.tenk.blocks import ENUMERATOR, ITEM_LABEL, Block, Kind
from hardneg.tenk.styles import BOLD
from hardneg.tenk.wording import has_note_label, is_title_case, opens_chapter

FULL_LINE_CHARS = 60
"""A shorter line was ended by its author, not by the margin."""
FULL_TITLE_CHARS = 40
"""The same for a centered title, which its author breaks to balance the lines."""

_OPEN_END = re.compile(
    r"(?:\b(?:a|an|and|are|as|at|be|by|for|from|in|is|its|may|of|on|or|our|that|the|to|with)|[,&]|\w-)$",
    re.I,
)
_OPEN_START = re.compile(r"(?:AND|OF|OR|&) ")
_LIST_END = re.compile(r"(?:[:;]|[;,] (?:and|or|and/or))$")
_NEW_START = re.compile(rf"{ENUMERATOR} |(?i:items? ?\d|part [iv]+\b)")
_REFERS_ON = re.compile(r"(?:\b(?:also|and|at|in|of|see|to|under|within)|Part [IV]+,)$")
# A statement's title, its company and its period are stacked too, but each is whole.
_OWN_LINE = re.compile(
    r"^\(|:$|\b(?:inc|corp|corporation|subsidiar\w+|ended|statements? of"
    r"|financial statements|\d\d?, \d{4}|for \d{4})\b",
    re.I,
)
_CLAUSE_ENDS = (", and", ", or", ", and/or")


def join_broken(blocks: list[Block]) -> list[Block]:
    groups: list[list[Block]] = []
    for block in blocks:
        last = groups[-1][-1] if groups else None
        if last and last.page != block.page and (cut := _above_footnotes(groups, block)):
            cut.append(block)
        elif last and continues(last, block):
            groups[-1].append(block)
        else:
            groups.append([block])
    return [group[0] if len(group) == 1 else _joined(group) for group in groups]


def _above_footnotes(groups: list[list[Block]], block: Block) -> list[Block] | None:
    """The paragraph that a page's first block finishes, where footnotes stand between them."""
    for group in reversed(groups):
        if not (has_note_label(group[0].text) and group[-1].ends_sentence):
            last = group[-1]
            is_above = group is not groups[-1] and last.page == groups[-1][-1].page
            is_cut = not (last.ends_sentence or has_note_label(group[0].text))
            return group if is_above and is_cut and continues(last, block) else None
    return None


def finishes_reference(last: Block, block: Block) -> bool:
    """As "Item 1A." does after "Storms are discussed under"."""
    is_cut = (
        len(last.text) >= FULL_LINE_CHARS
        and not last.is_data
        and _REFERS_ON.search(last.text[-12:])
    )
    return bool(is_cut) and block.kind is Kind.PARAGRAPH and not block.style.marks & BOLD


def continues(last: Block, block: Block) -> bool:
    """Whether a block is the rest of the one before it."""
    if block.kind is not Kind.PARAGRAPH or last.is_data:
        return False
    if _NEW_START.match(block.text):
        return bool(ITEM_LABEL.match(block.text)) and finishes_reference(last, block)
    is_new_page = block.page != last.page
    is_lower = block.text[0].islower() and block.text.partition(" ")[0].islower()
    if last.ends_sentence:
        # Only an abbreviation, such as "U.S.", ends a page in mid-sentence with a full stop.
        return is_new_page and is_lower
    ending = last.text[-12:]
    if _LIST_END.search(ending):
        is_clause = len(last.text) > 2 * FULL_LINE_CHARS and ending.endswith(_CLAUSE_ENDS)
        return is_new_page and is_lower and is_clause
    is_full = len(last.text) >= FULL_LINE_CHARS
    is_open = bool(_OPEN_END.search(ending))
    marks = last.style.marks if last.is_uniform else 0
    if is_lower:
        return is_full or is_new_page or is_open or 0 < marks == block.style.marks
    if block.style.marks != marks:
        return is_full and is_open and not block.is_uniform
    if marks:  # a heading of two lines
        is_cut = _OPEN_START.match(block.text) or (is_open and (is_full or ending[-1] != ","))
        return bool(is_cut) or _is_wrapped_title(last, block)
    is_text = block.ends_sentence or len(block.text) > FULL_LINE_CHARS
    return is_full and (is_open or (is_new_page and is_text and not is_title_case(last.text)))


def _is_wrapped_title(last: Block, block: Block) -> bool:
    """A long centered line above a shorter one that looks the same, and is no title by itself."""
    lines = last.text, block.text
    return (
        last.style.is_centered
        and (last.style, last.text.isupper()) == (block.style, block.text.isupper())
        and block.is_uniform
        and last.text[:6] != block.text[:6]  # the titles of two charts, side by side
        and max(FULL_TITLE_CHARS, len(block.text)) <= len(last.text)
        and not any(_OWN_LINE.search(line) or opens_chapter(line) for line in lines)
    )


def _joined(group: list[Block]) -> Block:
    first = group[0]
    pieces = [first.text]
    lead, is_leading = first.lead, first.is_uniform
    for block in group[1:]:
        gap = "" if pieces[-1].endswith("-") and pieces[-1][-2:-1].isalpha() else " "
        pieces.append(gap + block.text)
        if is_leading and block.style.marks == first.style.marks:
            lead += len(gap) + block.lead
        is_leading = is_leading and block.is_uniform and block.style.marks == first.style.marks
    return Block("".join(pieces), first.style, lead, first.page, first.kind)
