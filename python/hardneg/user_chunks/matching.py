"""Finds where each chunk stands in its filing, by letters and digits alone.

Pipelines differ in spaces, bars and Markdown, so those are ignored. They also add page numbers,
links and repeated heads, so a chunk matches as several runs with gaps between them.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SEED, GAP_SEED = 12, 5
"""The letters that must agree to start a run, and to start one in the gap between two."""
PLACES_PER_SEED, LOOK_BACK = 3, 24
MAX_RUN = 2000
"""A longer match is found as several runs, which keeps the work in step with a chunk's length."""
SKIP_COST = 0.02
"""In matched letters, for each letter of the filing that a chain of runs passes over."""
MIN_LETTERS = 8
"""Fewer match anywhere, so such a chunk counts only where the one before it ended."""
LOOK_AHEAD = 3000
"""How many letters of the filing a pipeline can skip before a chunk is looked for everywhere."""
GOOD_SHARE = 0.8
"""Of a chunk's letters. With more matched near the last chunk, no other place is tried."""
PROBES, PROBE_LETTERS = 4, 20
"""Samples of a chunk by which it is looked for everywhere."""

_FOLDED = np.array([ord(chr(c).lower()) * chr(c).isalnum() for c in range(128)], np.uint8)


class Letters(NamedTuple):
    stream: bytes
    """A text's ASCII letters and digits, in lower case."""
    offsets: NDArray[np.intp]
    """Where each stands in the text."""


class Run(NamedTuple):
    """Letters that a chunk and the filing share."""

    in_chunk: int
    in_filing: int
    length: int

    @property
    def chunk_end(self) -> int:
        return self.in_chunk + self.length

    @property
    def filing_end(self) -> int:
        return self.in_filing + self.length


def letters_of(text: str) -> Letters:
    folded = _FOLDED.take(np.frombuffer(text.encode("utf-32-le"), np.uint32), mode="clip")
    offsets = np.flatnonzero(folded)
    return Letters(folded[offsets].tobytes(), offsets)


def matched(runs: list[Run]) -> int:
    return sum(run.length for run in runs)


def match_in_order(chunks: Iterable[bytes], filing: bytes) -> Iterator[list[Run]]:
    """The runs of each chunk. Where a filing repeats itself, reading order picks the copy."""
    cursor, last, last_start = 0, b"", 0
    for chunk in chunks:
        start = max(cursor - _overlap(last, chunk), 0)
        runs = _near(chunk, filing, start, min(last_start, start))
        if matched(runs) < GOOD_SHARE * len(chunk):
            elsewhere = (
                _near(chunk, filing, other, other) for other in _starts(chunk, filing, start)
            )
            runs = max([runs, *elsewhere], key=matched)
        if 2 * matched(runs) > len(chunk):
            cursor, last, last_start = runs[-1].filing_end, chunk, runs[0].in_filing
        yield runs


def _overlap(last: bytes, chunk: bytes) -> int:
    """How many letters at a chunk's start repeat the end of the one before."""
    at = last.find(chunk[:MIN_LETTERS])
    while at >= 0 and not chunk.startswith(last[at:]):
        at = last.find(chunk[:MIN_LETTERS], at + 1)
    if at >= 0:
        return len(last) - at
    return next((size for size in range(MIN_LETTERS, 0, -1) if last.endswith(chunk[:size])), 0)


def _near(chunk: bytes, filing: bytes, start: int, earliest: int) -> list[Run]:
    """`start` is where it is due. A heading in front of it can hide an overlap to `earliest`."""
    if filing.startswith(chunk, start):
        return [Run(0, start, len(chunk))] if chunk else []
    if len(chunk) < MIN_LETTERS:
        return []
    window = range(earliest, min(start + 2 * len(chunk) + LOOK_AHEAD, len(filing)))
    if (at := filing.find(chunk, start, window.stop)) >= 0:
        return [Run(0, at, len(chunk))]
    runs = _best_chain(_candidates(chunk, filing, range(len(chunk)), window, SEED), start)
    return list(_with_gaps_filled(chunk, filing, runs)) if runs else []


