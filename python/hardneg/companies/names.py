"""Reads the var `companies`: CIKs, tickers and SIC codes, in a list or a file."""

import csv
import os
import re
from pathlib import Path

from bs4.dammit import UnicodeDammit

from hardneg.errors import UserError

MAX_FILE_BYTES = 10**7
_KIND = re.compile(r"\b(CIK|SIC)[\s:=-]*(?=\d)")
_GAP = re.compile(r"""[\s,;"'\[\]]+""")
_PATH = re.compile(r"[/~.].*|.*\.(?:txt|csv|tsv)", re.I)
_COLUMNS = {"cik": "CIK", "ticker": "", "tickers": "", "symbol": "", "sic": "SIC"}
"""The heads of a table's columns, the surest first, each with what it says of a bare number."""


def read_names(value: str | int | list[str | int]) -> list[str]:
    """Each name once, in capitals, as in ["AAPL", "789019", "SIC3571"]."""
    if isinstance(value, list):
        text = ",".join(map(str, value))
    elif os.path.isfile(path := Path(str(value)).expanduser()):  # noqa: PTH113
        # Path.is_file would raise on a list that is too long to be a path.
        text = _names_in(path)
    elif _PATH.fullmatch(text := str(value)):
        raise UserError(f"There is no file {path.absolute()}, which companies names.")
    if not (names := set(_GAP.split(_KIND.sub(r"\1", text.upper()))) - {""}):
        raise UserError(f"The var companies names no company: {value!r}.")
    return sorted(names)


def _names_in(path: Path) -> str:
    """One column of a table with a header, or else all of the file but its comments."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise UserError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB, the limit for companies.")
    text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    lines = [line for line in re.sub("#.*", "", text or "").splitlines() if line.strip()]
    rows = list(csv.reader(lines, delimiter=max(",;\t", key="".join(lines).count)))
    for top, header in enumerate(rows[:-1]):  # a title can stand above it
        heads = [cell.strip().lower() for cell in header]
        if head := next((head for head in _COLUMNS if head in heads), None):
            cells = (cell for row in rows[top + 1 :] for cell in row[heads.index(head) :][:1])
            return ",".join(_COLUMNS[head] + cell for cell in cells if cell.strip())
    return ",".join(lines)
