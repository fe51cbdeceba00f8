"""A block: the paragraph, bullet or table row that every later step works on."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from hardneg.tenk.styles import Style

Run = tuple[str, Style]

ENUMERATOR = r"(?:\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{1,4}|[IVX]{1,4})(?:\)\.?|\.))"
# Symbol fonts draw bullets with Latin-1 letters and private-use characters.
_GLYPHS = "•·●○◦▪▫■□◾◼♦◆◊❖►▶➢➤✓✔‣⁃∙⚫⦁⬤ØüŸ\ue000-\uf8ff"
BULLET = re.compile(rf"[{_GLYPHS}] ?|[-–—*o§] (?=\D)")
MARKER = re.compile(rf"[{_GLYPHS}olnqv]|[^\w$%()]|\*+|{ENUMERATOR}")
ITEM_LABEL = re.compile(r"(?:part [iv]+\W{0,4})?items?[ .]?\d", re.I)
NO_ANSWER = re.compile(r"\W*(?:none|not applicable|not required|n/a)\b", re.I)
_LABEL = re.compile(rf"\W{{0,9}}(?:(?:{ENUMERATOR}|[ØüŸo])\W{{0,9}})?")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff\xad\x00-\x08\x0e-\x1b\x7f-\x9f]")


class Kind(Enum):
    PARAGRAPH = auto()
    BULLET = auto()
    ROW = auto()
    """A row of short cells. It can be an Item's heading, an index entry or a footer, not prose."""
    FIGURES = auto()
    """Where rows of figures were left out."""


_DATA = (Kind.ROW, Kind.FIGURES)


@dataclass(slots=True)
class Block:
    text: str
    style: Style
    """Of its first word."""
    lead: int
    """How many characters keep that word's emphasis: all of them, or a run-in heading's."""
    page: int
    kind: Kind = Kind.PARAGRAPH

    @property
    def is_uniform(self) -> bool:
        return self.lead >= len(self.text)

    @property
    def is_data(self) -> bool:
        return self.kind in _DATA

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    @property
    def ends_sentence(self) -> bool:
        return self.text.rstrip("\"'”’)]").endswith((".", "!", "?"))

    def after_lead(self) -> "Block":
        """What follows its run-in heading."""
        return self.as_plain(self.text[self.lead :].lstrip(" .:–—-"))

    def as_plain(self, text: str) -> "Block":
        return Block(text, self.style._replace(marks=0, color=""), 0, self.page)


class Span(NamedTuple):
    """An unbroken stretch of one Item."""

    item: str
    blocks: list[Block]


def tidy(text: str) -> str:
    """With single spaces between words, and no invisible characters."""
    if text.isprintable() and "  " not in text:
        return text.strip()
    text = " ".join(text.split())
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def block_of(runs: list[Run], text: str, page: int) -> Block:
    """The block of some runs, whose tidy text is given."""
    style, lead = (runs[0][1], len(text)) if len(runs) == 1 else _opening(runs, text)
    if bullet := BULLET.match(text):
        return Block(f"• {text[bullet.end() :]}", style, lead + 2 - bullet.end(), page, Kind.BULLET)
    return Block(text, style, lead, page)


def _opening(runs: list[Run], text: str) -> tuple[Style, int]:
    """The style of the first word after any "(a)", and the length of the text that shares it."""
    start, label = 0, ""
    while start < len(runs) - 1 and _LABEL.fullmatch(label := label + runs[start][0].strip()):
        start += 1
    first = runs[start][1]
    for end, (piece, style) in enumerate(runs):
        if end > start and _differs(first, style) and any(map(str.isalpha, piece)):
            return first, len(tidy("".join(piece for piece, _ in runs[:end])))
    return first, len(text)


def _differs(first: Style, later: Style) -> bool:
    if first.marks:
        return not first.marks & later.marks
    return first.color != later.color