def _starts(chunk: bytes, filing: bytes, cursor: int) -> Iterator[int]:
    """Other places at which the chunk could start, those after the cursor first."""
    if len(chunk) < PROBE_LETTERS:
        return
    tried = [cursor]
    for probe in range(PROBES):
        offset = (len(chunk) - PROBE_LETTERS) * (2 * probe + 1) // (2 * PROBES)
        text = chunk[offset : offset + PROBE_LETTERS]
        for low, high in ((cursor, len(filing)), (0, cursor)):
            for at in _places(text, filing, range(low, high), low):
                if not any(0 <= at - offset - other < LOOK_AHEAD / 2 for other in tried):
                    tried.append(max(at - offset - PROBE_LETTERS, 0))
                    yield tried[-1]


def _candidates(chunk: bytes, filing: bytes, part: range, window: range, seed: int) -> list[Run]:
    """Runs between a part of the chunk and a window of the filing. They can contradict each other.

    The column heads at the top of a chunk also match those of the next table, for example.
    """
    runs: list[Run] = []
    at, done, reached = part.start, part.start, window.start
    while at + seed <= part.stop:
        found = filing.find(chunk[at : at + seed], window.start, window.stop)
        if found < 0:
            at += seed // 3 + (at - done) // 16  # faster, the longer nothing has matched
            continue
        # A seed's first letters can be a page number's that one copy of the text shares by chance.
        further = chunk[at : min(at + seed + seed // 3, part.stop)]
        at += len(further) - seed if filing.startswith(further, found, window.stop) else 0
        places = list(_places(chunk[at : at + seed], filing, window, reached))
        for found in places:
            most = min(at - part.start, found - window.start, at - done + seed)
            back = _shared(chunk[at - most : at][::-1], filing[found - most : found][::-1])
            most = min(part.stop - at, window.stop - found, MAX_RUN)
            ahead = _shared(chunk[at : at + most], filing[found : found + most])
            runs.append(Run(at - back, found - back, back + ahead))
        longest = max(runs[-len(places) :], key=attrgetter("length"))
        at = done = longest.chunk_end
        reached = longest.filing_end
    return runs


def _places(text: bytes, filing: bytes, window: range, reached: int) -> Iterator[int]:
    """The first few in the window, and the next after what has been `reached`."""
    found = window.start - 1
    for turn in range(PLACES_PER_SEED + 1):
        after = found + 1 if turn < PLACES_PER_SEED else max(found + 1, reached)
        if (found := filing.find(text, after, window.stop)) < 0:
            return
        yield found


def _best_chain(runs: list[Run], start: int) -> list[Run]:
    """The runs that match most while going forward in both texts, trimmed where they overlap."""
    links: list[tuple[float, int, Run]] = []  # a chain's score, the link before, and its last run
    for run in runs:
        best = run.length - SKIP_COST * abs(run.in_filing - start), -1, run
        for number in range(max(len(links) - LOOK_BACK, 0), len(links)):
            score, _, (in_chunk, in_filing, length) = links[number]
            skipped = run.in_filing - in_filing - length
            trim = max(in_chunk + length - run.in_chunk, -skipped, 0)
            score += run.length - trim - SKIP_COST * (skipped + trim)
            if trim < run.length and score > best[0]:
                rest = Run(run.in_chunk + trim, run.in_filing + trim, run.length - trim)
                best = score, number, rest
        links.append(best)
    chain = []
    number = max(range(len(links)), key=lambda index: links[index][0], default=-1)
    while number >= 0:
        _, number, run = links[number]
        chain.append(run)
    return chain[::-1]


def _with_gaps_filled(chunk: bytes, filing: bytes, runs: list[Run]) -> Iterator[Run]:
    first = Run(0, max(runs[0].in_filing - runs[0].in_chunk, 0), 0)
    last = Run(
        len(chunk), min(runs[-1].filing_end + len(chunk) - runs[-1].chunk_end, len(filing)), 0
    )
    for before, after in pairwise([first, *runs, last]):
        part = range(before.chunk_end, after.in_chunk)
        window = range(before.filing_end, after.in_filing)
        # In a much wider window, so short a seed would match by chance.
        if GAP_SEED <= len(window) <= 2 * len(part):
            yield from _best_chain(_candidates(chunk, filing, part, window, GAP_SEED), window.start)
        if after.length:
            yield after


def _shared(one: bytes, other: bytes) -> int:
    """The length of the start that two strings of one length share."""
    difference = int.from_bytes(one) ^ int.from_bytes(other)
    return len(one) - (difference.bit_length() + 7) // 8
