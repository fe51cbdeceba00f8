"""Cuts a filing into its Items."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from hardneg.tenk.blocks import Block, Kind
from hardneg.tenk.item_headings import ItemHeading, numbered_headings, title_headings
from hardneg.tenk.taxonomy import Taxonomy

STUB_WORDS = 250
"""An Item this short only points to where its text is."""

_SIGNATURES = re.compile(r"signatures?\W*", re.I)
_ANSWER = re.compile(r"none|not applicable|n/a", re.I)
_STATEMENTS = re.compile(
    r"reports? of independent (?:registered|auditor|certified|public)|independent auditor"
    r"|(?:index to )?(?:the )?(?:audited )?(?:consolidated )?financial statements\W*$"
    r"|(?:consolidated )?balance sheets?\W*$",
    re.I,
)


class Span(NamedTuple):
    item: str
    blocks: list[Block]


def item_spans(blocks: list[Block], taxonomy: Taxonomy) -> list[Span]:
    numbered = list(numbered_headings(blocks, taxonomy))
    in_body = _outside_contents(numbered, blocks, taxonomy)
    titles = list(title_headings(blocks, taxonomy))
    candidates = sorted(in_body + _stand_ins(titles, in_body, blocks), key=attrgetter("start"))
    chosen = _best_run(candidates, blocks, taxonomy)
    starts = {heading.start: heading for heading in chosen}
    repeats = {i for h in numbered if not h.run_in for i in range(h.start, h.end)}
    spans: list[Span] = []
    for index, block in enumerate(blocks):
        if heading := starts.get(index):
            spans.append(Span(heading.item, []))
            if heading.run_in:
                style = block.style._replace(marks=0)
                spans[-1].blocks.append(replace(block, text=heading.run_in, style=style))
        elif spans and index not in repeats:
            spans[-1].blocks.append(block)
    return _with_appendices(spans, taxonomy)


def _outside_contents(
    headings: list[ItemHeading], blocks: list[Block], taxonomy: Taxonomy
) -> list[ItemHeading]:
    """Without the entries of a table of contents: rising runs with no text between them."""
    runs = [headings[:1]]
    for previous, heading in pairwise(headings):
        between = blocks[previous.end : heading.start]
        is_rising = taxonomy.order[heading.item] >= taxonomy.order[previous.item]
        if is_rising and not previous.run_in and not any(map(_is_text, between)):
            runs[-1].append(heading)
        else:
            runs.append([heading])
    last = {heading.item: heading.start for heading in headings if not heading.has_page}
    kept = []
    for run in runs:
        entries = sum(h.has_page or last[h.item] > run[-1].start for h in run)
        if len(run) < 3 or entries <= len(run) / 2:
            kept += [heading for heading in run if not heading.has_page or heading.item not in last]
    return kept


def _is_text(block: Block) -> bool:
    is_sentence = block.ends_sentence and block.words > 5
    return block.kind is not Kind.ROW and (is_sentence or bool(_ANSWER.match(block.text)))


def _stand_ins(
    titles: list[ItemHeading], numbered: list[ItemHeading], blocks: list[Block]
) -> list[ItemHeading]:
    """The bare titles of Items that have no numbered heading."""
    found = {heading.item for heading in numbered}
    return [
        title
        for title in titles
        if title.item not in found
        and (blocks[title.start].style.marks or blocks[title.start].text.isupper())
        and any(map(_is_text, blocks[title.end : title.end + 4]))
    ]


def _best_run(
    headings: list[ItemHeading], blocks: list[Block], taxonomy: Taxonomy
) -> list[ItemHeading]:
    """The longest run in the form's order. Better headings, then later ones, break a tie."""
    looks = Counter(blocks[heading.start].style for heading in headings)

    def quality(heading: ItemHeading) -> int:
        is_usual = looks[blocks[heading.start].style] * 3 >= len(headings)
        return 10 * heading.is_numbered + 3 * heading.is_titled + is_usual

    runs: dict[int, tuple[int, list[ItemHeading]]] = {-1: (0, [])}
    for item, repeats in groupby(headings, attrgetter("item")):
        # A heading that is repeated with no other in between is a running header.
        heading = max(repeats, key=quality)
        rank = taxonomy.order[item]
        score, run = max((runs[end] for end in runs if end < rank), key=lambda run: run[0])
        if score + quality(heading) >= runs.get(rank, runs[-1])[0]:
            runs[rank] = score + quality(heading), [*run, heading]
    return max(runs.values(), key=lambda run: run[0])[1]


def _with_appendices(spans: list[Span], taxonomy: Taxonomy) -> list[Span]:
    """Ends the last Items at the signatures, and gives a stub the text printed after them."""
    stubs = {span.item for span in spans if sum(b.words for b in span.blocks) < STUB_WORDS}
    result = []
    for span in spans:
        if taxonomy.order[span.item] < taxonomy.order["14"]:
            result.append(span)
            continue
        item: str | None = span.item
        result.append(Span(span.item, []))
        for block in span.blocks:
            if block.kind is Kind.PARAGRAPH and _SIGNATURES.fullmatch(block.text):
                item = None
            elif (opened := _appendix(block, taxonomy)) in stubs - {item}:
                item = opened
                result.append(Span(opened, []))
            if item:
                result[-1].blocks.append(block)
    return result


def _appendix(block: Block, taxonomy: Taxonomy) -> str:
    """The Item whose text this line opens, if it is one that filers print at the back."""
    if block.kind is not Kind.PARAGRAPH or len(block.text) > 120:
        return ""
    if not block.style.marks and not block.text.isupper():
        return ""
    if taxonomy.opens_with_title("7", block.text):
        return "7"
    return "8" if _STATEMENTS.match(block.text) else ""
