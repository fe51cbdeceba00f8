"""The Items of a form, as the seeds `tenk_items` and `tenq_items` list them."""

import re
from collections.abc import Iterable
from typing import Self

BUSINESS, RISK_FACTORS, PROPERTIES = "1", "1A", "2"
DISCUSSION, MARKET_RISK, STATEMENTS, CONTROLS = "7", "7A", "8", "9A"
QUARTERLY_STATEMENTS = "I-1"

# A 10-Q numbers the Items of each Part from 1, so their names here begin with the Part.
_ANNUAL_ITEMS = {
    QUARTERLY_STATEMENTS: STATEMENTS,
    "I-2": DISCUSSION,
    "I-3": MARKET_RISK,
    "I-4": CONTROLS,
    "II-1": "3",
    "II-1A": RISK_FACTORS,
    "II-2": "5",
    "II-4": "4",
    "II-5": "9B",
    "II-6": "15",
}


def annual_item(item: str) -> str:
    """The 10-K's Item on the same subject, if it has one."""
    return _ANNUAL_ITEMS.get(item, item)


def printed_number(item: str) -> str:
    return item.rpartition("-")[2]


class Taxonomy:
    def __init__(self, rows: Iterable[tuple[str, str, bool]]) -> None:
        """From each Item's name, title pattern and `is_known_by_title`, in the form's order."""
        self.rows = list(rows)
        self.order = {item: rank for rank, (item, _, _) in enumerate(self.rows)}
        self.known_by_title = {item for item, _, is_known in self.rows if is_known}
        self.is_quarterly = DISCUSSION not in self.order
        self._titles = {item: re.compile(title, re.I) for item, title, _ in self.rows}
        self._any_title = re.compile("|".join(f"({title})" for _, title, _ in self.rows), re.I)

    @classmethod
    def from_seed_file(cls, seed: str = "tenk_items") -> Self:
        """For use outside dbt."""
        from hardneg.seeds import read_seed  # which the parser's workers need not wait for

        rows = read_seed(seed)
        return cls((row["item"], row["title_pattern"], row["is_known_by_title"]) for row in rows)

    def items_numbered(self, number: str) -> list[str]:
        return [item for item in self.order if printed_number(item) == number]

    def opens_with_title(self, item: str, text: str) -> re.Match[str] | None:
        return self._titles[item].match(text)

    def item_titled(self, text: str, *, exactly: bool = False) -> str | None:
        """The Item whose title opens the text, or is all of it."""
        find = re.Pattern.fullmatch if exactly else re.Pattern.match
        if not find(self._any_title, text):
            return None
        return next(item for item, title in self._titles.items() if find(title, text))
