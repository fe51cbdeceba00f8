"""TAT-QA and FinQA as benchmarks: each question that needs a table, over all of the tables."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Benchmark
from hardneg.evaluation.plan import Split
from hardneg.qa.finqa import FINQA
from hardneg.qa.inputs import input_files
from hardneg.qa.landing import question_rows
from hardneg.qa.source import Source
from hardneg.qa.tatqa import TATQA


def tatqa(named: str | None, split: Split, cache: Path) -> Benchmark:
    """The questions that need their table, over every table of the split."""
    rows = list(_questions(TATQA, named, split, cache))
    asked = [row for row in rows if row["answer_from"] != "text"]
    return _over_tables("tatqa" if split == "test" else "tatqa_dev", asked, rows)


def finqa(named: str | None, cache: Path) -> Benchmark:
    """The dev questions that need their page's table, over the table of every page."""
    rows = list(_questions(FINQA, named, "validation", cache))
    asked = [row for row in rows if any(name.startswith("table") for name in row["gold_names"])]
    return _over_tables("finqa", asked, rows)


def _over_tables(
    name: str, asked: Iterable[Mapping[str, Any]], rows: Iterable[Mapping[str, Any]]
) -> Benchmark:
    def table(row: Mapping[str, Any]) -> str:
        return "\n".join(" | ".join(cells) for cells in row["table_rows"])

    pairs = [(row["question"], table(row)) for row in asked]
    return Benchmark.of_pairs(name, pairs, map(table, rows))


def _questions(
    source: Source, named: str | None, split: Split, cache: Path
) -> Iterator[dict[str, Any]]:
    files = [file for file in input_files(source, named or split, cache) if file.split == split]
    if not files:
        word = "dev" if split == "validation" else split
        hint = " A dev file is scored under --split validation." * (split == "test")
        raise UserError(f"{named} has no {source.title} file with `{word}` in its name.{hint}")
    for file in files:
        for row in question_rows(source, file):
            if row.get("problem"):
                raise UserError(f"{file.path}, record {row['record_number']}: {row['problem']}.")
            yield row
