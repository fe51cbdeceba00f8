"""Cuts an Item into sections at its headings."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from hardneg.tenk.blocks import Span
from hardneg.tenk.debris import without_debris, without_table_titles
from hardneg.tenk.headings import find_headings
from hardneg.tenk.joins import join_broken
from hardneg.tenk.levels import heading_levels
from hardneg.tenk.styles import Style
from hardneg.tenk.taxonomy import RISK_FACTORS, STATEMENTS, annual_item


class Section(NamedTuple):
    item: str
    heading: str | None
    level: int | None
    body: str


def sections_of(span: Span, body_style: Style) -> Iterator[Section]:
    subject = annual_item(span.item)
    blocks = without_debris(span.blocks, body_style)
    # A statement's title is the only heading above its notes.
    blocks = join_broken(blocks if subject == STATEMENTS else without_table_titles(blocks))
    headings = find_headings(blocks, body_style, are_risks=subject == RISK_FACTORS)
    levels = heading_levels(headings, subject)
    for start, end in pairwise([*sorted({0, *headings}), len(blocks)]):
        body = "\n\n".join(block.text for block in blocks[start:end] if not block.is_data)
        if heading := headings.get(start):
            title = heading.text.removeprefix("• ").rstrip(" :–—-")
            yield Section(span.item, title, levels[start], body.removeprefix(heading.text).lstrip())
        elif body:
            yield Section(span.item, None, None, body)
