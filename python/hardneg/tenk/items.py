"""Cuts a filing into its Items."""

import re
from itertools import groupby, islice, pairwise
from operator import attrgetter

from hardneg.tenk.appendices import with_appendices
from hardneg.tenk.blocks import NO_ANSWER, Block, Kind, Span
from hardneg.tenk.cross_reference import indexed_spans
from hardneg.tenk.identity import stated_form
from hardneg.tenk.item_headings import ItemHeading, numbered_headings, title_headings
from hardneg.tenk.taxonomy import (
    BUSINESS,
    DISCUSSION,
    MARKET_RISK,
    PROPERTIES,
    QUARTERLY_STATEMENTS,
    Taxonomy,
    annual_item,
)

MIN_HEADED_ITEMS = 4
"""With fewer Item headings above text, a filing's index is the better guide."""

_COMBINED = {(BUSINESS, PROPERTIES), (DISCUSSION, MARKET_RISK)}
"""Items that filers answer together, under both headings at once."""
_STATEMENT = re.compile(
    r"(?:(?:unaudited|condensed|consolidated) ){0,3}(?:balance sheets?|statements? of )\D{0,60}",
    re.I,
)
_PART = re.compile(r"part [iv]+\W*(?:(?:other|financial) information|\(?continued\)?)?", re.I)


def item_spans(blocks: list[Block], page_numbers: dict[int, int], taxonomy: Taxonomy) -> list[Span]:
    numbered = list(numbered_headings(blocks, taxonomy))
    if not numbered and not stated_form(blocks):
        return []  # an exhibit can have a heading "Risk Factors" too
    in_body = _outside_contents(numbered, blocks, taxonomy)
    headed = sum(_has_text(heading, blocks) for heading in in_body)
    is_indexed = headed < MIN_HEADED_ITEMS <= sum(heading.has_page for heading in numbered)
    if is_indexed and (spans := indexed_spans(blocks, numbered, page_numbers, taxonomy)):
        return spans
    candidates = sorted(in_body + _stand_ins(blocks, in_body, taxonomy), key=attrgetter("start"))
    chosen = _best_run(candidates, blocks, taxonomy)
    chosen += _out_of_order(in_body, chosen, blocks)
    if taxonomy.is_quarterly:
        chosen += _unheaded_statements(blocks, chosen)
    return with_appendices(_cut(blocks, chosen, numbered), taxonomy)


def _unheaded_statements(blocks: list[Block], chosen: list[ItemHeading]) -> list[ItemHeading]:
    """A 10-Q often goes from its cover straight to the first statement, with no "Item 1"."""
    if any(heading.item == QUARTERLY_STATEMENTS for heading in chosen):
        return []
    titles = (
        ItemHeading(QUARTERLY_STATEMENTS, index, index, is_numbered=False, run_in=block.text)
        for index, block in enumerate(blocks[: min((h.start for h in chosen), default=0)])
        if block.kind is Kind.PARAGRAPH and _STATEMENT.fullmatch(block.text)
    )
    return list(islice(titles, 1))


def _cut(blocks: list[Block], chosen: list[ItemHeading], numbered: list[ItemHeading]) -> list[Span]:
    """The blocks under each chosen heading, without the other lines that name an Item or Part."""
    starts = {heading.start: heading for heading in chosen}
    labels = {i for other in numbered if not other.run_in for i in range(other.start, other.end)}
    spans: list[Span] = []
    for index, block in enumerate(blocks):
        if heading := starts.get(index):
            opening = [block.as_plain(heading.run_in)] if heading.run_in else []
            if spans and _is_combined(spans[-1], heading.item):
                spans[-1].blocks.extend(opening)
            else:
                spans.append(Span(heading.item, opening))
        elif spans and index not in labels and not _PART.fullmatch(block.text):
            spans[-1].blocks.append(block)
    return spans


def _is_combined(span: Span, next_item: str) -> bool:
    return not span.blocks and (annual_item(span.item), annual_item(next_item)) in _COMBINED


def _outside_contents(
    headings: list[ItemHeading], blocks: list[Block], taxonomy: Taxonomy
) -> list[ItemHeading]:
    """Without the entries of a table of contents: rising runs with no text between them.

    An entry has a page number, or its Item has a heading further on, or had one above text. Some
    filing software lists links to all the Items at the document's end.
    """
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
    answered: set[str] = set()
    for run, following in pairwise([*runs, []]):
        entries = sum(h.has_page or h.item in answered or last[h.item] > run[-1].start for h in run)
        # A Part's title page can list as few as two Items.
        is_restarted = bool(following) and following[0].item == run[0].item != run[-1].item
        if (len(run) < 3 and not is_restarted) or entries <= len(run) / 2:
            kept += [heading for heading in run if not heading.has_page or heading.item not in last]
            answered.update(heading.item for heading in run if not heading.has_page)
    return kept


def _is_text(block: Block) -> bool:
    is_sentence = block.ends_sentence and block.words > 5
    return block.kind is not Kind.ROW and (is_sentence or bool(NO_ANSWER.match(block.text)))


def _has_text(heading: ItemHeading, blocks: list[Block]) -> bool:
    return bool(heading.run_in) or any(map(_is_text, blocks[heading.end : heading.end + 4]))


def _stand_ins(
    blocks: list[Block], numbered: list[ItemHeading], taxonomy: Taxonomy
) -> list[ItemHeading]:
    """The bare titles of Items that have no numbered heading."""
    found = {heading.item for heading in numbered}
    return [
        title
        for title in title_headings(blocks, taxonomy)
        if title.item not in found and _has_text(title, blocks)
    ]


def _best_run(
    headings: list[ItemHeading], blocks: list[Block], taxonomy: Taxonomy
) -> list[ItemHeading]:
    """The longest run in the form's order. Better headings, then later ones, break a tie."""

    def quality(heading: ItemHeading) -> int:
        is_marked = bool(blocks[heading.start].style.marks)
        return 10 * heading.is_numbered + 3 * heading.is_titled + is_marked

    runs: dict[int, tuple[int, list[ItemHeading]]] = {-1: (0, [])}
    for item, repeats in groupby(headings, attrgetter("item")):
        # A heading that is repeated with no other in between is a running header.
        heading = max(
            repeats, key=lambda repeat: (quality(repeat), blocks[repeat.start].style.size)
        )
        rank = taxonomy.order[item]
        score, run = max((runs[end] for end in runs if end < rank), key=lambda run: run[0])
        if score + quality(heading) >= runs.get(rank, runs[-1])[0]:
            runs[rank] = score + quality(heading), [*run, heading]
    return max(runs.values(), key=lambda run: run[0])[1]


def _out_of_order(
    headings: list[ItemHeading], run: list[ItemHeading], blocks: list[Block]
) -> list[ItemHeading]:
    """The Items that a filer prints out of turn, such as market risk before the discussion."""
    found = {heading.item for heading in run}
    others = [h for h in headings if h.is_titled and not h.has_page and h.item not in found]
    best = {h.item: h for h in sorted(others, key=lambda other: _has_text(other, blocks))}
    return [heading for heading in best.values() if heading.start > run[0].start]
