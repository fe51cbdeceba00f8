"""What a document says about who filed it, and for which year. SQL chooses among the sources."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from hardneg.tenk import periods
from hardneg.tenk.blocks import Block, tidy
from hardneg.tenk.document import Document

COVER_BLOCKS = 120

_FACTS = (
    "dei:EntityCentralIndexKey",
    "dei:EntityRegistrantName",
    "dei:DocumentFiscalYearFocus",
    "dei:DocumentFiscalPeriodFocus",
    "dei:DocumentType",
)
_DASH = re.compile(r" ?[-‐‑‒–—―−] ?")
_FORM = re.compile(
    r"\b(?:form:? ?(10 [KQ]\b|(?:[A-Z]{1,2}-)?\d[\w/-]{0,10}|[CN]-[A-Z]+|SD\b)"
    r"|schedule (1[34][A-Z]|TO)\b|quarterly report (?:pursuant to|under) section)",
    re.I,
)
_TICKER = re.compile(r"(?!N/?A$|NONE$|TRUE$)[A-Z][A-Z./-]{0,6}")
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
    """The period's last day, as YYYYMMDD."""
    form: str | None = None
    adsh: str | None = None
    fiscal_period: str | None = None
    tickers: tuple[str, ...] = ()
    sic: int | None = None


def from_inline_xbrl(document: Document) -> Identity:
    facts: dict[str, list[str]] = defaultdict(list)
    for element in document.tree.iter("ix:nonnumeric"):
        if (name := element.get("name", "")) in _FACTS or name == "dei:TradingSymbol":
            facts[name].append(tidy("".join(element.itertext())))
        elif len(facts) >= len(_FACTS) and name.startswith("us-gaap:") and "TextBlock" in name:
            break  # the notes have begun, so the cover is over
    # A combined report names the parent first, then its co-registrants.
    cik, company, year, period, form = (next(iter(facts[name]), "") for name in _FACTS)
    symbols = (symbol.strip('“”"').upper() for symbol in facts["dei:TradingSymbol"])
    return Identity(
        cik=_number(r"^(\d{1,10})$", cik),
        company=company or None,
        fiscal_year=_number(r"\b(\d{4})\b", year),
        form=_DASH.sub("-", form) or None,
        fiscal_period=_find(r"^(FY|Q[1-4])$", period.upper()),
        tickers=tuple(dict.fromkeys(filter(_TICKER.fullmatch, symbols))),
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
        sic=_number(r"STANDARD INDUSTRIAL CLASSIFICATION:[^[\n]*\[(\d{3,4})]", header),
    )


def from_cover(blocks: list[Block]) -> Identity:
    """The text below the cover tells what the filer calls the period that the cover dates."""
    lines = _cover_lines(blocks)
    end, form = periods.period_end(" ".join(lines)), stated_form(blocks)
    cover = Identity(company=_registrant(lines), year_end=end, form=form)
    if not end:
        return cover
    if not re.match("10-?Q", form or ""):
        return cover._replace(fiscal_year=periods.fiscal_year(blocks, end), fiscal_period="FY")
    quarter = periods.fiscal_quarter(blocks, end)
    year = periods.fiscal_year(blocks, end, quarters_left=4 - quarter)
    return cover._replace(fiscal_year=year, fiscal_period=f"Q{quarter}")


def stated_form(blocks: list[Block]) -> str | None:
    """The form in the cover's title, or else the first that the cover mentions."""
    lines = (_DASH.sub("-", line) for line in _cover_lines(blocks) if len(line) < 30)
    title = next(filter(None, map(_FORM.fullmatch, lines)), None)
    if not (form := title or _FORM.search(_DASH.sub("-", " ".join(_cover_lines(blocks))))):
        return None
    return (form[1] or form[2] or "10-Q").upper().replace(" ", "-")


def mentioned_cik(document: Document) -> int | None:
    """No cover shows the CIK, but the links to exhibits of earlier filings mostly hold it."""
    # Where the hidden XBRL is in an exhibit, some tagging software leaves a note of it.
    if noted := _number(r"EntityCentralIndexKey_(\d{10})", document.opening):
        return noted
    links = (_ARCHIVE.search(anchor.get("href", "")) for anchor in document.tree.iter("a"))
    ciks = Counter(int(link[1]) for link in links if link)
    return next((cik for cik, count in ciks.items() if count > ciks.total() / 2), None)


def _cover_lines(blocks: list[Block]) -> list[str]:
    return [block.text for block in blocks[:COVER_BLOCKS] if any(map(str.isalnum, block.text))]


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


def _find(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text)
    return match[1].strip() if match else None


def _number(pattern: str, text: str) -> int | None:
    digits = _find(pattern, text)
    return int(digits) if digits else None
