"""Reads the contexts and units to which tagged numbers refer.

They are regular XML that can be a third of a filing's elements, so they are read as text.
"""

import html
import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple, TypeVar

Meaning = TypeVar("Meaning")

# Each pattern opens with a literal, which is much faster to search for.
_CONTEXT = re.compile(r"""context\s(?:[^<>]*?\s)??id\s*=\s*["']([^"']*)""")
_UNIT = re.compile(r"""unit\s(?:[^<>]*?\s)??id\s*=\s*["']([^"']*)(.{0,2000}?)unit>""", re.S)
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
    parts = _CONTEXT.split(markup)
    contexts = zip(parts[1::2], map(_context, parts[2::2]), strict=True)
    units = ((name, _unit(body)) for name, body in _UNIT.findall(markup))
    return _unambiguous(contexts), _unambiguous(units)


def _unambiguous(named: Iterable[tuple[str, Meaning | None]]) -> dict[str, Meaning]:
    meanings: dict[str, Meaning | None] = {}
    for name, meaning in named:
        meanings[name] = meaning if meanings.get(name, meaning) == meaning else None
    return {name: meaning for name, meaning in meanings.items() if meaning}


def _context(markup: str) -> Context | None:
    body, is_closed, _ = markup.partition("context>")
    if not (is_closed and (period := _period(body[body.find("period>") : body.rfind("period>")]))):
        return None
    members = [f"{axis.strip()}={_member(value)}" for axis, value in _MEMBER.findall(body)]
    return Context(*period, ";".join(sorted(members)))


@lru_cache(maxsize=2**10)
def _period(markup: str) -> tuple[date | None, date] | None:
    found = _DATE.findall(markup)
    if [name.lower() for name, _ in found] not in (["instant"], ["startdate", "enddate"]):
        return None
    try:
        days = [date.fromisoformat(day[:10]) for _, day in found]
    except ValueError:
        return None
    return (days[0] if len(days) == 2 else None, days[-1]) if days[0] <= days[-1] else None


def _member(markup: str) -> str:
    """A typed member is free text in an element of its own. Its semicolons would end the pair."""
    if "<" not in markup:
        return markup.strip()
    return " ".join(html.unescape(_TAG.sub(" ", markup)).replace(";", ",").split())


def _unit(body: str) -> str:
    sides = (_MEASURE.findall(side) for side in _DENOMINATOR.split(body, maxsplit=1))
    return "/".join("*".join(measures) for measures in sides)
