"""What the rephraser and the judges are given, and what they write back."""

from collections.abc import Iterable
from typing import Any, NamedTuple, get_args, get_type_hints

import pyarrow as pa


class Brief(NamedTuple):
    """A heading to turn into a question: a row of `item_briefs`."""

    passage_id: int
    company: str
    fiscal_year: int
    item: str
    heading: str
    body: str
    sibling_headings: list[str]
    style: str
    instruction: str


class Passage(NamedTuple):
    passage_id: int
    heading: str | None
    body: str


class Case(NamedTuple):
    """A query with the candidate negatives to judge. `criterion` is what the panel votes on."""

    query: str
    company: str
    positive: Passage
    candidates: list[Passage]
    criterion: str = "same_subject"


class Question(NamedTuple):
    """A call's first question carries its tokens. A failed call has an error and no query.

    `giveaways` are phrases, parted by " | ", that put any passage on a local question's subject.
    """

    passage_id: int
    position: int
    query: str | None
    style: str
    role: str
    model: str
    giveaways: str | None = None
    prompt_version: str | None = None
    error: str | None = None
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Verdict(NamedTuple):
    """Whether a passage meets a criterion; null if the judging failed.

    A verdict on the row itself has the positive as its passage, and carries a batched call's
    tokens.
    """

    positive_id: int
    passage_id: int
    role: str
    criterion: str
    verdict: bool | None
    model: str | None = None
    prompt_version: str | None = None
    quote: str | None = None
    score: float | None = None
    error: str | None = None
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


_ARROW_TYPES = {bool: pa.bool_(), int: pa.int64(), float: pa.float64(), str: pa.string()}


def to_table(record_type: type[Any], records: Iterable[tuple[Any, ...]]) -> pa.Table:
    """Typed from the record's annotations, so that an empty table has its columns too."""
    schema = pa.schema(
        (name, _ARROW_TYPES[(get_args(hint) or (hint,))[0]])
        for name, hint in get_type_hints(record_type).items()
    )
    columns = list(zip(*records, strict=True)) or [()] * len(schema)
    return pa.table(columns, schema=schema)
