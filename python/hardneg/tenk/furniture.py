"""Removes what is printed on pages but is not part of the text: numbers, headers and footers."""

import re
from collections import Counter, defaultdict
from itertools import groupby, takewhile
from operator import attrgetter

from hardneg.tenk.blocks import ITEM_LABEL, NO_ANSWER, Block, Kind

EDGE_BLOCKS = 6
"""How far a header or footer can reach into a page."""
MIN_REPEATS = 3
MAX_CHARS = 200

_PAGE_NUMBER = re.compile(
    r"[-–—|\[( ]*(?:page )?(?:\d{1,3}|[a-z]{1,3} ?[-–‑] ?\d{1,3}|[ivx]{1,5})"
    r"(?: of \d+)?[-–—|\]). ]*(?:p ?a ?g ?e)?",
    re.I,
)
_NAVIGATION = re.compile(
    r"\W*(?:(?:(?:back|return|go) to |link to )?(?:the )?(?:(?:financial )?table of contents?|top)"
    r"|index(?: to (?:consolidated )?financial statements)?|contents|toc)\W*\d*|[\W_]+"
    r"|\d{1,3} .{0,40}\d{4} form 10-k",
    re.I,
)
_NUMBER_AT_AN_END = re.compile(r"^(\d{1,3})\b|(?<![\d,.-])(\d{1,3})\W*$")
# MD&A repeats such a heading for each segment, and a segment often opens a page.
_COMPARISON = re.compile(r"\b(?:compared (?:to|with)|versus|vs\.?) ", re.I)
# The step in printed numbers, and in pages: a rule above a footer also counts as a page break.
_NEIGHBOURS = [
    (side * step, side * away) for side in (1, -1) for step in (1, 2) for away in range(step, 5)
]
_DISCUSSION = re.compile(r"management\W{0,2}s discussion", re.I)
_VARYING = re.compile(r"(?<!\d)\d{1,3}(?!\d)|\W")


def without_furniture(blocks: list[Block]) -> tuple[list[Block], dict[int, int]]:
    """The text's own blocks, and the number printed on each page that has one."""
    pages = [list(page) for _, page in groupby(blocks, attrgetter("page"))]
    furniture = [block for block in blocks if len(block.text) < 50 and _is_marginal(block.text)]
    inner = Counter(b.text for page in pages for b in page[EDGE_BLOCKS:-EDGE_BLOCKS] if _is_line(b))
    furniture += _running_lines([page[:EDGE_BLOCKS] for page in pages], inner)
    furniture += _running_lines([page[: -EDGE_BLOCKS - 1 : -1] for page in pages], inner)
    removed = set(map(id, furniture)) - _sole_title(blocks, furniture)
    return [block for block in blocks if id(block) not in removed], _page_numbers(pages, removed)


def _sole_title(blocks: list[Block], furniture: list[Block]) -> set[int]:
    """Some filers name MD&A only in its running header, whose first line then opens it."""
    first = next((block for block in furniture if _DISCUSSION.match(block.text)), None)
    if first is None:
        return set()
    running = {block.text for block in furniture}
    others = (b.text for b in blocks if _is_line(b) and b.text not in running)
    is_named = any(_DISCUSSION.search(text, 0, 40) and not text[-1].isdigit() for text in others)
    return set() if is_named else {id(first)}


def _is_marginal(text: str) -> bool:
    return bool(_PAGE_NUMBER.fullmatch(text) or _NAVIGATION.fullmatch(text))


def _running_lines(edges: list[list[Block]], inner: Counter[str]) -> list[Block]:
    """The lines that repeat from page to page. Each edge lists its blocks from the outside in.

    `inner` counts the lines within pages, where a recurring heading ("2024 vs. 2023") also stands.
    """
    keyed = [[(_key(block), block) for block in takewhile(_is_line, edge)] for edge in edges]
    pages: dict[str, set[int]] = defaultdict(set)
    for number, edge in enumerate(keyed):
        for key, _ in edge:
            pages[key].add(number)
    running = []
    for number, edge in enumerate(keyed):
        for key, block in edge:
            # Facing pages can have different headers.
            before = pages[key] & {number - 2, number - 1}
            after = pages[key] & {number + 1, number + 2}
            if len(pages[key]) >= MIN_REPEATS + 2 * inner[block.text] and (before or after):
                # An Item's own heading can open a run of headers that repeat it.
                is_heading = not before and ITEM_LABEL.match(block.text)
                if not (is_heading or _COMPARISON.search(block.text)):
                    running.append(block)
            elif not _is_marginal(block.text) and not ITEM_LABEL.match(block.text):
                break
    return running


def _is_line(block: Block) -> bool:
    is_short = block.kind in (Kind.PARAGRAPH, Kind.ROW) and len(block.text) <= MAX_CHARS
    return is_short and not NO_ANSWER.match(block.text)


def _key(block: Block) -> str:
    """Without the page number. An Item's heading differs from its running header only in looks."""
    text = block.text.lower()
    return f"{block.text}{block.style}" if ITEM_LABEL.match(text) else _VARYING.sub("", text)


def _page_numbers(pages: list[list[Block]], removed: set[int]) -> dict[int, int]:
    """A table's last row can end in a number too, but the pages near it do not count on from it."""
    found: dict[int, list[int]] = defaultdict(list)
    for page in pages:
        for block in (*page[:2], *page[-2:]):
            is_row = block.kind is Kind.ROW and not ITEM_LABEL.match(block.text)
            is_footer = id(block) in removed or is_row
            if is_footer and (number := _NUMBER_AT_AN_END.search(block.text)):
                found[block.page].append(int(number[1] or number[2]))
    return {
        page: number
        for page, numbers in found.items()
        for number in numbers
        if any(number + step in found.get(page + away, ()) for step, away in _NEIGHBOURS)
    }
