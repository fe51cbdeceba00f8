"""Reads and checks a user's file of chunks."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from hardneg.errors import UserError
from hardneg.records import read_records

MAX_CHUNK_CHARS = 100_000

_Name = Annotated[str, StringConstraints(pattern=r"\S", max_length=1000)]


class UsersChunk(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: _Name
    text: Annotated[str, Field(max_length=MAX_CHUNK_CHARS)]
    filing: _Name


def read_chunks(path: Path) -> Iterator[tuple[str, UsersChunk]]:
    """Each chunk, after its place in the file."""
    places: dict[str, str] = {}
    for place, chunk in read_records(path, UsersChunk):
        if chunk.id in places:
            raise UserError(f"{place}: the id {chunk.id!r} was used before, on {places[chunk.id]}.")
        places[chunk.id] = place.rpartition(", ")[2]
        yield place, chunk
    if not places:
        raise UserError(f"{path} holds no chunks.")
