"""The SEC's list of today's tickers, kept as `cache/company_tickers.json`."""

import re
import tempfile
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from hardneg.download import BadReplyError
from hardneg.files import atomic_path
from hardneg.sec.client import WWW, SecClient

FILE = "company_tickers.json"


class _Listing(BaseModel):
    cik_str: int
    ticker: str


_LISTINGS = TypeAdapter(dict[str, _Listing])


def plain_ticker(ticker: str) -> str:
    """The SEC writes BRK-B, a cover BRK.B, and a broker BRK/B."""
    return re.sub(r"[./-]", "", ticker.upper())


def listed_ciks(wanted: set[str], cache: Path) -> dict[str, int]:
    """By plain ticker. The list is fetched again if it lacks one, which may be new."""
    kept = cache / FILE
    if kept.exists() and wanted <= (ciks := _read(kept)).keys():
        return ciks
    with tempfile.TemporaryDirectory() as scratch:
        fresh = SecClient().fetch(WWW, f"files/{FILE}", Path(scratch, FILE), _check)
        with atomic_path(kept) as path:
            path.write_bytes(fresh.read_bytes())
    return _read(kept)


def _read(path: Path) -> dict[str, int]:
    listings = _LISTINGS.validate_json(path.read_bytes()).values()
    return {plain_ticker(listing.ticker): listing.cik_str for listing in listings}


def _check(path: Path) -> None:
    try:
        _read(path)
    except ValidationError:
        raise BadReplyError("a reply that is not a list of tickers") from None
