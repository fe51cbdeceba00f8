"""Chooses where to cut a filing's text, by weighing every place at which a chunk could start."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from hardneg.tenk.lines import Line
from hardneg.tenk.outline import Passage, Role
from hardneg.tenk.sizes import word_pieces

# What it costs to start a chunk at each kind of place. A negative cost invites the cut.
AT_ITEM, AT_NOTE, AT_HEADING, AT_RUN_IN, AT_TABLE = -4.0, -3.0, -1.0, -0.4, 0.2
AT_PARAGRAPH, AT_BULLET, AT_SENTENCE, AT_SECTION_ROW = 0.5, 1.0, 1.5, 2.0
AT_FOOTNOTE, AT_ROW = 2.5, 3.0
AFTER_LEAD_IN, AT_WORD, AFTER_HEADING = 8.0, 12.0, 20.0
SMALL_SHARE, SMALL_COST = 0.5, 10.0
"""A chunk under this share of the size pays up to this cost, by the square of what it lacks."""
MAX_TITLE_LINES = 5
MAX_LEAD_IN = 50
"""In word pieces. A longer paragraph is more than the lead-in with which it ends."""
MAX_REPEATED_SHARE = 0.55
"""Of a chunk, for the title and heads of a table that began in an earlier one."""

_SENTENCE_END = re.compile(
    r"[.!?](?<!\b[A-Z]\.)(?<!\b(?:No|Mr|Ms|Dr|Co|St|vs)\.)(?<!\b(?:Inc|Ltd|Mrs|Nos)\.)(?<!Corp\.)"
    r"[”\"’)]* (?=[“\"(]?[A-Z])"
)
_CLAUSE_END = re.compile(r"; | \| ")
_FOOTNOTE = re.compile(r"\(\w\d?\)|\*|\d ?[A-Z][a-z]")
_ANYWHERE = re.compile(".{20}")
_SPACE = re.compile(" ")
_LEAD_IN = re.compile(r":$|\b(?:follow(?:s|ing)|below|tables?)\b")
_NOTHING: tuple[tuple[Line, ...], float] = (), 0.0
_OPENING = (Role.HEADING, Role.CAPTION)


@dataclass(slots=True)
class Piece:
    """The text between two places at which a chunk could start."""

    line: Line
    passage: Passage
    size: float
    cost: float
    gap: str = "\n"
    """What joins it to the piece before."""
    repeated: tuple[Line, ...] = ()
    """What a chunk that starts here prints first."""
    repeated_size: float = 0.0


def cut(passages: list[Passage], limit: int) -> list[list[Piece]]:
    """The pieces of each chunk, for the cuts that cost least in all."""
    pieces = list(_pieces(passages, limit))
    small = SMALL_SHARE * limit
    costs, starts = [0.0], [0]
    for end in range(len(pieces)):
        size, best, best_start = 0.0, float("inf"), end
        for start in range(end, -1, -1):
            piece = pieces[start]
            size += piece.size
            if size > limit and start < end:
                break
            cost = costs[start] + piece.cost
            if size < small:
                cost += SMALL_COST * (1 - size / small) ** 2
            if cost < best and (size + piece.repeated_size <= limit or start == end):
                best, best_start = cost, start
        costs.append(best)
        starts.append(best_start)
    bounds = [len(pieces)]
    while bounds[-1]:
        bounds.append(starts[bounds[-1]])
    return [pieces[start:end] for start, end in pairwise(reversed(bounds))]


def sentence_starts(text: str) -> list[int]:
    return [0, *(end.end() for end in _SENTENCE_END.finditer(text))]


def _pieces(passages: list[Passage], limit: int) -> Iterator[Piece]:
    titles: dict[int, tuple[Line, ...]] = {}
    repeats: dict[tuple[int, ...], tuple[tuple[Line, ...], float]] = {}
    for index, passage in enumerate(passages):
        line, place = passage.line, passage.place
        cost = _cost(passages, index) if index else 0.0
        repeated, repeated_size = _NOTHING
        if line.table and place:
            if line.table not in titles:
                titles[line.table] = _title(passages, index)
            above = (*titles[line.table], *place.heads, *filter(None, [place.section]))
            if (key := tuple(map(id, above))) not in repeats:
                repeats[key] = _within(above, MAX_REPEATED_SHARE * limit)
            repeated, repeated_size = repeats[key]
        size, room, gap = word_pieces(line.text), limit - repeated_size, "\n"
        if size <= (room if line.table else limit / 2) and not _ends_in_lead_in(passage, size):
            yield Piece(line, passage, size, cost, gap, repeated, repeated_size)
            continue
        # A heading needs room above the first sentence.
        for part, part_size, part_cost in _parts(line, 0.8 * room):
            cost = cost if gap == "\n" else part_cost
            yield Piece(part, passage, part_size, cost, gap, repeated, repeated_size)
            gap = " "


def _ends_in_lead_in(passage: Passage, size: float) -> bool:
    """Whether a paragraph's last sentence may have to leave it, to go with a table or a list."""
    return size > MAX_LEAD_IN and passage.place is None and passage.line.text.endswith(":")


