"""Carries a filing's facts over to the chunks that print them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hardneg.user_chunks.matching import Letters, Run, letters_of, match_in_order, matched

MAX_GAP = 60
"""Runs that are fewer of the filing's letters apart count as one stretch of it."""
SLACK = 4
"""Digits by which a figure between two runs can be shorter than the fact that was due there."""

_AFTER_DIGITS = re.compile(r"(?<=\d)|(?<=\d[.,])")
_DIGITS = re.compile(r"[.,]?\d")


class Fit(NamedTuple):
    """How a user's chunk lies on its filing."""

    letters: int
    matched_letters: int
    stretches: list[tuple[int, int]]
    """The start and stop of each part of the filing's text that it holds."""
    facts: list[tuple[int, int | None]]
    """The index of each fact in those parts, with its offset in the chunk if it is found there."""


class _Bracket(NamedTuple):
    """The chunk's text between the last match before a fact and the first after it."""

    start: int
    stop: int


def fit_chunks(chunks: Sequence[str], text: str, facts: Sequence[tuple[int, str]]) -> Iterator[Fit]:
    """`facts` are the offset in the filing's `text` and the printed form of each, in order."""
    filing, letters = letters_of(text), [letters_of(chunk) for chunk in chunks]
    # A dash has no letters, so it starts and ends between two.
    starts = filing.offsets.searchsorted([start for start, _ in facts]).tolist()
    ends = filing.offsets.searchsorted([start + len(shown) for start, shown in facts]).tolist()
    all_runs = match_in_order((own.stream for own in letters), filing.stream)
    for chunk, own, runs in zip(chunks, letters, all_runs, strict=True):
        due = list(_brackets(chunk, own, runs, starts, ends)) if runs else []
        offsets = dict(_found(chunk, due, facts))
        placed = [(index, offsets.get(index)) for index, _ in due]
        yield Fit(len(own.stream), matched(runs), _stretches(runs, filing), placed)


def _brackets(
    chunk: str, own: Letters, runs: list[Run], starts: list[int], ends: list[int]
) -> Iterator[tuple[int, _Bracket]]:
    """Each fact that lies in a run, or so near one that the chunk has room for it."""
    size = len(own.stream)
    low, high = (
        runs[0].in_filing - runs[0].in_chunk,
        runs[-1].filing_end + size - runs[-1].chunk_end,
    )
    run_starts, run_ends = [run.in_filing for run in runs], [run.filing_end for run in runs]
    for index in range(bisect_left(starts, low), bisect_right(starts, high)):
        start, end = starts[index], ends[index]
        left, right, distance = 0, size, size + 1
        if (number := bisect_left(run_starts, start) - 1) >= 0:
            run = runs[number]
            left = run.in_chunk + min(start - run.in_filing, run.length)
            distance = end - min(start, run_ends[number])
        if (number := bisect_right(run_ends, end)) < len(runs):
            run = runs[number]
            right = run.in_chunk + max(end - run.in_filing, 0)
            distance = min(distance, max(end, run.in_filing) - start)
        is_between = 0 < left <= right < size
        if distance <= right - left + SLACK * is_between:
            first = own.offsets.item(left - 1) + 1 if left else 0
            yield index, _Bracket(first, own.offsets.item(right) if right < size else len(chunk))


def _found(
    chunk: str, due: list[tuple[int, _Bracket]], facts: Sequence[tuple[int, str]]
) -> Iterator[tuple[int, int]]:
    """The facts that stand whole in their brackets. Nested facts share one printed figure."""
    figures = [list(nested) for _, nested in groupby(due, lambda one: facts[one[0]])]
    # A chunk that opens among a row's dashes holds the last of them, not the first.
    opening = Counter(
        (facts[index][1], bracket) for (index, bracket), *_ in figures if not bracket.start
    )
    cursor = 0
    for nested in figures:
        index, bracket = nested[0]
        shown, start = facts[index][1], max(bracket.start, cursor)
        if not bracket.start and opening[shown, bracket] > chunk.count(shown, 0, bracket.stop):
            opening[shown, bracket] -= 1
            continue
        if (at := _find_whole(shown, chunk[start : bracket.stop])) >= 0:
            yield from ((index, start + at) for index, _ in nested)
            cursor = start + at + 1


def _find_whole(shown: str, text: str) -> int:
    """Where a figure stands other than as a part of a longer one, or -1."""
    at = text.find(shown)
    while at >= 0 and (_AFTER_DIGITS.match(text, at) or _DIGITS.match(text, at + len(shown))):
        at = text.find(shown, at + 1)
    return at


def _stretches(runs: list[Run], filing: Letters) -> list[tuple[int, int]]:
    spans: list[list[int]] = []
    for run in runs:
        if spans and run.in_filing - spans[-1][1] < MAX_GAP:
            spans[-1][1] = run.filing_end
        else:
            spans.append([run.in_filing, run.filing_end])
    return [(filing.offsets.item(start), filing.offsets.item(end - 1) + 1) for start, end in spans]
