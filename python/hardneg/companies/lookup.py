"""Finds the companies that CIKs, tickers and SIC codes stand for, among the filers at hand."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from hardneg.errors import UserError
from hardneg.sec.tickers import listed_ciks, plain_ticker

ASKED = pa.schema({"cik": "int64", "company": "string", "is_named": "bool"})
MAX_FAULTS_SHOWN = 10

_NUMBER = re.compile(r"(CIK|SIC)?(\d+)")
_SIC_DIGITS = 4


class Filer(NamedTuple):
    cik: int
    company: str | None
    sic: int | None
    ticker: str | None = None


class Lookup:
    """`named` holds the CIKs given one by one, `in_trade` those of the SIC codes given."""

    def __init__(self, names: list[str], filers: Iterable[Filer], cache: Path) -> None:
        self.named: set[int] = set()
        self.in_trade: set[int] = set()
        self.faults: list[str] = []
        self._companies: dict[int, str] = {}
        self._by_sic: dict[int | None, set[int]] = defaultdict(set)
        self._by_ticker: dict[str, set[int]] = defaultdict(set)
        for filer in filers:
            self._companies[filer.cik] = filer.company or f"CIK {filer.cik}"
            self._by_sic[filer.sic].add(filer.cik)
            if filer.ticker:
                self._by_ticker[plain_ticker(filer.ticker)].add(filer.cik)
        for number in filter(None, map(_NUMBER.fullmatch, names)):
            self._add_number(number[1], number[2])
        self._add_tickers([name for name in names if not _NUMBER.fullmatch(name)], cache)

    def refuse_faults(self) -> None:
        if self.faults:
            more = len(self.faults) - MAX_FAULTS_SHOWN
            lines = [*self.faults[:MAX_FAULTS_SHOWN], *[f"And {more} more."] * (more > 0)]
            raise UserError("\n  ".join(["Not all of the var companies can be found.", *lines]))

    def table(self) -> pa.Table:
        rows = [
            {"cik": cik, "company": self._companies[cik], "is_named": cik in self.named}
            for cik in sorted(self.named | self.in_trade)
        ]
        return pa.Table.from_pylist(rows, ASKED)

    def _add_number(self, kind: str | None, digits: str) -> None:
        """A short number can be either: 1800 is Abbott's CIK, and 2834 is its trade."""
        number = int(digits)
        may_be_sic = kind == "SIC" or (not kind and len(digits) <= _SIC_DIGITS)
        is_cik = kind != "SIC" and number in self._companies
        is_sic = may_be_sic and number in self._by_sic
        if is_cik and is_sic:
            self.faults.append(
                f"{digits} is a CIK and a SIC code: write CIK{digits} or SIC{digits}."
            )
        elif is_cik:
            self.named.add(number)
        elif is_sic:
            self.in_trade |= self._by_sic[number]
        elif may_be_sic and set(self._by_sic) <= {None}:
            self.faults.append(
                f"No filing at hand has the number {digits}, and none gives a SIC code. DERA's"
                " quarters, downloads and full submissions do."
            )
        else:
            known = {} if kind == "SIC" else {str(cik): at for cik, at in self._companies.items()}
            known |= {str(sic): "a SIC code" for sic in self._by_sic if sic and may_be_sic}
            near = get_close_matches(str(number), known, 1)
            advice = "".join(f" Did you mean {name} ({known[name]})?" for name in near)
            self.faults.append(f"No filing at hand has the number {digits}.{advice}")

    def _add_tickers(self, names: list[str], cache: Path) -> None:
        """The SEC is asked only for a ticker that no filer at hand has, or that several have."""
        ciks = {ticker: min(own) for ticker, own in self._by_ticker.items() if len(own) == 1}
        outage = None
        if missing := set(map(plain_ticker, names)) - ciks.keys():
            try:
                ciks = listed_ciks(missing, cache) | ciks
            except UserError as error:
                outage = f"The SEC's list of tickers could not be read. {error}"
        at_hand = {ticker: cik for ticker, cik in ciks.items() if cik in self._companies}
        for name in names:
            if cik := at_hand.get(plain_ticker(name)):
                self.named.add(cik)
            else:
                self.faults.append(f"No filing at hand is {name}'s.{self._nearest(name, at_hand)}")
        self.faults += filter(None, [outage])

    def _nearest(self, name: str, tickers: dict[str, int]) -> str:
        """By ticker, or by the first word of a company's name: APPLE is AAPL."""
        known = {company.upper().split()[0]: cik for cik, company in self._companies.items()}
        known |= tickers
        for word in get_close_matches(plain_ticker(name), known, 1):
            cik = known[word]
            short = (
                word if word in tickers else next((t for t in tickers if tickers[t] == cik), cik)
            )
            return f" Did you mean {short} ({self._companies[cik]})?"
        return ""
