"""Finds the paragraphs of fixed-width text, which has blank lines where HTML has tags."""

import re
from collections.abc import Iterator

from hardneg.tenk.blocks import Run
from hardneg.tenk.styles import UNDERLINE

_BLANK_LINE = re.compile(r"\n(?:[ \t\r\xa0]*\n)+|\n(?=[ \t]*(?:[•*o-] {2}|ITEM +\d))")
_RULE = re.compile(r"(?m)^[ \t]*[-=_]{4}[-=_ \t\r]*$")
_COLUMN = re.compile(r"(?m)\S(?: {3}|\t|\.{4})[ \t.$(]{0,99}[\d,.-]*\d[)%]*[ \t\r]*$|\S {6,}\S")
_WRAPPED_HYPHEN = re.compile(r"(?<=\w-)[ \r]*\n\s*(?!and |or )(?=\w)")


def paragraphs(runs: list[Run]) -> Iterator[tuple[list[Run], bool]]:
    """The runs of each paragraph, and whether it is set in columns."""
    paragraph: list[Run] = []
    for text, style in runs:
        first, *others = _BLANK_LINE.split(text)
        paragraph.append((first, style))
        for piece in others:
            yield _finished(paragraph)
            paragraph = [(piece, style)]
    yield _finished(paragraph)


def _finished(runs: list[Run]) -> tuple[list[Run], bool]:
    text = "".join(piece for piece, _ in runs).strip()
    lines = text.count("\n") + 1
    is_table = len(_COLUMN.findall(text)) > lines / 3 and not text.endswith((".", ";", ":"))
    is_underlined = lines <= 4 and bool(_RULE.fullmatch(text.rpartition("\n")[2]))
    marks = UNDERLINE if is_underlined else 0
    cleaned = [
        (_WRAPPED_HYPHEN.sub("", _RULE.sub("", piece)), style._replace(marks=style.marks | marks))
        for piece, style in runs
    ]
    return cleaned, is_table
