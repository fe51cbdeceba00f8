"""DERA quarters by name, such as 2023q1:2026q1."""

import re
import threading
import zipfile
import zlib
from datetime import date
from pathlib import Path

from hardneg.download import BadReplyError, NotFoundError
from hardneg.errors import UserError
from hardneg.sec.client import WWW, SecClient

FIRST_YEAR = 2009

_RANGE = re.compile(r"(\d{4})q([1-4])(?:\s*:\s*(\d{4})q([1-4]))?", re.IGNORECASE)
_downloading = threading.Lock()  # `dera` and `tenk` may name the same quarter


def quarters_to_download(source: str | None) -> list[str]:
    """The quarters that an input names. None of them if it is a path, which wins a tie."""
    match = _RANGE.fullmatch(source.strip()) if source and not Path(source).exists() else None
    if match is None:
        return []
    first = int(match[1]) * 4 + int(match[2]) - 1
    last = int(match[3]) * 4 + int(match[4]) - 1 if match[3] else first
    today = date.today()
    if first > last:
        raise UserError(f"{source} runs backwards: name the earlier quarter first.")
    if first < FIRST_YEAR * 4:
        raise UserError(f"{source} begins before DERA's first quarter, {FIRST_YEAR}q1.")
    if last >= today.year * 4 + (today.month - 1) // 3:
        raise UserError(f"{source} names a quarter that has not ended.")
    return [f"{index // 4}q{index % 4 + 1}" for index in range(first, last + 1)]


def download_quarters(names: list[str], cache: Path) -> list[Path]:
    """The zips, from `cache/dera/` or into it."""
    client = SecClient()
    zips = [cache / "dera" / f"{name}.zip" for name in names]
    with _downloading:
        for target in reversed(zips):  # the last is the likeliest to be missing
            path = f"files/dera/data/financial-statement-data-sets/{target.name}"
            try:
                client.fetch(WWW, path, target, _check_zip, show_progress=True)
            except NotFoundError as error:
                raise UserError(f"{error} DERA publishes a quarter after it ends.") from None
    return zips


def _check_zip(path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive:
            if damaged := archive.testzip():
                raise BadReplyError(f"a zip whose {damaged} is damaged")
    except (zipfile.BadZipFile, zlib.error, EOFError):
        raise BadReplyError("a reply that is not a whole zip file") from None
