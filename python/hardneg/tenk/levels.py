"""Ranks the headings of an Item by how its own filer styles them."""

from bisect import bisect_left
from collections import Counter
from statistics import mode
from typing import NamedTuple

from hardneg.tenk.headings import Heading
from hardneg.tenk.styles import BOLD, ITALIC, UNDERLINE
from hardneg.tenk.wording import is_risk_category, is_sentence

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


def heading_levels(headings: dict[int, Heading], *, are_risks: bool) -> dict[int, int]:
    """The depth of each heading in the Item's outline, from 1, by the index of its block."""
    looks = {index: _look(heading, are_risks) for index, heading in sorted(headings.items())}
    ranks = _ranks(looks)
    if are_risks:
        ranks = _without_slips(ranks, headings)
    levels = {}
    open_ranks: list[int] = []
    for index, rank in ranks.items():
        open_ranks[bisect_left(open_ranks, rank) :] = [rank]
        levels[index] = len(open_ranks)
    return levels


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
    """A slip in style makes no risk factor, and no category, the parent of its equals."""
    statements = {index for index in ranks if _states_risk(headings[index].text)}
    banners = [i - 1 for i in statements if i - 1 in ranks and not headings[i - 1].is_run_in]
    banners = [i for i in banners if ranks[i] < ranks[i + 1] or i not in statements]
    risks = sorted(statements.difference(banners))
    if not risks:
        return ranks
    risk_rank = mode(ranks[index] for index in risks)
    categories = [index for index in ranks if is_risk_category(headings[index].text)]
    banner_rank = min([risk_rank - 1, *(ranks[index] for index in banners + categories)])
    marks = mode(headings[index].style.marks for index in risks)
    slips = [i for i in risks if ranks[i] < risk_rank or headings[i].style.marks & marks == marks]
    has_tiers = sum(index - 1 in ranks and ranks[index - 1] < ranks[index] for index in banners) > 1
    promoted = {} if has_tiers else dict.fromkeys(banners, banner_rank)
    return ranks | dict.fromkeys(slips, risk_rank) | promoted


def _states_risk(text: str) -> bool:
    is_long = text.count(" ") + 1 >= MIN_RISK_WORDS
    return (is_long or is_sentence(text)) and not is_risk_category(text)
