"""Writes down all that a filing prints, while `layout` walks its tree for the blocks of prose."""

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate
from typing import NamedTuple

from lxml import etree

from hardneg.tenk.blocks import Block, Run, tidy
from hardneg.tenk.cells import Row, fixed_width_cells, html_rows
from hardneg.tenk.facts import EXCLUDED, NUMBER, Fact, Tags
from hardneg.tenk.lines import SEPARATOR, Line, Notes

Element = etree._Element


class _Rows(NamedTuple):
    """Rows of a table, which wait for their block to be written."""

    rows: list[Element]
    block: int
    notes: Notes


class Transcript:
    def __init__(self, tags: Tags, tables: int) -> None:
        """`tables` is how many the filing's earlier documents have."""
        self.tags = tags
        self.is_muted = False
        """Within a row that is already written down whole."""
        self._entries: list[Line | _Rows] = []
        self._notes: Notes = ()
        self._outer: list[tuple[Notes, bool]] = []
        self._tables = tables
        self._unread: dict[Element, list[Element]] = defaultdict(list)
        self._rows: dict[Element, tuple[Row, int]] = {}
        """Each row that prints anything, with its table's number."""
        # Of the open block: its notes at the start, what happens at each run, and its lines.
        self._opening: Notes = ()
        self._marks: list[tuple[int, Fact | Notes]] = []
        self._fresh: list[Line] = []

    def enter(self, element: Element, tag: str, run: int) -> None:
        """At a tag of inline XBRL, or at a row that the walk goes into."""
        self._outer.append((self._notes, self.is_muted))
        if tag == "tr":
            self.is_muted = True
        elif tag == EXCLUDED:
            self._turn((), run)
        elif tag != NUMBER:
            if (note := self.tags.note_of(element)) is not None:
                self._turn((*self._notes, note), run)
        elif not self.is_muted and (fact := self.tags.fact(element)):
            self._marks.append((run, fact))

    def leave(self, run: int) -> None:
        notes, self.is_muted = self._outer.pop()
        if notes != self._notes:
            self._turn(notes, run)

    def add_rows(self, table: Element, rows: list[Element], block: int) -> None:
        self._unread[table] += rows
        self._entries.append(_Rows(rows, block, self._notes))

    def read_rows(self) -> None:
        """At a table's end, while its elements are still in the processor's cache."""
        for table, wanted in self._unread.items():
            self._tables += 1
            for element, row in html_rows(table, wanted, self.tags).items():
                self._rows[element] = row, self._tables
        self._unread.clear()

    def add_paragraph(self, block: Block) -> None:
        if not self.is_muted:
            self._fresh.append(Line(block.text, block, [(0, self._opening)]))

    def add_columns(self, text: str, block: Block) -> None:
        """Fixed-width rows. Blank lines do not end their table, but a paragraph does."""
        last = (self._fresh or self._entries or [None])[-1]
        self._tables += not (isinstance(last, Line) and last.table == self._tables)
        for cells in map(fixed_width_cells, text.splitlines()):
            if cells and not self.is_muted:
                row = SEPARATOR.join(cell[2] for cell in cells)
                self._fresh.append(Line(row, block, [(0, self._opening)], [], self._tables, cells))

    def end_block(self, runs: list[Run]) -> None:
        if self._marks:
            if self._fresh:
                _place(self._marks, runs, self._fresh)
            self._marks, self._opening = [], self._notes
        self._entries += self._fresh
        self._fresh.clear()

    def lines(self, blocks: list[Block]) -> list[Line]:
        self.read_rows()
        lines = []
        for entry in self._entries:
            if isinstance(entry, Line):
                lines.append(entry)
                continue
            block = blocks[min(entry.block, len(blocks) - 1)]
            for row in filter(self._rows.__contains__, entry.rows):
                notes = entry.notes
                if inner := self.tags.notes_in_rows.get(row):
                    notes = tuple(dict.fromkeys((*notes, *inner)))
                lines.append(_line_of(*self._rows[row], block, notes))
        return lines

    def _turn(self, notes: Notes, run: int) -> None:
        self._notes = notes
        if run:
            self._marks.append((run, notes))
        else:
            self._opening = notes


def _line_of(row: Row, table: int, block: Block, notes: Notes) -> Line:
    cells, facts = row
    text = SEPARATOR.join([cell[2] for cell in cells])
    printed = []
    index = start = cursor = 0
    for column, fact in facts:
        while column >= cells[index][1]:
            cursor = start = start + len(cells[index][2]) + len(SEPARATOR)
            index += 1
        end = start + len(cells[index][2])
        # A nested tag prints the same digits again.
        at = text.find(fact.shown, cursor, end)
        if at < 0:
            at = max(text.rfind(fact.shown, start, end), start)
        printed.append((at, fact))
        cursor = at + 1
    return Line(text, block, [(0, notes)], printed, table, cells)


def _place(marks: list[tuple[int, Fact | Notes]], runs: list[Run], lines: list[Line]) -> None:
    """Finds each mark in the lines that the runs became, by counting the text that follows it."""
    text = "\n".join(line.text for line in lines)
    starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
    last_run = cursor = 0
    for run, mark in marks:
        if isinstance(mark, Fact):
            anchor = mark.shown.partition(" ")[0]
        else:
            following = (tidy(runs[index][0]) for index in range(run, len(runs)))
            if not (anchor := next(filter(None, following), "").partition(" ")[0]):
                continue
        at = text.find(anchor, cursor)
        for _ in range(tidy("".join(piece for piece, _ in runs[last_run:run])).count(anchor)):
            at = max(at, text.find(anchor, at + len(anchor)))
        last_run, cursor = run, max(at, cursor)
        index = bisect_right(starts, cursor) - 1
        line, offset = lines[index], cursor - starts[index]
        if isinstance(mark, Fact):
            line.facts.append((offset, mark))
        else:
            line.notes.append((offset, mark))
            for later in lines[index + 1 :]:
                later.notes = [(0, mark)]
