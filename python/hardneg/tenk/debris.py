"""Recognises the lines that belong to a table or a chart, though they are set as paragraphs."""

import re
from dataclasses import replace
from itertools import groupby

from hardneg.tenk.blocks import Block, Kind
from hardneg.tenk.styles import BOLD, Style
from hardneg.tenk.wording import opens_chapter

MAX_CAPTION_CHARS = 120

_DAY = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d\d?,?"
_PERIOD = r"(?:for )?(?:the )?(?:fiscal |twelve |three )?(?:years?|months|quarters?)"
_CAPTION = re.compile(
    r"\(?(?:all |u\.s\. |us)?(?:(?:dollars?|amounts?|shares|\$|and|expressed|stated) ?){0,5}"
    r"(?:in )?(?:thousands|millions|billions|000[’']?s)\b(?! of (?!u\.?s|dollars))[^.]*\.?\)?:?"
    r"|\((?:un)?audited\)|\(?continued\)?"
    rf"|(?:as of |at )?{_DAY}(?: \d{{4}})?|{_PERIOD} end(?:ed|ing)(?: {_DAY})?|figure \d+\W*"
    r"|\W*(?:n/?m\W+)?not meaningful\W*|\W*n/a\W+not applicable\W*"
    r"|[*•] ?non-gaap (?:financial )?measure\W*|\W*(?:\d\W*)?sources?:.*"
    r"|\W*(?:the )?(?:remainder|rest|balance) of (?:this )?page\b.*(?:blank|follows?)\W*",
    re.I,
)
_CAPTION_END = re.compile(r"[(–—-] ?(?:continued|cont[’']d)\W*$|intentionally (?:left )?blank\W*$")
_LEAD_IN = re.compile(
    r"\b(?:following (?:\w+ )?(?:table|chart|graph|diagram)|(?:table|chart|graph|diagram)s? below)",
    re.I,
)
_NUMBER = re.compile(r"(?<!\S)[$(–—-]{0,3}(?:\d[\d,.]*[)%]*|[$%–—-])(?!\S)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def without_debris(blocks: list[Block], body: Style) -> list[Block]:
    """Without captions, and with each stray line of figures marked as the row that it is."""
    return [
        replace(block, kind=Kind.ROW) if _is_row(block, body) else block
        for block in blocks
        if block.is_data or not is_caption(block.text)
    ]


def without_table_titles(blocks: list[Block]) -> list[Block]:
    """Without the centered lines above a table or a chart, unless headings look the same."""
    titles: list[int] = []
    heading_looks: set[tuple[Style, bool]] = set()
    for is_centered, group in groupby(range(len(blocks)), lambda i: _is_centered_line(blocks[i])):
        if not is_centered:
            continue
        lines = list(group)
        is_announced = lines[0] > 0 and _LEAD_IN.search(blocks[lines[0] - 1].text)
        if is_announced or _heads_only_data(blocks, lines[-1] + 1):
            titles += lines
        else:
            heading_looks.update(_look(blocks[index]) for index in lines)
    dropped = {
        index
        for index in titles
        if _look(blocks[index]) not in heading_looks and not opens_chapter(blocks[index].text)
    }
    return [block for index, block in enumerate(blocks) if index not in dropped]


def _heads_only_data(blocks: list[Block], start: int) -> bool:
    end = start
    while end < len(blocks) and blocks[end].is_data:
        end += 1
    return start < end and (end == len(blocks) or bool(blocks[end].style.marks & BOLD))


def _is_centered_line(block: Block) -> bool:
    is_line = block.kind is Kind.PARAGRAPH and len(block.text) <= MAX_CAPTION_CHARS
    return block.style.is_centered and is_line and not block.ends_sentence


def _look(block: Block) -> tuple[Style, bool]:
    return block.style, block.text.isupper()


def is_caption(text: str) -> bool:
    if len(text) > MAX_CAPTION_CHARS:
        return False
    return bool(_CAPTION.fullmatch(text) or _CAPTION_END.search(text[-30:].lower()))


def _is_row(block: Block, body: Style) -> bool:
    text = block.text
    if block.kind is not Kind.PARAGRAPH or text[-1] in ":;" or block.ends_sentence:
        return False
    is_legend = block.style.size < body.size - 1 and not block.style.marks & BOLD
    if (is_legend and block.words < 10) or not any(map(str.isalpha, text)):
        return True
    return len(_NUMBER.findall(_YEAR.sub("", text))) * 2.5 >= max(block.words, 4)
