"""Measures the filings dataset of a work folder: its yield, its hardness and its false negatives.

python benchmarks/filings_rows.py WORKDIR

Figures are read from the exported texts by rules of this script's own, so that it checks the SQL.
"""

import argparse
import math
import re
from collections import Counter
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path
from statistics import mean, median
from typing import Any

import duckdb
import pyarrow.dataset

Row = dict[str, Any]

COLUMNS = ["query", "document", "hard_negatives", "meta_kind", "meta_value"]
WORD = re.compile(r"\w\w+")
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|\.\d+")
# A year, the day of a month and the name of a form are no figures.
NO_FIGURE = re.compile(
    r"(?<![\d.,$])(?:19|20)\d\d(?!\d|[.,]\d)|10-[KQ]|\bFY\d+"
    r"|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? \d\d?\b"
)
K1, B = 1.5, 0.75


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("workdir", type=Path)
    workdir = arguments.parse_args().workdir
    shards = sorted((workdir / "export/filings/default").glob("*.parquet"))
    rows = pyarrow.dataset.dataset(shards).to_table(columns=COLUMNS).to_pylist()

    with duckdb.connect(workdir / "warehouse.duckdb", read_only=True) as warehouse:
        counted = warehouse.sql("""
            select count(row_id) from filing_filers
            left join filing_published using (source_file)
            where is_kept group by filing_key
        """)
        counts = [count for (count,) in counted.fetchall()]
    print(f"{len(rows):,} rows from {len(counts):,} filings")
    print(f"Rows a filing: mean {mean(counts):.0f}, median {median(counts):.0f}", end=", ")
    print(f"fewest {min(counts)}, and under 100 in {sum(count < 100 for count in counts)}")

    wins = bm25_wins(rows)
    print(f"\n{'Kind':8}{'Rows':>8}  BM25 ranks the positive first")
    for kind in [*sorted({row["meta_kind"] for row in rows}), "all"]:
        own = [
            won for won, row in zip(wins, rows, strict=True) if kind in (row["meta_kind"], "all")
        ]
        print(f"{kind:8}{len(own):8,}  {mean(own):.1%}")

    digits = [
        shared_digits(row["meta_value"], text)
        for row in rows
        if row["meta_kind"] == "figure"
        for text in row["hard_negatives"]
    ]
    print(f"\nOf {len(digits):,} negatives of figure rows, these print the figure:")
    for fewest in (3, 2, 1):
        count = sum(shared >= fewest for shared in digits)
        print(f"  to {fewest} or more digits: {count:,} ({count / max(len(digits), 1):.2%})")


def bm25_wins(rows: list[Row]) -> list[bool]:
    """Whether each positive outscores all of its negatives, by the whole export's statistics."""
    texts = {text for row in rows for text in [row["document"], *row["hard_negatives"]]}
    holders: Counter[str] = Counter()
    total = 0
    for text in texts:
        words = WORD.findall(text.lower())
        holders.update(set(words))
        total += len(words)

    def score(weights: dict[str, float], text: str) -> float:
        words = WORD.findall(text.lower())
        counts = Counter(filter(weights.__contains__, words))
        damping = K1 * (1 - B + B * len(words) * len(texts) / total)
        return sum(weights[word] * count / (count + damping) for word, count in counts.items())

    def wins(row: Row) -> bool:
        weights = {
            word: math.log(1 + (len(texts) - holders[word] + 0.5) / (holders[word] + 0.5))
            for word in WORD.findall(row["query"].lower())
        }
        own = score(weights, row["document"])
        return all(own > score(weights, text) for text in row["hard_negatives"])

    return [wins(row) for row in rows]


def shared_digits(value: float, text: str) -> int:
    """The most digits to which the text prints the value, or 0. "13.6" prints 13,626 to three."""
    printed = set(NUMBER.findall(NO_FIGURE.sub("", text)))
    forms = printings(abs(value))
    return max((forms.get(number.replace(",", ""), 0) for number in printed), default=0)


@cache
def printings(value: float) -> dict[str, int]:
    """Each way to print the value from a percentage up to trillions, with its count of digits."""
    forms = {}
    for power in (-2, 0, 3, 6, 9, 12) if value < 1 else (0, 3, 6, 9, 12):
        scaled = Decimal(repr(value)).scaleb(-power)
        for places in range(5):
            for rounding in (ROUND_HALF_UP, ROUND_DOWN):
                form = f"{scaled.quantize(Decimal(10) ** -places, rounding):f}"
                forms[form] = len(form.replace(".", "").strip("0"))
    return forms


if __name__ == "__main__":
    main()
