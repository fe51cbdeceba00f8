"""The Items of Form 10-K, as the seed `tenk_items` lists them."""

import csv
import re
from collections.abc import Iterable
from typing import Self

from hardneg.project import PROJECT_DIR

RISK_FACTORS, DISCUSSION, MARKET_RISK, STATEMENTS, CONTROLS = "1A", "7", "7A", "8", "9A"


class Taxonomy:
    def __init__(self, rows: Iterable[tuple[str, str, bool]]) -> None:
        """From each Item's name, title pattern and `is_known_by_title`, in the form's order."""
        self.rows = list(rows)
        self.order = {item: rank for rank, (item, _, _) in enumerate(self.rows)}
        self.known_by_title = {item for item, _, is_known in self.rows if is_known}
        self._titles = {item: re.compile(title, re.I) for item, title, _ in self.rows}
        self._any_title = re.compile("|".join(f"({title})" for _, title, _ in self.rows), re.I)

    @classmethod
    def from_seed_file(cls) -> Self:
        """For use outside dbt."""
        with (PROJECT_DIR / "seeds" / "tenk" / "tenk_items.csv").open(encoding="utf-8") as seed:
            return cls(
                (row["item"], row["title_pattern"], row["is_known_by_title"] == "true")
                for row in csv.DictReader(seed)
            )

    def opens_with_title(self, item: str, text: str) -> re.Match[str] | None:
        return self._titles[item].match(text)

    def item_titled(self, text: str, *, exactly: bool = False) -> str | None:
        """The Item whose title opens the text, or is all of it."""
        find = re.Pattern.fullmatch if exactly else re.Pattern.match
        if not find(self._any_title, text):
            return None
        return next(item for item, title in self._titles.items() if find(title, text))
