"""Finds the filing that a line of a user's file names."""

import re
from collections import defaultdict
from collections.abc import Iterator

from hardneg.errors import UserError

_SUFFIXES = re.compile(r"(\.(x?html?|mht(ml)?|txt|pdf|md))?(\.gz)?$")
_ACCESSION = re.compile(r"(?<!\d)(\d{10})-?(\d{2})-?(\d{6})(?!\d)")


class FilingNames:
    def __init__(self) -> None:
        self._named: dict[str, dict[str, str]] = defaultdict(dict)

    def add(self, key: str, path: str, adsh: str | None = None) -> None:
        for alias in (*_aliases(path), *(_aliases(adsh) if adsh else ())):
            self._named[alias].setdefault(key, path)

    def find(self, filing: str, place: str) -> str | None:
        """The key of a path, of a file name with or without the suffix, or of an accession."""
        for alias in _aliases(filing):
            if len(found := self._named.get(alias, {})) > 1:
                choices = " or ".join(sorted(found.values())[:2])
                raise UserError(f"{place}: the filing {filing} could be {choices}. Give its path.")
            if found:
                return min(found)
        return None


def _aliases(filing: str) -> Iterator[str]:
    """The ways to name a filing, the surest first."""
    path = filing.strip().casefold().replace("\\", "/")
    yield path
    yield from ("".join(number) for number in _ACCESSION.findall(path))
    parts = _SUFFIXES.sub("", path).split("/")
    yield from ("/".join(parts[start:]) for start in range(len(parts)))
