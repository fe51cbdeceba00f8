"""The figures behind the report's bar charts and histograms."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

MOST_BINS = 24


class Mix(NamedTuple):
    title: str
    counts: list[tuple[str, int]]


class Bin(NamedTuple):
    start: float
    size: int


class Histogram(NamedTuple):
    title: str
    bins: list[Bin]
    width: float
    median: float
    has_tail: bool
    """Whether the last bin also holds all that lies beyond it."""


def histogram(title: str, values: Sequence[float], least_width: float = 1) -> Histogram:
    """Bins of a round width, up to the 99th percentile, so that no outlier flattens the rest."""
    ordered = sorted(values)
    high = ordered[math.ceil(0.99 * (len(ordered) - 1))]
    widths = (least_width * step * 10**power for power in range(12) for step in (1, 2, 5))
    width: float = next(width for width in widths if (high - ordered[0]) / width < MOST_BINS)

    def place(value: float) -> int:
        return math.floor(round(value / width, 6))

    last = place(high)
    sizes = Counter(min(place(value), last) for value in ordered)
    bins = [Bin(round(index * width, 6), sizes[index]) for index in range(min(sizes), last + 1)]
    return Histogram(title, bins, width, statistics.median(ordered), place(ordered[-1]) > last)
