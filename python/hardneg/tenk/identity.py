"""What a document says about who filed it, and for which year. SQL chooses among the sources."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from hardneg.tenk.blocks import Block, tidy
from hardneg.tenk.document import Document

COVER_BLOCKS = 120

_FACTS = (
    "dei:EntityCentralIndexKey",
    "dei:EntityRegistrantName",
    "dei:DocumentFiscalYearFocus",
    "dei:DocumentType",
)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_YEAR_ENDED = re.compile(
    rf"(?:year|period) end(?:ed|ing)\W*(?:on )?(\d\d? )?({'|'.join(_MONTHS)})[a-z]*\W*"
    r"(?:(\d\d?)(?:st|nd|rd|th)?\W+)?(\d{4})",
    re.I,
)
_NAME_CAPTION = re.compile(
    r"\(? ?(?:exact )?name of (?:the )?(?:registrant|small business|issuer|company)", re.I
)
_NOT_THE_NAME = re.compile(r"\(|(?:f/?k/?a|d/?b/?a|formerly|sponsored by|www)\b", re.I)
_LEGAL_NAME = re.compile(
    r".{2,80} (?:inc|incorporated|corp|corporation|co|company|llc|ltd)\.?", re.I
)
_ARCHIVE = re.compile(r"sec\.gov/\S{0,30}edgar/data/(\d{1,10})/(?:(\d{10})(\d\d)(\d{6})/)?")


class Identity(NamedTuple):
    cik: int | None = None
    company: str | None = None
    fiscal_year: int | None = None
    year_end: str | None = None
    """As YYYYMMDD."""
    form: str | None = None
    adsh: str | None = None


def from_inline_xbrl(document: Document) -> Identity:
    facts: dict[str, str] = {}
    for element in document.tree.iter("ix:nonnumeric"):
        # A combined report names the parent first, then its co-registrants.
        if (name := element.get("name", "")) in _FACTS and name not in facts:
            facts[name] = tidy("".join(element.itertext()))
            if len(facts) == len(_FACTS):
                break
    cik, company, year, form = (facts.get(name, "") for name in _FACTS)
    return Identity(
        cik=_number(r"^(\d{1,10})$", cik),
        company=company or None,
        fiscal_year=_number(r"\b(\d{4})\b", year),
        form=form or None,
    )


def from_header(document: Document) -> Identity:
    header = document.header
    if saved_from := re.search(
        f"(?:saved from url|Content-Location: )\\S*{_ARCHIVE.pattern}", header
    ):
        adsh = "-".join(saved_from.groups()[1:]) if saved_from[2] else None
        return Identity(cik=int(saved_from[1]), adsh=adsh)
    return Identity(
        cik=_number(r"CENTRAL INDEX KEY:\s*(\d{1,10})", header),
        company=_find(r"COMPANY CONFORMED NAME:[ \t]*([^\r\n]+)", header),
        year_end=_find(r"CONFORMED PERIOD OF REPORT:\s*(\d{8})", header),
        form=_find(r"(?i)<type>([^\s<]+)", header),
        adsh=_find(r"ACCESSION NUMBER:\s*([\d-]{20})", header),
    )


def from_cover(blocks: list[Block]) -> Identity:
    lines = [block.text for block in blocks[:COVER_BLOCKS] if any(map(str.isalnum, block.text))]
    cover = " ".join(lines)
    return Identity(
        company=_registrant(lines),
        year_end=_year_end(cover),
        form=_find(r"(?i)\bform (10-?[KQ][\w/]*|[24]0-F|8-K|S-\d+)", cover.replace("‑", "-")),
    )


def mentioned_cik(document: Document) -> int | None:
    """No cover shows the CIK, but the links to exhibits of earlier filings mostly hold it."""
    # Where the hidden XBRL is in an exhibit, some tagging software leaves a note of it.
    if noted := _number(r"EntityCentralIndexKey_(\d{10})", document.opening):
        return noted
    links = (_ARCHIVE.search(anchor.get("href", "")) for anchor in document.tree.iter("a"))
    ciks = Counter(int(link[1]) for link in links if link)
    return next((cik for cik, count in ciks.items() if count > ciks.total() / 2), None)


def _registrant(lines: list[str]) -> str | None:
    """The line above "(Exact name of registrant...)", or else the first that is a legal name."""
    names = [line for line in lines if not _NOT_THE_NAME.match(line) or _NAME_CAPTION.search(line)]
    for above, line in pairwise(["", *names]):
        if caption := _NAME_CAPTION.search(line):
            name = line[: caption.start()].strip(" _-") or above.strip(" _-")
            # Where the name is a logo, the line above is the file number.
            if name and "commission file" not in name.lower():
                return name
    return next((line for line in names[: COVER_BLOCKS // 4] if _LEGAL_NAME.fullmatch(line)), None)


def _year_end(cover: str) -> str | None:
    if not (date := _YEAR_ENDED.search(cover)):
        return None
    day = int(date[1] or date[3] or 28)
    return f"{date[4]}{_MONTHS.index(date[2].casefold()) + 1:02}{day:02}"


def _find(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text)
    return match[1].strip() if match else None


def _number(pattern: str, text: str) -> int | None:
    digits = _find(pattern, text)
    return int(digits) if digits else None
