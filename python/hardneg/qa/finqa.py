"""FinQA's format: a record is one question with its page."""

from typing import Annotated, Any

import pyarrow as pa
from pydantic import Field, FiniteFloat
from typing_extensions import TypedDict

from hardneg.qa.source import MAX_UNITS, TEXTS, Source, Strings, Table, Text

Sentences = Annotated[list[str], Field(max_length=MAX_UNITS)]


class Score(TypedDict):
    ind: str
    score: FiniteFloat


class Question(Strings):
    question: Text
    gold_inds: Annotated[dict[str, Any], Field(min_length=1)]
    program: str | None = None
    answer: str | None = None


class Record(Strings):
    id: Text
    filename: str | None = None
    pre_text: Sentences
    post_text: Sentences
    table: Table
    qa: Question
    # The 2021 release has no scores.
    text_retrieved_all: list[Score] | None = None
    table_retrieved_all: list[Score] | None = None


def _flatten(raw: Any) -> dict[str, Any]:
    record = Record.model_validate(raw)
    return {
        "record_id": record.id,
        "filename": record.filename,
        "sentences": record.pre_text + record.post_text,
        "table_rows": record.table,
        "question": record.qa.question,
        "gold_names": list(record.qa.gold_inds),
        "program": record.qa.program,
        "answer": record.qa.answer,
        "scores": (record.text_retrieved_all or []) + (record.table_retrieved_all or []),
    }


FINQA = Source(
    name="finqa",
    title="FinQA",
    marks=frozenset({"pre_text", "table", "qa"}),
    upstream="czyssrs/FinQA/0f16e2867befa6840783e58be38c9efb9229d742/dataset",
    files={"train": "train.json", "validation": "dev.json", "test": "test.json"},
    names_companies=True,
    schema=pa.schema(
        {
            "record_id": pa.string(),
            "filename": pa.string(),
            "sentences": TEXTS,
            "table_rows": pa.list_(TEXTS),
            "question": pa.string(),
            "gold_names": TEXTS,
            "program": pa.string(),
            "answer": pa.string(),
            "scores": pa.list_(pa.struct({"ind": pa.string(), "score": pa.float64()})),
        }
    ),
    flatten=_flatten,
)
