"""Puts a filing's chunks together, with the facts and the notes that each one prints."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from hardneg.tenk.cuts import Piece, cut, sentence_starts
from hardneg.tenk.facts import Fact
from hardneg.tenk.heads import column_heads
from hardneg.tenk.lines import Notes
from hardneg.tenk.outline import Passage, Role, outline
from hardneg.tenk.parser import Filing, parse_file

MAX_LABEL_CHARS = 1000
"""On each side of a fact, of its sentence."""

_Name = tuple[str, str | None, str | None]
"""A fact's label, section and column head."""


class ChunkFact(NamedTuple):
    fact: Fact
    start: int
    """Its offset in the chunk's text."""
    label: str
    section: str | None
    column_head: str | None
    table_number: int | None
    note: str | None


class NoteSpan(NamedTuple):
    """An unbroken stretch of a chunk's text that lies in a tagged note."""

    note_number: int
    concept: str
    title: str | None
    depth: int
    start: int
    stop: int


class Chunk(NamedTuple):
    item: str | None
    heading: str | None
    text: str
    has_table: bool
    own_start: int
    """The offset after the title and heads that it repeats from the chunk before."""
    facts: list[ChunkFact]
    notes: list[NoteSpan]


def read_chunks(path: Path, chunk_tokens: int) -> list[Chunk]:
    """The chunks of a 10-K or 10-Q file, as a build cuts them. Raises `UnreadableError`."""
    return chunks_of(parse_file(path), chunk_tokens)


def chunks_of(filing: Filing, chunk_tokens: int) -> list[Chunk]:
    passages = outline(filing)
    names = {
        id(fact): name
        for passage in passages
        if passage.line.facts
        for (_, fact), name in zip(passage.line.facts, _names(passage), strict=True)
    }
    titles = _note_titles(passages)
    return [_chunk(pieces, names, filing.notes, titles) for pieces in cut(passages, chunk_tokens)]


def _names(passage: Passage) -> Iterator[_Name]:
    line, place = passage.line, passage.place
    if place:
        section = place.section.text if place.section else None
        yield from ((place.label, section, head) for head in column_heads(line, place.heads))
        return
    starts = [*sentence_starts(line.text), len(line.text) + 1]
    for at, _ in line.facts:
        after = bisect_right(starts, at)
        start = max(starts[after - 1], at - MAX_LABEL_CHARS)
        yield line.text[start : min(starts[after], at + MAX_LABEL_CHARS)].strip(), None, None


def _note_titles(passages: list[Passage]) -> dict[int, str | None]:
    """The heading with which each note opens. Many filers start the tag just below it."""
    titles: dict[int, str | None] = {}
    is_headed = False
    for passage in passages:
        is_heading = passage.role is Role.HEADING
        is_titled = is_headed or is_heading or passage.role is Role.RUN_IN
        for _, notes in passage.line.notes:
            for note in notes:
                if note not in titles:
                    titles[note] = passage.heading if is_titled else None
        is_headed = is_heading
    return titles


def _chunk(
    pieces: list[Piece], names: dict[int, _Name], concepts: list[str], titles: dict[int, str | None]
) -> Chunk:
    repeated = pieces[0].repeated
    parts = [("\n", line) for line in repeated] + [(piece.gap, piece.line) for piece in pieces]
    text, facts = "", []
    turns: list[tuple[int, Notes]] = [(0, ())]
    for gap, line in parts:
        shift = len(text) + 1 if text else 0
        text = f"{text}{gap}{line.text}" if text else line.text
        for at, notes in line.notes:
            if notes != turns[-1][1]:
                turns.append((shift + at, notes))
        for start, fact in line.facts:
            note = concepts[notes[-1]] if (notes := line.notes_at(start)) else None
            facts.append(ChunkFact(fact, shift + start, *names[id(fact)], line.table, note))
    spans = [
        NoteSpan(note, concepts[note], titles[note], depth, start, stop)
        for (start, notes), (stop, _) in pairwise([*turns, (len(text), ())])
        for depth, note in enumerate(notes)
        if start < stop
    ]
    # A short Item or a table's footnote can share a chunk with what follows.
    sizes: dict[tuple[str | None, str | None], float] = defaultdict(float)
    for piece in pieces:
        sizes[piece.passage.item, piece.passage.heading] += piece.size
    item, heading = max(sizes, key=sizes.__getitem__)
    has_table = any(piece.line.table for piece in pieces)
    own_start = sum(len(line.text) + 1 for line in repeated)
    return Chunk(item, heading, text, has_table, own_start, facts, spans)
