"""Finds the paragraphs of fixed-width text, which has blank lines where HTML has tags."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise

from hardneg.tenk.blocks import Run
from hardneg.tenk.styles import UNDERLINE

_ITEM = r"(?:ITEM|Item) +\d\d?[A-C]?(?:\(T\))?[.:] +[A-Z]"
_RULE = r"[ \t]*[-=_]{4}[-=_ \t\r]*$"
_PARAGRAPH_END = re.compile(
    rf"\n(?=[ \t\r\xa0]*(?:\n|[•*o-] {{2}}|{_ITEM}))|^{_RULE}(?=\n[ \t]*[A-Z][a-z]* +[a-z])", re.M
)
_RULE_LINE = re.compile(f"^{_RULE}", re.M)
_COLUMN = re.compile(r"(?m)[^\s.](?: {3}|\t| ?\.{4})[ \t.$(]{0,99}\d[\d,.)%-]{0,20}\s*$|\S {6,}\S")
_WRAPPED_HYPHEN = re.compile(r"(?<=\w-)[ \r]*\n[ \t]*(?!and |or )(?=\w)")


def paragraphs(runs: list[Run]) -> Iterator[tuple[list[Run], bool]]:
    """The runs of each paragraph, and whether it is set in columns."""
    text = "".join(piece for piece, _ in runs)
    offsets = [0, *accumulate(len(piece) for piece, _ in runs)]
    cuts = [0, *(cut.end() for cut in _PARAGRAPH_END.finditer(text)), len(text)]
    for start, end in pairwise(cuts):
        if not (whole := text[start:end].strip()):
            continue
        marks = UNDERLINE if _is_underlined(whole) else 0
        paragraph = []
        for index in range(bisect_right(offsets, start) - 1, bisect_left(offsets, end)):
            piece = text[max(start, offsets[index]) : min(end, offsets[index + 1])]
            style = runs[index][1]
            paragraph.append((_unwrapped(piece), style._replace(marks=style.marks | marks)))
        yield paragraph, _is_in_columns(whole)


def _unwrapped(text: str) -> str:
    return _WRAPPED_HYPHEN.sub("", _RULE_LINE.sub("", text))


def _is_underlined(paragraph: str) -> bool:
    return paragraph.count("\n") <= 4 and bool(_RULE_LINE.match(paragraph.rpartition("\n")[2]))


def _is_in_columns(paragraph: str) -> bool:
    lines = paragraph.count("\n") + 1
    return len(_COLUMN.findall(paragraph)) > lines / 3 and not paragraph.endswith((".", ";", ":"))
