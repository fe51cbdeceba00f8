"""TAT-QA's format: a record is one table with its paragraphs and several questions."""

from typing import Annotated, Any, Literal

import pyarrow as pa
from pydantic import Field
from typing_extensions import TypedDict

from hardneg.qa.source import MAX_TEXT, MAX_UNITS, TEXTS, Source, Strings, Table, Text

Index = Annotated[int, Field(ge=0, le=MAX_TEXT)]


class Grid(TypedDict):
    uid: Text
    table: Table


class Paragraph(TypedDict):
    order: Index
    text: str


class Question(Strings):
    uid: Text
    question: Text
    answer: list[str] | str
    answer_type: Literal["span", "multi-span", "arithmetic", "count"]
    answer_from: Literal["table", "text", "table-text"]
    derivation: str | None = None
    rel_paragraphs: list[Index] | None = None
    # {"table": [row, column]} or {"paragraph_2": [start, end]}. Only the gold test file has them.
    mappings: list[dict[str, tuple[Index, Index]]] | None = None


class Record(Strings):
    table: Grid
    paragraphs: Annotated[list[Paragraph], Field(max_length=MAX_UNITS)]
    questions: Annotated[list[Question], Field(min_length=1)]


def _questions(record: Any) -> list[Any]:
    """The record once for each question, so that a malformed one does not cost the others."""
    match record:
        case {"questions": [_, *_] as questions}:
            return [{**record, "questions": [question]} for question in questions]
        case _:
            return [record]


def _flatten(raw: Any) -> dict[str, Any]:
    record = Record.model_validate(raw)
    (question,) = record.questions
    return {
        "record_id": question.uid,
        "table_id": record.table["uid"],
        "table_rows": record.table["table"],
        "paragraphs": record.paragraphs,
        "question": question.question,
        "answers": [question.answer] if isinstance(question.answer, str) else question.answer,
        "answer_type": question.answer_type,
        "answer_from": question.answer_from,
        "derivation": question.derivation or "",
        "related_paragraphs": question.rel_paragraphs or [],
        "mappings": [
            {"place": place, "start": start}
            for mapping in question.mappings or []
            for place, (start, _) in mapping.items()
        ],
    }


TATQA = Source(
    name="tatqa",
    title="TAT-QA",
    marks=frozenset({"table", "paragraphs", "questions"}),
    upstream="NExTplusplus/TAT-QA/870accc41953dcde885aabeb963d94aabdc0fbc3/dataset_raw",
    files={
        "train": "tatqa_dataset_train.json",
        "validation": "tatqa_dataset_dev.json",
        "test": "tatqa_dataset_test_gold.json",
    },
    names_companies=False,
    schema=pa.schema(
        {
            "record_id": pa.string(),
            "table_id": pa.string(),
            "table_rows": pa.list_(TEXTS),
            "paragraphs": pa.list_(pa.struct({"order": pa.int32(), "text": pa.string()})),
            "question": pa.string(),
            "answers": TEXTS,
            "answer_type": pa.string(),
            "answer_from": pa.string(),
            "derivation": pa.string(),
            "related_paragraphs": pa.list_(pa.int32()),
            "mappings": pa.list_(pa.struct({"place": pa.string(), "start": pa.int32()})),
        }
    ),
    flatten=_flatten,
    questions=_questions,
)
