"""Reads exported XBRL rows as a user does, and checks them from their text alone."""

import re
from collections import Counter
from datetime import datetime, timedelta
from decimal import Decimal
from itertools import combinations

import pyarrow.parquet as pq

GROUPS = {
    "entity": "company",
    "segment": "slice",
    "statement": "statement",
    **dict.fromkeys(("fiscal_year", "quarter", "duration"), "period"),
    **dict.fromkeys(("concept", "gaap_vs_custom", "per_share"), "window"),
}
BUDGETS = {"company": 2, "period": 3, "slice": 2, "statement": 1, "window": 2}
AMOUNT = re.compile(r": -?(?:\$|[A-Z]{3} )?([\d,.]+)$", re.MULTILINE)


def exported(workdir, config, split="*"):
    files = sorted((workdir / "export/xbrl" / config).glob(f"{split}-*.parquet"))
    return [row for file in files for row in pq.read_table(file).to_pylist()]


def pages(rows):
    """The lines of each page, by (company, statement, period, slice)."""
    texts = {text for row in rows for text in (row["document"], *row["hard_negatives"])}
    return {header(text): lines(text) for text in texts}


def header(text):
    title, period, part = text.split("\n")[:3]
    return (*title.rsplit(" - ", 1), period, part)


def month_end(period):
    """The year and month whose end is nearest to the last day of a period's title."""
    month, day, year = re.search(r"(\w+) (?:(\d+), )?(\d{4})$", period).groups()
    nearest = datetime.strptime(f"{month} {day or 28} {year}", "%B %d %Y") - timedelta(15)
    return nearest.year, nearest.month


def lines(text):
    return [line.strip() for line in text.split("\n")[3:]]


def amounts(text):
    return {Decimal(found.replace(",", "")) for found in AMOUNT.findall(text.split("\n", 3)[3])}


def check_row(row, budgets=BUDGETS, fewest=4, most=8, max_jaccard=0.6):
    answer, positive = abs(row["meta_value"]), row["document"]
    assert row["meta_answer_line"] in lines(positive)
    assert answer in amounts(positive)
    assert fewest <= len(row["hard_negatives"]) <= most
    groups = [GROUPS[axis] for axis in row["negative_axes"]]
    assert all(count <= budgets[group] for group, count in Counter(groups).items())
    assert set(groups[: len(set(groups))]) == set(groups), "the first few span the groups"
    for group, negative in zip(groups, row["hard_negatives"], strict=True):
        assert answer not in amounts(negative)
        fields = ("company", "statement", "period", "slice")
        pairs = zip(fields, header(positive), header(negative), strict=True)
        differences = {field for field, ours, theirs in pairs if ours != theirs}
        # A balance sheet, or a peer with another fiscal year, has other words for the same date.
        dates = {month_end(header(text)[2]) for text in (positive, negative)}
        if group in ("statement", "company") and len(dates) == 1:
            differences.discard("period")
        assert differences == {group} - {"window"}
    for first, second in combinations(
        [set(lines(t)) for t in (positive, *row["hard_negatives"])], 2
    ):
        assert len(first & second) <= max_jaccard * len(first | second)
