"""A line: a paragraph or a table's row as it is printed, with the tags that lie on it."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from operator import itemgetter
from typing import TypeVar

from hardneg.tenk.blocks import Block
from hardneg.tenk.facts import Fact

SEPARATOR = " | "

Notes = tuple[int, ...]
"""The numbers of the tagged notes around some text, from the outermost in."""
Cell = tuple[int, int, str]
"""Its first column, the column after its last, and its text."""
Mark = TypeVar("Mark")

_offset = itemgetter(0)


@dataclass(slots=True)
class Line:
    text: str
    block: Block
    """The block that stands for it where Items and headings are found."""
    notes: list[tuple[int, Notes]]
    """The notes in force from each offset on. The first offset is 0."""
    facts: list[tuple[int, Fact]] = field(default_factory=list)
    """Each with its offset."""
    table: int | None = None
    """Its table's number within the filing."""
    cells: list[Cell] = field(default_factory=list)

    def part(self, start: int, end: int) -> "Line":
        notes = [(0, self.notes_at(start)), *_between(self.notes, start + 1, end, start)]
        facts = _between(self.facts, start, end, start)
        return Line(self.text[start:end].rstrip(), self.block, notes, facts, self.table)

    def followed_by(self, gap: str, rest: "Line") -> "Line":
        shift = len(self.text) + len(gap)
        notes = self.notes + [(at + shift, inside) for at, inside in rest.notes]
        facts = self.facts + [(at + shift, fact) for at, fact in rest.facts]
        return Line(self.text + gap + rest.text, self.block, notes, facts)

    def notes_at(self, offset: int) -> Notes:
        return self.notes[bisect_right(self.notes, offset, key=_offset) - 1][1]


def _between(
    marks: list[tuple[int, Mark]], start: int, end: int, shift: int
) -> list[tuple[int, Mark]]:
    inside = slice(bisect_left(marks, start, key=_offset), bisect_left(marks, end, key=_offset))
    return [(at - shift, mark) for at, mark in marks[inside]]
