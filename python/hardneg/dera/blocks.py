"""Cuts the text of a DERA file into blocks of whole rows, and blocks into rows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

BLOCK_BYTES = 2**24  # about one row group of num
MAX_FIELD_BYTES = 2**16  # DERA's longest, a tag's `doc`, has 2,048 characters

_QUOTED_FIELD = re.compile(rb'"(?:[^"]++|"")*+"(?![^\t\n])')


@dataclass(frozen=True)
class Block:
    text: bytes
    inner_newlines: frozenset[int] = frozenset()
    """The offsets of the newlines that lie within quoted fields, and so end no row."""
    stray_quotes: frozenset[int] = frozenset()
    """The offsets of the quotes that open a field and do not close it."""

    def rows(self) -> Iterator[tuple[bytes, bool]]:
        """Each row with its line ending, and whether it holds a stray quote."""
        strays = sorted(self.stray_quotes, reverse=True)
        start = 0
        for newline in re.finditer(rb"\n|\Z", self.text):
            end = newline.end()
            if newline.start() in self.inner_newlines or end == start:
                continue
            is_stray = False
            while strays and strays[-1] < end:
                is_stray = strays.pop() >= start
            yield self.text[start:end], is_stray
            start = end


def read_blocks(stream: IO[bytes], is_quoted: bool) -> Iterator[Block]:
    while text := _read_lines(stream, BLOCK_BYTES):
        yield _with_quotes_located(text, stream) if is_quoted else Block(text)


def _read_lines(stream: IO[bytes], size: int) -> bytes:
    return (stream.read(size) + stream.readline(BLOCK_BYTES)).replace(b"\r", b"")


def _with_quotes_located(text: bytes, stream: IO[bytes]) -> Block:
    """A CSV reader would let a stray quote swallow the good rows under it, often in silence."""
    inner_newlines: set[int] = set()
    stray_quotes = set()
    position, longest = 0, len(text) + 16 * MAX_FIELD_BYTES
    while (start := text.find(b'"', position)) >= 0:
        position = start + 1
        if start and text[start - 1] not in b"\t\n":
            continue
        limit = start + MAX_FIELD_BYTES
        field = _QUOTED_FIELD.match(text, start, limit)
        if not field and len(text) < min(limit, longest):  # it may close in the next lines
            text += _read_lines(stream, MAX_FIELD_BYTES)
            field = _QUOTED_FIELD.match(text, start, limit)
        if field:
            inner_newlines.update(start + each.start() for each in re.finditer(b"\n", field[0]))
            position = field.end()
        else:
            stray_quotes.add(start)
    return Block(text, frozenset(inner_newlines), frozenset(stray_quotes))
