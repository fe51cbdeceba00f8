"""Cuts an Item into sections at its headings."""

from collections.abc import Iterator
from typing import NamedTuple

from hardneg.tenk.blocks import Span
from hardneg.tenk.debris import is_debris
from hardneg.tenk.headings import find_headings
from hardneg.tenk.joins import join_broken
from hardneg.tenk.levels import heading_levels
from hardneg.tenk.styles import Style
from hardneg.tenk.taxonomy import RISK_FACTORS


class Section(NamedTuple):
    item: str
    heading: str | None
    level: int | None
    body: str


def sections_of(span: Span, body_style: Style) -> Iterator[Section]:
    are_risks = span.item == RISK_FACTORS
    blocks = [block for block in join_broken(span.blocks) if not is_debris(block)]
    headings = find_headings(blocks, body_style, are_risks=are_risks)
    levels = heading_levels(headings, are_risks=are_risks)
    starts = sorted({0, *headings})
    for start, end in zip(starts, [*starts[1:], len(blocks)], strict=True):
        paragraphs = [block.text for block in blocks[start:end]]
        if heading := headings.get(start):
            paragraphs[0] = paragraphs[0].removeprefix(heading.text).lstrip()
            title = heading.text.removeprefix("• ").rstrip(" :–—-")
            yield Section(span.item, title, levels[start], "\n\n".join(filter(None, paragraphs)))
        elif paragraphs:
            yield Section(span.item, None, None, "\n\n".join(paragraphs))
