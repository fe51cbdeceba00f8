"""Recognises the lines that belong to a table or a page, though they are set as paragraphs."""

import re

from hardneg.tenk.blocks import Block, Kind

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_CAPTION = re.compile(
    r"\(?(?:all |u\.s\. |us)?(?:(?:dollars?|amounts?|shares|\$|and|expressed|stated) ?)*"
    r"(?:in )?(?:thousands|millions|billions|000’?'?s)\b(?! of (?!u\.?s|dollars))[^.]*\.?\)?:?"
    r"|\((?:un)?audited\)|\(?continued\)?|.*[(–—-] ?(?:continued|cont’d|cont'd)\)?"
    rf"|(?:as of |at )?{_MONTH} \d\d?,?(?: \d{{4}})?"
    r"|\W*(?:n/?m|n/a)\W+not (?:meaningful|applicable).*"
    r"|\W*(?:the )?(?:remainder|rest) of (?:this )?page.*|.*intentionally (?:left )?blank\W*",
    re.I,
)
_NUMBER = re.compile(r"(?<!\S)[$(–—-]*(?:[\d,.]*\d[)%]*|[$%–—-])(?!\S)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def is_debris(block: Block) -> bool:
    if block.kind in (Kind.ROW, Kind.FIGURES):
        return True
    text = block.text
    if len(text) < 120 and _CAPTION.fullmatch(text):
        return True
    if block.ends_sentence or block.kind is Kind.BULLET or text[-1] in ":;":
        return False
    return len(_NUMBER.findall(_YEAR.sub("", text))) * 3 >= max(block.words, 4) or not any(
        map(str.isalpha, text)
    )
