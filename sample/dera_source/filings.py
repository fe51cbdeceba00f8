"""A fictional company's 10-K or 10-Q, as rows of sub, pre, num and tag."""

import calendar
import csv
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby
from pathlib import Path

from books import Books

Row = dict[str, str]


def read(name: str) -> list[Row]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


LINES = read("lines.csv")
TAGS = {row["tag"]: row for row in read("tags.csv")}

# For a trait and an account, the members that share its total.
_REGIONS = ["BusinessSegments=AmericasSegment;", "BusinessSegments=EuropeSegment;"]
_REGIONS.append("ConsolidationItems=OperatingSegments;BusinessSegments=AsiaPacificSegment;")
_PRODUCTS = ["ProductOrService=Product;", "ProductOrService=Service;"]
SPLITS = {
    ("segments", "revenue"): [_REGIONS, ["Geographical=US;", "Geographical=CN;"]],
    ("segments", "operating_income"): [_REGIONS],
    ("products", "revenue"): [_PRODUCTS],
    ("products", "cost"): [_PRODUCTS],
}
_CAPITAL = "EquityComponents=CommonStockIncludingAdditionalPaidInCapital;"
_RETAINED = "EquityComponents=RetainedEarnings;"
# For an account of the equity statement, the account that each component shows.
COMPONENTS = {
    "equity": {_CAPITAL: "capital", _RETAINED: "retained"},
    "net_income": {_RETAINED: "net_income"},
    "stock_pay": {_CAPITAL: "stock_pay"},
    "dividends": {_RETAINED: "dividends"},
}


def quarter_end(quarter: int) -> date:
    year, month = quarter // 4, quarter % 4 * 3 + 3
    return date(year, month, calendar.monthrange(year, month)[1])


