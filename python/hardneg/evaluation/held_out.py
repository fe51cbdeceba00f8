"""Benchmarks made from the XBRL export's held-out companies."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import cycle
from pathlib import Path

from hardneg.evaluation.benchmarks import Benchmark, Place
from hardneg.evaluation.exports import exported
from hardneg.evaluation.plan import Split

QUERIES = 200
NEGATIVES = 4  # of each query, which take turns by axis, join the documents

# No training row is worded like these, nor writes its period like these.
UNSEEN_WORDINGS = (
    "I need the figure for {line}. Filer: {company}. Period: {span}{end:%m/%d/%Y}.",
    "{line}, {span}{end:%Y-%m-%d}, according to the books of {company}",
    "Looking at {company}, {span}{end:%d %b %Y}: where did {line} come in?",
    "Could you pull up {line} from the {company} financials ({span}{end:%m/%Y})?",
)
SPANS = {0: "balance dated ", 1: "quarterly period closing ", 4: "annual period closing "}


def held_out(workdir: Path, split: Split) -> list[Benchmark]:
    """The same facts and documents twice: in the card's wording, and in unseen ones."""
    rows = (
        exported(workdir, "xbrl", "section", split)
        .filter("meta_query_style = 'card'")
        .order("row_id")
        .limit(QUERIES)
        .select("query, document, hard_negatives, meta_answer_line, meta_ddate, meta_qtrs")
        .fetchall()
    )
    negatives = [negative for row in rows for negative in row[2][:NEGATIVES]]
    name = "held_out" if split == "test" else "held_out_dev"
    plain = Benchmark.of_pairs(name, [row[:2] for row in rows], negatives)
    places = [place_of(document) for document in plain.documents]

    # A fact stands in overlapping windows, and on several statements.
    showing = defaultdict(list)
    for number, (document, place) in enumerate(zip(plain.documents, places, strict=True)):
        for line in document.split("\n")[3:]:
            showing[place, _amount(line)].append(number)
    relevant = [
        list(dict.fromkeys([own, *showing[places[own], _amount(row[3])]]))
        for row, (own,) in zip(rows, plain.relevant, strict=True)
    ]

    card = replace(plain, relevant=relevant, places=places)
    queries = [
        reworded(query, place_of(document), end, quarters, wording)
        for (query, document, _, _, end, quarters), wording in zip(rows, cycle(UNSEEN_WORDINGS))
    ]
    return [card, replace(card, name=f"{name}_reworded", queries=queries)]


def place_of(document: str) -> Place:
    title, period, slice_name = document.split("\n")[:3]
    return Place(title.rpartition(" - ")[0], period, slice_name)


def reworded(query: str, place: Place, end: date, quarters: int, wording: str) -> str:
    """A query in the card's wording, with its line (and slice and statement) in another frame."""
    line = query.partition(f"{place.company}'s ")[2].removesuffix("?")
    line = re.sub(rf" (for the )?{re.escape(place.period)}", "", line, flags=re.IGNORECASE)
    span = SPANS.get(quarters, f"{3 * quarters}-month period closing ")
    return wording.format(line=line, company=place.company.title(), span=span, end=end)


def _amount(line: str) -> str:
    return line.rpartition(": ")[2].lstrip("-")
