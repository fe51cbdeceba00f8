"""Puts back together the paragraphs that a page break or a line break cut."""

import re

from hardneg.tenk.blocks import ENUMERATOR, Block, Kind
from hardneg.tenk.wording import is_title_case

FULL_LINE_CHARS = 60
"""A shorter line was ended by its author, not by the margin."""

_OPEN_END = re.compile(
    r"(?:\b(?:a|an|and|are|as|at|be|by|for|from|in|is|its|may|of|on|or|our|that|the|to|with)|[,&]|\w-)$",
    re.I,
)
_OPEN_START = re.compile(r"(?:AND|OF|OR|&) ")
_LIST_END = re.compile(r"(?:[:;]|[;,] (?:and|or|and/or))$")
_NEW_START = re.compile(rf"{ENUMERATOR} |(?i:items? ?\d|part [iv]+\b)")
_CLAUSE_ENDS = (", and", ", or", ", and/or")


def join_broken(blocks: list[Block]) -> list[Block]:
    groups: list[list[Block]] = []
    for block in blocks:
        if groups and continues(groups[-1][-1], block):
            groups[-1].append(block)
        else:
            groups.append([block])
    return [group[0] if len(group) == 1 else _joined(group) for group in groups]


def continues(last: Block, block: Block) -> bool:
    """Whether a block is the rest of the one before it."""
    if block.kind is not Kind.PARAGRAPH or last.is_data or _NEW_START.match(block.text):
        return False
    is_new_page = block.page != last.page
    is_lower = block.text[0].islower() and block.text.partition(" ")[0].islower()
    ending = last.text[-12:]
    if last.ends_sentence:
        # Only an abbreviation, such as "U.S.", ends a page in mid-sentence with a full stop.
        return is_new_page and is_lower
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
        return bool(_OPEN_START.match(block.text)) or (is_open and (is_full or ending[-1] != ","))
    is_text = block.ends_sentence or len(block.text) > FULL_LINE_CHARS
    return is_full and (is_open or (is_new_page and is_text and not is_title_case(last.text)))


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
