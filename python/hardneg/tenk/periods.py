"""Reads which fiscal year and quarter a filing without tags reports on."""

import re
from collections import Counter

from hardneg.tenk.blocks import Block

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
LAST_SHIFTED_MONTH = 2
"""A fiscal year that ends by this month may be named for the year in which it began."""
MIN_MENTIONS = 8
"""Of years as "fiscal 2002". A filer with fewer calls its years plain "2002"."""

_ENDED = r"end(?:ed|ing)\W*(?:on )?"
_DATE = rf"(\d\d? )?({'|'.join(MONTHS)})[a-z]*\W*(?:(\d\d?)(?:st|nd|rd|th)?\W+)?(\d{{4}})"
_PERIOD_ENDED = re.compile(rf"(?:year|period|quarter|weeks|months) {_ENDED}{_DATE}", re.I)
_YEAR_TO_DATE = re.compile(
    r"\b(?:(nine|9|three quarters|thirty.(?:six|nine)|forty|3[69]|40)"
    r"|six|6|two quarters|twenty.(?:four|six|eight)|2[468])"
    rf"(?:[ -](?:fiscal )?(?:month|week)s?)?(?: periods?)? {_ENDED}{_DATE}",
    re.I,
)
# "2002" and "fiscal 2002" name a fiscal year, and "February 1, 2003" does not.
_NAMED_YEAR = re.compile(r"(?<!\d, )\b(?:19|20)\d\d\b")
_FISCAL_YEAR = re.compile(r"[Ff]iscal (?:[Yy]ear )?((?:19|20)\d\d)\b")
_FIRST_PART = re.compile(r"first (quarter|half|six months|nine months)")
_QUARTERS = {"quarter": 1, "half": 2, "six months": 2, "nine months": 3}


def period_end(cover: str) -> str | None:
    """As YYYYMMDD."""
    date = _PERIOD_ENDED.search(cover)
    return _digits(date) if date else None


def fiscal_quarter(blocks: list[Block], end: str) -> int:
    """Of a 10-Q, which also reports the year to date: six months or nine, after the first."""
    spans = Counter(
        3 if span[1] else 2
        for block in blocks
        if "nded" in block.text or "NDED" in block.text
        for span in _YEAR_TO_DATE.finditer(block.text)
        if _digits(span)[:6] == end[:6]
    )
    spans = spans or Counter(_QUARTERS[part] for part in _found(_FIRST_PART, blocks))
    return max(spans, key=spans.__getitem__, default=1)


def fiscal_year(blocks: list[Block], end: str, quarters_left: int = 0) -> int:
    """The filer's own name for the year of the period that ends on `end`.

    Of two retailers whose years end in January 2003, one says "2002" and the other "2003". The
    second names both years about as often, since it compares them.
    """
    # A period of whole weeks can end in the first days of the next month.
    months = int(end[:4]) * 12 + int(end[4:6]) - 1 - (int(end[6:]) <= 7) + 3 * quarters_left
    year, month = months // 12, months % 12 + 1
    if month > LAST_SHIFTED_MONTH:
        return year
    named = Counter(_found(_FISCAL_YEAR, blocks))
    if named.total() < MIN_MENTIONS:
        named = Counter(_found(_NAMED_YEAR, blocks))
    return year - 1 if named[str(year - 1)] > 2 * named[str(year)] else year


def _found(pattern: re.Pattern[str], blocks: list[Block]) -> list[str]:
    return [found for block in blocks for found in pattern.findall(block.text)]


def _digits(date: re.Match[str]) -> str:
    day_before, month, day_after, year = date.groups()[-4:]
    return f"{year}{MONTHS.index(month.casefold()) + 1:02}{int(day_before or day_after or 28):02}"
