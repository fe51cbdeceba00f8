"""Writes the fictional inline XBRL filings: `python sample/inline_source/render.py sample`."""

import gzip
import sys
import tomllib
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from accounts import Books
from jinja2 import Environment, FileSystemLoader, StrictUndefined

HERE = Path(__file__).parent


class Period(NamedTuple):
    """A column of a statement. A balance has no start."""

    start: date | None
    end: date
    values: dict[str, float]


def periods(books: Books, year: int, quarters: int) -> dict[str, list[Period]]:
    """The year to date beside last year's, and its closing balances beside its opening ones."""
    first, last = year * 4, year * 4 + quarters - 1

    def span(first: int, last: int) -> Period:
        start = books.last_day(first - 1) + timedelta(days=1)
        return Period(start, books.last_day(last), books.flows(first, last))

    return {
        "spans": [span(first, last), span(first - 4, last - 4)],
        "days": [Period(None, books.last_day(at), books.balances(at)) for at in (last, first - 1)],
    }


def write_company(folder: Path, name: str, company: dict[str, Any]) -> None:
    templates = Environment(
        loader=FileSystemLoader(HERE), undefined=StrictUndefined, extensions=["jinja2.ext.do"]
    )
    books = Books(company["cik"], company["sales"], company["year_end"])
    for filing in company["filings"]:
        year, _, quarter = filing.partition("q")
        text = templates.get_template("filing.html.jinja").render(
            {"fault": None, **company, **periods(books, int(year), int(quarter or 4))},
            year=int(year),
            quarter=quarter,
            contexts={},
        )
        target = folder / ("tenq" if quarter else "tenk") / f"{name}-{filing}.htm.gz"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    for name, company in tomllib.loads((HERE / "companies.toml").read_text("utf-8")).items():
        write_company(Path(sys.argv[1]), name, company)
