"""Finds the Items of a filing that has no Item headings, only an index of their pages."""

import re
from collections import defaultdict
from itertools import groupby
from operator import attrgetter

from hardneg.tenk.blocks import Block, Kind, Span
from hardneg.tenk.item_headings import ItemHeading
from hardneg.tenk.taxonomy import MARKET_RISK, Taxonomy, annual_item

MAX_PAGE = 999
MAX_ENTRY_ROWS = 20

_PAGES = re.compile(r"(?<![\w(.,-])(\d{1,3})(?: ?(?:[-–—]|to|through) ?(\d{1,3}))?(?![\w)-])")
_NUMBERS = re.compile(r"(?i)\b(?:items?|notes?|form|section|rule) ?\d+[A-C]?\b")

Pages = dict[str, list[range]]


def indexed_spans(
    blocks: list[Block], entries: list[ItemHeading], numbers: dict[int, int], taxonomy: Taxonomy
) -> list[Span]:
    """An Item opens at its title, and runs on for as long as the index gives it the page.

    The index often gives one page to several Items. `numbers` are those printed on the pages.
    """
    listed = _listed_pages(blocks, entries)
    pages = _numbered_pages(blocks, numbers)
    titles = {number: _titles(page, listed, number, taxonomy) for number, page in pages.items()}
    if all(len(run) == 1 for runs in listed.values() for run in runs):
        titled = {item for found in titles.values() for item in found.values()}
        listed = _up_to_next_start(listed, titled)
    spans: list[Span] = []
    item = None
    for number, page in pages.items():
        lengths = {name: len(run) for name, runs in listed.items() for run in runs if number in run}
        if item not in lengths:
            untitled = [name for name in lengths if name not in titles[number].values()]
            item = max(untitled, key=lengths.__getitem__, default=item if lengths else None)
        for index, block in enumerate(page):
            item = titles[number].get(index, item)
            if item and (not spans or spans[-1].item != item):
                spans.append(Span(item, []))
            text = block.after_lead() if index in titles[number] else block
            if item and text.text:
                spans[-1].blocks.append(text)
    return spans


def _listed_pages(blocks: list[Block], entries: list[ItemHeading]) -> Pages:
    listed: Pages = defaultdict(list)
    starts = {entry.start for entry in entries}
    for entry in entries:
        for index in range(entry.start, min(entry.start + MAX_ENTRY_ROWS, len(blocks))):
            row = blocks[index]
            # An entry can go on in rows of its own: "Results of operations, pages 21-42".
            is_other = index in starts or row.text.lower().startswith(("part ", "signature"))
            if index > entry.start and (is_other or row.kind is not Kind.ROW):
                break
            for first, last in _PAGES.findall(_NUMBERS.sub("", row.text)):
                listed[entry.item].append(range(int(first), int(last or first) + 1))
    return listed


def _numbered_pages(blocks: list[Block], numbers: dict[int, int]) -> dict[int, list[Block]]:
    """The blocks of each printed page. One without a number belongs with the page before it."""
    pages: dict[int, list[Block]] = defaultdict(list)
    number = 0
    for page, members in groupby(blocks, attrgetter("page")):
        number = max(numbers.get(page, 0), number) if numbers.get(page, 0) < number + 20 else number
        pages[number] += members
    return pages


def _titles(page: list[Block], listed: Pages, number: int, taxonomy: Taxonomy) -> dict[int, str]:
    """The Items whose titles stand on a page, by block. An index can be out by one page."""
    due = {
        item for item, runs in listed.items() if any(abs(run.start - number) <= 1 for run in runs)
    }
    found: dict[str, int] = {}
    for index, block in enumerate(page):
        is_marked = block.kind is Kind.PARAGRAPH and (block.style.marks or block.style.color)
        if is_marked and block.lead < 200:
            item = taxonomy.item_titled(block.text[: block.lead].rstrip(".: "), exactly=True)
            if item in due:
                found.setdefault(item, index)
    return {index: item for item, index in found.items()}


def _up_to_next_start(listed: Pages, titled: set[str]) -> Pages:
    """For an index of first pages. Market risk without a title is a part of the discussion."""
    kept = {
        item: runs
        for item, runs in listed.items()
        if annual_item(item) != MARKET_RISK or item in titled
    }
    starts = {run.start for runs in kept.values() for run in runs}
    return {
        item: [
            range(run.start, min((page for page in starts if page > run.start), default=MAX_PAGE))
            for run in runs
        ]
        for item, runs in kept.items()
    }
