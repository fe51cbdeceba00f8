"""What the shared reader needs to know about a source of questions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

import pyarrow as pa
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

# Real pages have about a hundred sentences and a dozen columns at most.
MAX_UNITS = 2_000
MAX_COLUMNS = 200
MAX_TEXT = 100_000

Text = Annotated[str, StringConstraints(pattern=r"\S")]
Table = Annotated[
    list[Annotated[list[str], Field(max_length=MAX_COLUMNS)]], Field(max_length=MAX_UNITS)
]

TEXTS = pa.list_(pa.string())


class Strings(BaseModel):
    """A JSON object in which a number may stand for text, as it does in cells and answers."""

    model_config = ConfigDict(coerce_numbers_to_str=True, str_max_length=MAX_TEXT)


@dataclass(frozen=True)
class Source:
    name: str
    """The var that names its input."""
    title: str
    marks: frozenset[str]
    """A file is of this source if one of its records has all of these keys."""
    upstream: str
    """The folder of the upstream files under the host, at a pinned commit."""
    files: Mapping[str, str]
    """The upstream file of each split."""
    names_companies: bool
    schema: pa.Schema
    flatten: Callable[[Any], dict[str, Any]]
    """A question as a row of `schema`. Raises pydantic's ValidationError."""
    questions: Callable[[Any], Iterable[Any]] = lambda record: [record]
    """The questions of a record, each with its page."""
