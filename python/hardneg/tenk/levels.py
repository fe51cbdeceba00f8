"""Ranks the headings of an Item by how its own filer styles them."""

from bisect import bisect_left
from collections import Counter
from itertools import pairwise, takewhile
from statistics import mode
from typing import NamedTuple

from hardneg.tenk.headings import Heading
from hardneg.tenk.styles import BOLD, ITALIC, UNDERLINE
from hardneg.tenk.taxonomy import DISCUSSION, RISK_FACTORS
from hardneg.tenk.wording import (
    is_disclaimer,
    is_risk_category,
    is_risk_summary,
    is_sentence,
    opens_chapter,
)

MIN_RISK_WORDS = 8
"""A heading this long states a risk, even if it is no sentence."""


class Look(NamedTuple):
    """What sets a heading's rank, with the weightiest first."""

    is_category: bool
    is_alone: bool
    size: float
    is_capitals: bool
    is_centered: bool
    is_bold: bool
    is_styled: bool
    is_upright: bool
    is_underlined: bool
    color: str


def heading_levels(headings: dict[int, Heading], item: str) -> dict[int, int]:
    """The depth of each heading in the Item's outline, from 1, by the index of its block."""
    are_risks = item == RISK_FACTORS
    looks = {index: _look(heading, are_risks) for index, heading in sorted(headings.items())}
    ranks = _ranks(looks)
    if are_risks:
        ranks = _with_summary(_without_slips(ranks, headings), headings)
    chapters = _chapters(headings) if item == DISCUSSION else set()
    levels = {}
    open_ranks: list[int] = []
    for index, rank in ranks.items():
        open_ranks[0 if index in chapters else bisect_left(open_ranks, rank) :] = [rank]
        levels[index] = len(open_ranks)
        # A legal notice is often set in capitals, but what follows is no part of it.
        if index + 1 not in headings and is_disclaimer(headings[index].text):
            open_ranks.pop()
    return levels


def _chapters(headings: dict[int, Heading]) -> set[int]:
    """MD&A's main parts are no sub-points of one another. Those of a segment are repeated."""
    found = {
        index: heading.text.lower()
        for index, heading in headings.items()
        if not heading.is_run_in and opens_chapter(heading.text)
    }
    counts = Counter(found.values())
    return {index for index, text in found.items() if counts[text] == 1}


def _look(heading: Heading, are_risks: bool) -> Look:
    text, style = heading.text, heading.style
    return Look(
        is_category=are_risks and is_risk_category(text),
        is_alone=not heading.is_run_in,
        size=style.size,
        # An acronym is no sign of rank.
        is_capitals=style.is_capitals or (text.isupper() and len(text) > 6),
        is_centered=style.is_centered,
        is_bold=bool(style.marks & BOLD),
        is_styled=bool(style.marks),
        is_upright=not style.marks & ITALIC,
        is_underlined=bool(style.marks & UNDERLINE),
        color=style.color,
    )


def _ranks(looks: dict[int, Look]) -> dict[int, int]:
    """By prominence, except that a look which stands directly on another goes above it."""
    stacked = Counter(
        (look, looks[index + 1])
        for index, look in looks.items()
        if index + 1 in looks and look.is_alone
    )
    parents: dict[Look, list[Look]] = {look: [] for look in looks.values()}
    for (parent, child), count in stacked.items():
        # To overrule prominence takes more than one case.
        if count > stacked[child, parent] + 1 and parent.is_category >= child.is_category:
            parents[child].append(parent)
    order: dict[Look, int] = {}
    for look in sorted(parents, reverse=True):
        for placed in (*sorted(parents[look], reverse=True), look):
            order.setdefault(placed, len(order))
    return {index: order[look] for index, look in looks.items()}


def _without_slips(ranks: dict[int, int], headings: dict[int, Heading]) -> dict[int, int]:
    """A slip in style makes no risk factor, and no banner above one, the parent of its equals."""
    statements = {index for index in ranks if _states_risk(headings[index].text)}
    banners = [
        index
        for index in ranks
        if index + 1 in statements
        and not headings[index].is_run_in
        and (index not in statements or ranks[index] < ranks[index + 1])
    ]
    if not (risks := sorted(statements.difference(banners))):
        return ranks
    usual = mode(ranks[index] for index in risks)
    marks = mode(headings[index].style.marks for index in risks)
    slips = [i for i in risks if ranks[i] < usual or headings[i].style.marks & marks == marks]
    ranks = ranks | dict.fromkeys(slips, usual)
    sub_points = _sub_points(statements, headings)
    ranks |= {index: max(ranks[index], usual + 1) for index in sub_points}
    if sum(ranks.get(index - 1, ranks[index]) < ranks[index] for index in banners) > 1:
        return ranks  # the filer has categories within categories
    categories = [index for index in ranks if is_risk_category(headings[index].text)]
    top = min([usual - 1, *(ranks[index] for index in banners + categories)])
    # A category can have a paragraph of its own before its first risk factor.
    introduced = [a for a, b in pairwise(ranks) if a in categories and b in statements]
    return ranks | dict.fromkeys(banners + introduced, top)


def _sub_points(statements: set[int], headings: dict[int, Heading]) -> list[int]:
    """The short headings that stand directly under a risk factor's, and those in their style."""
    short = [i for i in headings if i not in statements and not is_risk_category(headings[i].text)]
    styles = {
        headings[index].style
        for index in short
        if index - 1 in statements and index + 1 not in headings
    }
    return [i for i in short if headings[i].style in styles and i + 1 not in statements]


def _with_summary(ranks: dict[int, int], headings: dict[int, Heading]) -> dict[int, int]:
    """A summary's categories are its own. They stand above bullets, not above risk factors."""
    order = list(ranks)
    for place, summary in enumerate(order):
        if is_risk_summary(headings[summary].text):
            rest = pairwise(order[place + 1 :])
            parts = takewhile(
                lambda pair: all(is_risk_category(headings[i].text) for i in pair), rest
            )
            return ranks | {index: ranks[summary] + 1 for index, _ in parts}
    return ranks


def _states_risk(text: str) -> bool:
    is_long = text.count(" ") + 1 >= MIN_RISK_WORDS
    return (is_long or is_sentence(text)) and not is_risk_category(text)