@dataclass
class Filing:
    company: Row
    quarter: int
    is_amendment: bool = False

    @cached_property
    def traits(self) -> list[str]:
        return self.company["traits"].split()

    @cached_property
    def books(self) -> Books:
        return Books(int(self.company["quarterly_sales"]), "custom" in self.traits)

    @property
    def fiscal_quarter(self) -> int:
        return (self.quarter - int(self.company["year_end_month"]) // 3) % 4 + 1

    @property
    def adsh(self) -> str:
        # Every other company files through an agent, whose CIK leads the number.
        cik = int(self.company["cik"])
        serial = cik % 100 * 100 + self.quarter % 4 * 10 + self.is_amendment
        return f"{cik if cik % 2 else 9000900:010}-24-{serial:06}"

    def sub(self) -> Row:
        company, period = self.company, quarter_end(self.quarter)
        is_annual = self.fiscal_quarter == 4
        year_end = quarter_end(self.quarter + 4 - self.fiscal_quarter)
        days = (50 if is_annual else 30) + int(company["cik"]) % 9 + 21 * self.is_amendment
        filed = period + timedelta(days)
        # A 52-week year ends on a Saturday, which DERA rounds to the month's end.
        closed = period - timedelta((period.weekday() + 2) % 7 if year_end.month == 9 else 0)
        return {
            "adsh": self.adsh,
            **{name: company[name] for name in ("cik", "name", "sic")},
            "countryba": "JP" if company["currency"] == "JPY" else "US",
            "stprba": company["state"],
            "afs": "2-ACC",
            "wksi": "0",
            "fye": f"{year_end:%m%d}",
            "form": ("10-K" if is_annual else "10-Q") + "/A" * self.is_amendment,
            "period": f"{period:%Y%m%d}",
            "fy": str(year_end.year),
            "fp": "FY" if is_annual else f"Q{self.fiscal_quarter}",
            "filed": f"{filed:%Y%m%d}",
            "accepted": f"{filed} 16:05:00.0",
            "prevrpt": "0",
            "detail": "1",
            "instance": f"{company['ticker']}-{closed:%Y%m%d}_htm.xml",
            "nciks": "1",
        }

    def pre(self) -> Iterator[Row]:
        statements = groupby(self._lines(), lambda line: (line["stmt"], line["inpth"]))
        for report, (_, lines) in enumerate(statements, start=2):
            for number, line in enumerate(lines, start=1):
                place = {"report": str(report), "line": str(number), "rfile": "H"}
                yield line | self._key(line) | place | {"plabel": self._label(line)}

    def tag(self) -> Iterator[Row]:
        for line in self._lines():
            tag = TAGS[line["tag"]]
            custom = "0" if tag["taxonomy"] else "1"
            yield tag | {"version": self._key(line)["version"], "custom": custom, "abstract": "0"}

    def num(self) -> Iterator[Row]:
        """A fact comes once for each statement that shows it."""
        for line in self._lines():
            datatype = TAGS[line["tag"]]["datatype"]
            scale = 1 if datatype == "perShare" else 1000
            for quarter, length in self._columns(line):
                for segments, value in self._slices(line, quarter, length):
                    yield self._key(line) | {
                        "ddate": f"{quarter_end(quarter):%Y%m%d}",
                        "qtrs": str(length),
                        "uom": "shares" if datatype == "shares" else self.company["currency"],
                        "segments": segments,
                        "coreg": segments.partition("LegalEntity=")[2].rstrip(";"),
                        "value": "" if value is None else f"{value * scale:.4f}",
                    }

    def _lines(self) -> list[Row]:
        return [line for line in LINES if line["trait"] in ("", *self.traits)]

    def _key(self, line: Row) -> Row:
        taxonomy = TAGS[line["tag"]]["taxonomy"]
        version = f"{taxonomy}/{self.quarter // 4}" if taxonomy else self.adsh
        return {"adsh": self.adsh, "tag": line["tag"], "version": version}

    def _label(self, line: Row) -> str:
        def allowance(quarter: int) -> str:
            day = quarter_end(quarter)
            return f"${self.books.figures(quarter, 0)['allowance']:,} at {day:%B %d, %Y}"

        wordings = line["labels"].split("|")
        return wordings[int(self.company["wording"]) % len(wordings)].format(
            allowances=" and ".join(allowance(quarter) for quarter, _ in self._columns(line)),
            period=f"{quarter_end(self.quarter):%B %d}",
        )

    def _columns(self, line: Row) -> list[tuple[int, int]]:
        """The quarter in which each of a line's facts ends, and its length."""
        now, elapsed = self.quarter, self.fiscal_quarter
        if line["stmt"] == "CP":
            return [(now, 0)]
        if line["stmt"] == "BS":
            return [(now, 0), (now - elapsed, 0)]
        ends = (
            [now, now - 4, now - 8]
            if elapsed == 4 and "segments" in self.traits
            else [now, now - 4]
        )
        if TAGS[line["tag"]]["iord"] == "I":
            return [(end - back, 0) for end in ends for back in (0, elapsed)]
        lengths = [1, elapsed] if line["stmt"] == "IS" and elapsed < 4 else [elapsed]
        return [(end, length) for length in lengths for end in ends]

    def _slices(self, line: Row, quarter: int, length: int) -> Iterator[tuple[str, float | None]]:
        account, figures = line["account"], self.books.figures(quarter, length)
        if account not in figures:  # commitments and contingencies
            yield "", None
            return
        total = figures[account]
        if "classes" in self.traits and account.endswith("_eps"):  # it has no total
            yield "ClassOfStock=CommonClassA;", total
            yield "ClassOfStock=CommonClassB;", total
        elif "subsidiary" in self.traits and line["stmt"] == "CF":  # nor has this statement
            yield "LegalEntity=ParentCompany;", total
        else:
            yield "", total
        if line["stmt"] == "EQ":
            yield from ((member, figures[part]) for member, part in COMPONENTS[account].items())
        for trait in self.traits:
            for members in SPLITS.get((trait, account), []):
                yield from self._shared(account, members, quarter, length)

    def _shared(
        self, account: str, members: list[str], quarter: int, length: int
    ) -> Iterator[tuple[str, float]]:
        """Each member's part, quarter by quarter. The first has whatever the others leave."""
        rest = self.books.figures(quarter, length)[account]
        for place, member in list(enumerate(members))[1:]:
            part = sum(
                round(self.books.figures(each, 1)[account] * (30 - 8 * place + wobble % 7) / 100)
                for each in range(quarter - length + 1, quarter + 1)
                for wobble in [each * 3 + len(member) + len(account)]
            )
            rest -= part
            yield member, part
        yield members[0], rest
