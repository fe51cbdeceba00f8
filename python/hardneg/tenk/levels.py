"""Ranks the headings of an Item by how its own filer styles them."""

import re
from collections import Counter
from typing import NamedTuple

from hardneg.tenk.headings import Heading
from hardneg.tenk.styles import BOLD, ITALIC, UNDERLINE

_CATEGORY = re.compile(
    r"(?:\S{1,4} )?(?:(?:\w+ ){0,2}(?:risks?|factors) (?:factors? )?"
    r"(?:relat|associat|specific|regard|concern|pertain|affect|applicab|inherent|particular)"
    r"|(?:[\w,&/’'-]+ ){1,9}risk(?:s| factors?)\W*$|(?:risk factors? )?summary\b)",
    re.I,
)
_VERB = re.compile(r"\b(?:may|could|can|will|would|are|is|have|has|face|we)\b", re.I)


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
    """The level of each heading, from 1, by the index of its block."""
    looks = {index: _look(heading, are_risks) for index, heading in headings.items()}
    # A heading that stands directly on another is its parent, whatever their looks suggest.
    parents = Counter(
        (look, looks[index + 1])
        for index, look in looks.items()
        if index + 1 in looks and look.is_alone
    )
    ranked = _ranked(sorted(set(looks.values()), reverse=True), parents)
    return {index: ranked[look] for index, look in looks.items()}


def _look(heading: Heading, are_risks: bool) -> Look:
    text, style = heading.text, heading.style
    return Look(
        is_category=are_risks and bool(_CATEGORY.match(text)) and not _VERB.search(text),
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


def _ranked(by_prominence: list[Look], parents: Counter[tuple[Look, Look]]) -> dict[Look, int]:
    """Each look's level: the order of prominence, with every parent moved above its children."""
    above: dict[Look, list[Look]] = {look: [] for look in by_prominence}
    for (parent, child), count in parents.items():
        is_usual = count > parents[child, parent] + (parent < child)
        if is_usual and parent.is_category >= child.is_category:
            above[child].append(parent)
    levels: dict[Look, int] = {}
    for look in by_prominence:
        for ranked in (*sorted(above[look], reverse=True), look):
            levels.setdefault(ranked, len(levels) + 1)
    return levels
