"""What a model is scored on: questions, the documents to search, and which of them answer."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from hardneg.errors import UserError
from hardneg.evaluation.plan import digest

ACROSS = "_all"
"""Ends the name of a benchmark whose questions are searched across all of its filings."""


class Question(NamedTuple):
    text: str
    relevant: list[int]
    """The documents that answer it."""
    among: range
    """The documents that are searched."""
    kind: str | None = None


class Asked(NamedTuple):
    """A question on one filing."""

    text: str
    filing: str
    relevant: list[int]
    """The documents that answer it, counted within the filing."""
    kind: str | None


@dataclass(frozen=True)
class Benchmark:
    name: str
    questions: list[Question]
    documents: list[str]
    companies: frozenset[int] = frozenset()
    """The CIKs that a model must not have been trained on."""

    def __post_init__(self) -> None:
        if not self.questions:
            raise UserError(f"The {self.name} benchmark has no question to score.")

    @classmethod
    def of_pairs(cls, name: str, pairs: Iterable[tuple[str, str]], others: Iterable[str]) -> Self:
        """From queries with a document that answers each. Equal texts are one query or document."""
        numbers: dict[str, int] = {}
        relevant: dict[str, dict[int, None]] = {}
        for query, document in pairs:
            relevant.setdefault(query, {})[numbers.setdefault(document, len(numbers))] = None
        documents = list(dict.fromkeys([*numbers, *others]))
        every = range(len(documents))
        return cls(name, [Question(q, [*found], every) for q, found in relevant.items()], documents)

    @cached_property
    def identity(self) -> str:
        return digest(repr(self.questions), self.documents)


def over_filings(
    name: str, asked: Sequence[Asked], filings: Mapping[str, list[str]], companies: Iterable[int]
) -> Iterator[Benchmark]:
    """The questions twice: each within its own filing, and across all of them."""
    documents: list[str] = []
    spans = {}
    for filing, texts in filings.items():
        spans[filing] = range(len(documents), len(documents) + len(texts))
        documents += texts
    within = [
        Question(text, [spans[filing][number] for number in relevant], spans[filing], kind)
        for text, filing, relevant, kind in asked
    ]
    across = [question._replace(among=range(len(documents))) for question in within]
    ciks = frozenset(companies)
    yield Benchmark(name, within, documents, ciks)
    yield Benchmark(name + ACROSS, across, documents, ciks)


def say_coverage(name: str, scored: int, size: str, left_out: Mapping[str, Sequence[str]]) -> None:
    """`left_out` has, for each reason, a word on each question that it applies to."""
    total = scored + sum(map(len, left_out.values()))
    print(f"{name}: {scored:,} of {total:,} questions are scored, over {size}.", flush=True)
    for reason, cases in left_out.items():
        if distinct := list(dict.fromkeys(cases)):
            examples = "; ".join(distinct[:3]) + "; ..." * (len(distinct) > 3)
            print(f"  {len(cases):,} with {reason}: {examples}", flush=True)
