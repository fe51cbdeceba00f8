"""Reads a filing's inline XBRL: its tagged numbers, and the tagged notes around them."""

from collections import defaultdict
from datetime import date
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from lxml import etree

from hardneg.tenk.blocks import tidy
from hardneg.tenk.contexts import read_resources
from hardneg.tenk.numbers import reader_of

NUMBER, TEXT, CONTINUATION, EXCLUDED = (
    "ix:nonfraction",
    "ix:nonnumeric",
    "ix:continuation",
    "ix:exclude",
)
WHOLE_DIGITS, FRACTION_DIGITS = 26, 12
"""The most that a value can have."""
FIGURE_CHARS = "0123456789,.$()%—–-"
"""Text of these alone, as most cells and facts are, needs no tidying."""

_SCALES = {str(scale): scale for scale in range(-99, 100)}
_SIGNS = ("", "-")


class Fact(NamedTuple):
    concept: str
    period_start: date | None
    period_end: date
    dimensions: str
    unit: str
    value: str
    """Scaled and signed, in a form such as "-1234.5e6"."""
    shown: str
    scale: int
    decimals: int | None
    """None where the value is exact."""


class Fault(NamedTuple):
    """A tagged number that cannot be trusted."""

    reason: str
    concept: str
    detail: str


class Tags:
    """The tags of one filing, which can run over several documents."""

    def __init__(self, resources: str) -> None:
        self._contexts, self._units = read_resources(resources)
        self.faults: list[Fault] = []
        self.notes: list[str] = []
        """The concept of each tagged note, policy or table. Its index is the note's number."""
        self.notes_in_rows: dict[etree._Element, list[int]] = defaultdict(list)
        """The notes that open within a table, by the rows that they touch."""
        self._note_parts: dict[etree._Element, int] = {}

    def find_notes(self, tree: etree._Element) -> None:
        elements = list(tree.iter(TEXT, CONTINUATION))
        continuations = {part.get("id"): part for part in elements if part.tag == CONTINUATION}
        for element in elements:
            if element.tag == TEXT and _is_note(element):
                part: etree._Element | None = element
                while part is not None:
                    self._note_parts[part] = len(self.notes)
                    for row in _rows_touched(part):
                        self.notes_in_rows[row].append(len(self.notes))
                    part = continuations.pop(part.get("continuedat", ""), None)
                self.notes.append(element.get("name", ""))

    def note_of(self, element: etree._Element) -> int | None:
        """The number of the note that an element opens or continues."""
        return self._note_parts.get(element)

    def fact(self, element: etree._Element) -> Fact | None:
        """None for a tag that prints no number, and for a faulty one, which joins `faults`."""
        attribute = element.get
        shown = "".join(element.itertext()) if len(element) else element.text or ""
        shown = tidy(shown) if shown.strip(FIGURE_CHARS) else shown
        if not shown or attribute("xsi:nil") in ("true", "1"):
            return None
        concept, format_name = attribute("name", ""), attribute("format", "")
        context = self._contexts.get(attribute("contextref", ""))
        unit = self._units.get(attribute("unitref", ""))
        read = reader_of(format_name)
        scale, sign = _SCALES.get(attribute("scale", "0")), attribute("sign", "")
        if ":" not in concept or scale is None or sign not in _SIGNS:
            fault = "damaged_tag", "has no valid name, scale or sign"
        elif not context:
            fault = "missing_context", f"names the context {attribute('contextref')}"
        elif not unit:
            fault = "missing_context", f"names the unit {attribute('unitref')}"
        elif not read:
            fault = "unknown_format", f"has the format {format_name}"
        elif not (digits := read(shown)):
            fault = "damaged_tag", f"does not fit its format, {format_name or 'plain digits'}"
        elif len(digits) + abs(scale) > FRACTION_DIGITS and not _fits(digits, scale):
            fault = "damaged_tag", "has more digits than a value can hold"
        else:
            decimals = _SCALES.get(attribute("decimals", ""))
            value = f"{sign}{digits}e{scale}"
            return Fact._make((concept, *context, unit, value, shown, scale, decimals))
        self.faults.append(Fault(fault[0], concept, f'The tag of "{shown[:40]}" {fault[1]}.'))
        return None


def _fits(digits: str, scale: int) -> bool:
    whole, _, fraction = digits.partition(".")
    return (
        Decimal(whole or 0).adjusted() + scale < WHOLE_DIGITS
        and len(fraction.rstrip("0")) - scale <= FRACTION_DIGITS
    )


def _rows_touched(part: etree._Element) -> list[etree._Element]:
    """The row around a note and those inside it, or none unless it opens within a table."""
    if next(part.iterancestors("table"), None) is None:
        return []
    return [*islice(part.iterancestors("tr"), 1), *part.iter("tr")]


def _is_note(element: etree._Element) -> bool:
    """Some blocks, such as us-gaap:UseOfEstimates, are known only by keeping their markup."""
    name = element.get("name", "")
    is_block = name.endswith("TextBlock") or element.get("escape") in ("true", "1")
    return is_block and not name.startswith("dei:") and element.get("format") is None