def _cost(passages: list[Passage], index: int) -> float:
    before, passage = passages[index - 1], passages[index]
    line, role = passage.line, passage.role
    if passage.item != before.item:
        return AT_ITEM
    if before.role in _OPENING or (_is_head(before) and before.line.table == line.table):
        return AFTER_HEADING
    if role is Role.ROW and before.role is Role.ROW:
        if line.table != before.line.table:
            return AT_TABLE
        return AT_SECTION_ROW if _is_head(passage) else AT_ROW
    if _FOOTNOTE.match(line.text) and (
        before.role is Role.ROW or _FOOTNOTE.match(before.line.text)
    ):
        return AT_FOOTNOTE if before.role is Role.ROW else AT_SENTENCE
    if role is Role.HEADING and not before.line.text.endswith(":"):
        is_new_note = line.notes_at(0)[:1] != before.line.notes[-1][1][:1]
        return AT_NOTE if is_new_note else AT_HEADING
    if before.role is not Role.ROW and (role is Role.ROW or before.line.text.endswith(":")):
        return AFTER_LEAD_IN if _LEAD_IN.search(before.line.text[-250:]) else AT_BULLET
    if role is Role.RUN_IN:
        return AT_RUN_IN
    if line.text.startswith(("•", "(")):
        return AT_BULLET
    return AT_TABLE if before.role is Role.ROW else AT_PARAGRAPH


def _is_head(passage: Passage) -> bool:
    return passage.place is not None and passage.place.is_head


def _title(passages: list[Passage], index: int) -> tuple[Line, ...]:
    """The headings and captions just above a table, and the sentence that leads into it."""
    title: list[Line] = []
    for passage in reversed(passages[max(index - MAX_TITLE_LINES, 0) : index]):
        line = passage.line
        if passage.role in _OPENING:
            title.append(line)
            continue
        if passage.role is not Role.ROW:
            sentences = pairwise([*sentence_starts(line.text), len(line.text)])
            leads = [span for span in sentences if _LEAD_IN.search(line.text[slice(*span)])]
            title += [line.part(*span) for span in leads[-1:]]
        break
    heading = passages[index].heading
    if heading and not any(heading in line.text for line in title) and len(heading) < 100:
        below = passages[index].line
        title.append(Line(heading, below.block, [(0, below.notes_at(0))]))
    return tuple(reversed(title))


def _within(lines: tuple[Line, ...], room: float) -> tuple[tuple[Line, ...], float]:
    """As many of the lines as fit, from the nearest up, and their size."""
    kept, total = [], 0.0
    for line in reversed(lines):
        if total + (size := word_pieces(line.text)) <= room:
            kept.append(line)
            total += size
    return tuple(reversed(kept)), total


def _parts(line: Line, room: float) -> Iterator[tuple[Line, float, float]]:
    """A line's sentences, cut further where they are too long, with each one's size and cost."""
    for start, end in pairwise([*sentence_starts(line.text), len(line.text)]):
        cost = AT_ROW * 2 if line.table else AT_SENTENCE
        for left, right, size in _fitting(
            line.text, start, end, room, (_CLAUSE_END, _SPACE, _ANYWHERE)
        ):
            yield line.part(left, right), size, cost
            cost = AT_WORD if line.text[right - 2] not in ";|" else AFTER_LEAD_IN


def _fitting(
    text: str, start: int, end: int, room: float, ends: tuple[re.Pattern[str], ...]
) -> Iterator[tuple[int, int, float]]:
    """Halves a stretch at the best kind of end that it has, until each part fits."""
    size = word_pieces(text[start:end].rstrip())
    if size <= room or not ends:
        yield start, end, size
    elif places := [found.end() for found in ends[0].finditer(text, start, end - 1)]:
        middle = places[len(places) // 2]
        yield from _fitting(text, start, middle, room, ends)
        yield from _fitting(text, middle, end, room, ends)
    else:
        yield from _fitting(text, start, end, room, ends[1:])
