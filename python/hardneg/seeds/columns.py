"""The columns of a seed, and the values that their cells stand for."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NamedTuple


class Column(NamedTuple):
    name: str
    type: str = "varchar"
    regex: str | None = None
    """The dialect, python or re2, if its cells are regular expressions."""
    keeps_spaces: bool = False
    """Whether a space after the comma is part of the cell."""

    def value(self, cell: str) -> Any:
        """Raises ValueError, with what the cell should be, if it is not of the column's type."""
        text = cell if self.regex or self.keeps_spaces else cell.replace("\xa0", " ").strip()
        if not text or self.type not in _TYPES:
            return text or None
        parse, description = _TYPES[self.type]
        try:
            return parse(text)
        except (ValueError, KeyError):
            raise ValueError(f"must be {description}") from None


def _whole(text: str) -> int:
    """pandas saves 2018 as 2018.0. But 2.000 may mean two thousand, and is refused."""
    return int(re.sub(r"\.00?$", "", text))


def _number(text: str) -> float:
    """Many spreadsheets write 5.5 as 5,5. But 5,500 may mean either, and is refused."""
    if not re.fullmatch(r"[-+]?(\d*[.]?\d+|\d+,(?!\d{3}$)\d+)([eE][-+]?\d+)?", text):
        raise ValueError
    return float(text.replace(",", "."))


_TYPES: dict[str, tuple[Callable[[str], Any], str]] = {
    "integer": (_whole, "a whole number"),
    "bigint": (_whole, "a whole number"),
    "double": (_number, "a number such as 1234.5"),
    "boolean": (lambda text: {"true": True, "false": False}[text.lower()], "true or false"),
    "date": (date.fromisoformat, "a date such as 2025-01-31"),
}


def inferred_type(cells: Sequence[str]) -> str:
    """As dbt would infer it, for a column that the seed's YAML gives no type."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    shapes = {
        "integer": r"-?\d{1,9}",
        "bigint": r"-?\d{1,18}",
        "double": r"-?\d*\.?\d+([eE][-+]?\d+)?",
        "boolean": r"(?i:true|false)",
        "date": r"\d{4}-\d\d-\d\d",
    }
    for name, shape in shapes.items():
        if filled and all(re.fullmatch(shape, cell) for cell in filled):
            return name
    return "varchar"
