"""Recognises the lines that belong to a table or a chart, though they are set as paragraphs."""

import re
from dataclasses import replace

from hardneg.tenk.blocks import Block, Kind
from hardneg.tenk.styles import BOLD, Style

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
    r"|\W*(?:the )?(?:remainder|rest|balance) of (?:this )?page.*",
    re.I,
)
_CAPTION_END = re.compile(r"[(–—-] ?(?:continued|cont[’']d)\W*$|intentionally (?:left )?blank\W*$")
_NUMBER = re.compile(r"(?<!\S)[$(–—-]{0,3}(?:\d[\d,.]*[)%]*|[$%–—-])(?!\S)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def without_debris(blocks: list[Block], body: Style) -> list[Block]:
    """Without captions, and with each stray line of figures marked as the row that it is."""
    return [
        replace(block, kind=Kind.ROW) if _is_row(block, body) else block
        for block in blocks
        if block.is_data or not _is_caption(block.text)
    ]


def _is_caption(text: str) -> bool:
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
