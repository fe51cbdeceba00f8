"""Reads the contexts and units to which tagged numbers refer.

They are regular XML that can be a third of a filing's elements, so they are read as text.
"""

import html
import re
from datetime import date
from typing import NamedTuple

_RESOURCE = re.compile(r"""<(?:\w+:)?(context|unit)\s(?:[^<>]*?\s)??id\s*=\s*["']([^"']*)""")
_DATE = re.compile(r"(start[dD]ate|end[dD]ate|instant)>\s*([^<\s]+)\s*</")
_MEMBER = re.compile(
    r"""dimension\s*=\s*["']([^"']*)[^<>]*>"""
    r"([^<]*(?:<(?!/(?:\w+:)?(?:explicit|typed)[mM]ember)[^<]*)*)"
)
_MEASURE = re.compile(r"measure(?:\s[^<>]*)?>\s*(?:[\w-]+:)?([^<\s]+)\s*</")
_DENOMINATOR = re.compile(r"unit[dD]enominator")
_TAG = re.compile(r"<[^<>]*>")


class Context(NamedTuple):
    period_start: date | None
    """None for an instant."""
    period_end: date
    dimensions: str


def read_resources(markup: str) -> tuple[dict[str, Context], dict[str, str]]:
    """The contexts and the units, by id. One that is damaged or ambiguous is left out."""
    contexts: dict[str, Context | None] = {}
    units: dict[str, str | None] = {}
    parts = _RESOURCE.split(markup)
    for kind, name, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        if kind == "context":
            context = _context(body)
            contexts[name] = context if contexts.get(name, context) == context else None
        else:
            unit = _unit(body)
            units[name] = unit if units.get(name, unit) == unit else None
    return (
        {name: context for name, context in contexts.items() if context},
        {name: unit for name, unit in units.items() if unit},
    )


def _context(body: str) -> Context | None:
    found = _DATE.findall(body, max(body.find("period>"), 0))
    if [name.lower() for name, _ in found] not in (["instant"], ["startdate", "enddate"]):
        return None
    try:
        days = [date.fromisoformat(day[:10]) for _, day in found]
    except ValueError:
        return None
    members = sorted(f"{axis.strip()}={_member(value)}" for axis, value in _MEMBER.findall(body))
    if days[0] > days[-1] or "context>" not in body:
        return None
    return Context(days[0] if len(days) == 2 else None, days[-1], ";".join(members))


def _member(markup: str) -> str:
    """A typed member is free text in an element of its own. Its semicolons would end the pair."""
    if "<" not in markup:
        return markup.strip()
    return " ".join(html.unescape(_TAG.sub(" ", markup)).replace(";", ",").split())


def _unit(body: str) -> str:
    sides = (_MEASURE.findall(side) for side in _DENOMINATOR.split(body, maxsplit=1))
    return "/".join("*".join(measures) for measures in sides)
