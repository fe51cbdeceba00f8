"""What a document says about who filed it, and for which year. SQL chooses among the sources."""

import re
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from hardneg.tenk.blocks import Block, tidy
from hardneg.tenk.document import Document

COVER_BLOCKS = 120

_FORM = re.compile(r"\bform (10-?[KQ][\w/]*|[24]0-F|8-K|S-\d+)", re.I)
_YEAR_ENDED = re.compile(r"(?:year|period) end(?:ed|ing)\b.{0,40}?\b((?:19|20)\d\d)\b", re.I)
_NAME_CAPTION = re.compile(
    r"\(? ?(?:exact )?name of (?:the )?(?:registrant|small business|issuer|company)", re.I
)
_ADDRESS = re.compile(r"sec\.gov/.*?edgar/data/(\d{1,10})/(\d{10})(\d\d)(\d{6})/")


class Identity(NamedTuple):
    cik: int | None = None
    company: str | None = None
    fiscal_year: int | None = None
    form: str | None = None
    adsh: str | None = None


def from_inline_xbrl(document: Document) -> Identity:
    facts: dict[str, etree._Element] = {}
    for element in document.tree.iter("ix:nonnumeric"):
        # A combined report names the parent first, then its co-registrants.
        facts.setdefault(element.get("name", ""), element)

    def fact(name: str) -> str | None:
        element = facts.get(f"dei:{name}")
        return None if element is None else tidy("".join(element.itertext())) or None

    return Identity(
        cik=_number(r"^(\d{1,10})$", fact("EntityCentralIndexKey")),
        company=fact("EntityRegistrantName"),
        fiscal_year=_number(r"\b(\d{4})\b", fact("DocumentFiscalYearFocus")),
        form=fact("DocumentType"),
    )


def from_header(document: Document) -> Identity:
    header = document.header
    if address := _ADDRESS.search(header):
        return Identity(cik=int(address[1]), adsh="-".join(address.groups()[1:]))
    return Identity(
        cik=_number(r"CENTRAL INDEX KEY:\s*(\d{1,10})", header),
        company=_find(r"COMPANY CONFORMED NAME:[ \t]*(.+)", header),
        fiscal_year=_number(r"CONFORMED PERIOD OF REPORT:\s*(\d{4})", header),
        form=_find(r"(?i)<type>([^\s<]+)", header),
        adsh=_find(r"ACCESSION NUMBER:\s*([\d-]{20})", header),
    )


def from_cover(blocks: list[Block]) -> Identity:
    lines = [block.text for block in blocks[:COVER_BLOCKS] if any(map(str.isalnum, block.text))]
    cover = " ".join(lines)
    return Identity(
        company=_registrant(lines),
        fiscal_year=_number(_YEAR_ENDED, cover),
        form=_find(_FORM, cover),
    )


def _registrant(lines: list[str]) -> str | None:
    """The line above "(Exact name of registrant...)", passing over any other in brackets."""
    names = [line for line in lines if not line.startswith("(") or _NAME_CAPTION.match(line)]
    for above, line in pairwise(names):
        if caption := _NAME_CAPTION.search(line):
            return (line[: caption.start()].strip(" _-") or above).strip(" _-")
    return None


def _find(pattern: str | re.Pattern[str], text: str | None) -> str | None:
    match = re.search(pattern, text or "")
    return match[1].strip() if match else None


def _number(pattern: str | re.Pattern[str], text: str | None) -> int | None:
    digits = _find(pattern, text)
    return int(digits) if digits else None
