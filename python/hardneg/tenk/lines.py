"""A line: a paragraph or a table's row as it is printed, with the tags that lie on it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hardneg.tenk.blocks import Block
from hardneg.tenk.facts import Fact

Notes = tuple[int, ...]
"""The numbers of the tagged notes around some text, from the outermost in."""
Cell = tuple[int, int, str]
"""Its first column, the column after its last, and its text."""


class Printed(NamedTuple):
    """A fact in its place."""

    start: int
    fact: Fact
    label: str = ""
    section: str | None = None
    column_head: str | None = None


@dataclass(slots=True)
class Line:
    text: str
    block: Block
    """The block that stands for it where Items and headings are found."""
    notes: list[tuple[int, Notes]]
    """The notes in force from each offset on. The first offset is 0."""
    facts: list[Printed] = field(default_factory=list)
    table: int | None = None
    """Its table's number within the filing."""
    cells: list[Cell] | None = None
    is_head: bool = False
    """A row of column heads, or one that opens a section of its table."""
    heads: tuple["Line", ...] = field(default=(), compare=False, repr=False)
    """The rows of that kind that a reader needs above this one."""

    def __hash__(self) -> int:
        return hash(self.text)

    def part(self, start: int, end: int) -> "Line":
        notes = [(0, self.notes_at(start))]
        notes += [(at - start, inside) for at, inside in self.notes if start < at < end]
        facts = [Printed(at - start, *rest) for at, *rest in self.facts if start <= at < end]  # type: ignore[arg-type]
        text = self.text[start:end].rstrip()
        return Line(text, self.block, notes, facts, self.table, None, self.is_head, self.heads)

    def extend(self, gap: str, rest: "Line") -> None:
        shift = len(self.text) + len(gap)
        self.text += gap + rest.text
        self.notes = self.notes + [(at + shift, inside) for at, inside in rest.notes]
        self.facts += [printed._replace(start=printed.start + shift) for printed in rest.facts]

    def notes_at(self, offset: int) -> Notes:
        if len(self.notes) == 1:
            return self.notes[0][1]
        return next(inside for at, inside in reversed(self.notes) if at <= offset)
