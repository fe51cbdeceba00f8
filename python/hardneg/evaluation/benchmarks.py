"""Retrieval benchmarks made from other people's questions: FinanceBench, TAT-QA and FinQA."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError

from hardneg.download import BadReplyError, download
from hardneg.errors import UserError
from hardneg.evaluation.plan import Split, digest
from hardneg.qa.finqa import FINQA
from hardneg.qa.inputs import GITHUB_URL, MIRROR_VARIABLE, input_files
from hardneg.qa.landing import question_rows
from hardneg.qa.source import Source
from hardneg.qa.tatqa import TATQA

FINANCEBENCH_FOLDER = "patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb/data"
FINANCEBENCH_FILE = "financebench_open_source.jsonl"


class Place(NamedTuple):
    """What a statement's header says."""

    company: str
    period: str
    slice: str


@dataclass(frozen=True)
class Benchmark:
    name: str
    queries: list[str]
    documents: list[str]
    relevant: list[list[int]]
    """For each query, the documents that answer it. The first is the one that it was written on."""
    places: list[Place] | None = None
    """For each document, where that is known."""

    @classmethod
    def of_pairs(cls, name: str, pairs: Iterable[tuple[str, str]], others: Iterable[str]) -> Self:
        """From queries with a document that answers each. Equal texts are one query or document."""
        numbers: dict[str, int] = {}
        relevant: dict[str, dict[int, None]] = {}
        for query, document in pairs:
            relevant.setdefault(query, {})[numbers.setdefault(document, len(numbers))] = None
        if not relevant:
            raise UserError(f"The {name} benchmark has no question to score.")
        documents = list(dict.fromkeys([*numbers, *others]))
        return cls(name, list(relevant), documents, [list(found) for found in relevant.values()])

    @cached_property
    def identity(self) -> str:
        return digest(self.queries, self.documents, self.relevant)


class Evidence(BaseModel):
    evidence_text_full_page: str


class OpenQuestion(BaseModel):
    question: str
    evidence: list[Evidence] = Field(min_length=1)


def financebench(named: str | None, cache: Path) -> Benchmark:
    """The open questions, over every page that is evidence for one of them."""
    if named is None:
        host = (os.environ.get(MIRROR_VARIABLE) or GITHUB_URL).rstrip("/")
        url = f"{host}/{FINANCEBENCH_FOLDER}/{FINANCEBENCH_FILE}"
        path = download(url, cache / "financebench" / FINANCEBENCH_FILE, finish=_require_questions)
    else:
        path = Path(named).expanduser()
        path = path / FINANCEBENCH_FILE if path.is_dir() else path
    pairs = [
        (record.question, evidence.evidence_text_full_page)
        for record in _open_questions(path)
        for evidence in record.evidence
    ]
    return Benchmark.of_pairs("financebench", pairs, [])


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


def _open_questions(path: Path) -> list[OpenQuestion]:
    try:
        text = path.read_text("utf-8-sig").strip()
        lines = [line for line in text.split("\n") if line.strip()]
        records = json.loads(text) if text.startswith("[") else map(json.loads, lines)
        return [OpenQuestion.model_validate(record) for record in records]
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{'.'.join(map(str, first['loc'])) or 'record'}: {first['msg']}"
    except (ValueError, RecursionError) as error:
        problem = f"not JSON: {error}"
    raise UserError(f"{path} is not FinanceBench's {FINANCEBENCH_FILE} ({problem}).")


def _require_questions(path: Path) -> None:
    """Keeps a proxy's error page, or half a file, out of the cache."""
    try:
        _open_questions(path)
    except UserError:
        raise BadReplyError("the reply is not FinanceBench's questions") from None
