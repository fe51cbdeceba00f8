"""From a user's file of chunks to a table of where each one lies in the parsed filings."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
from tqdm import tqdm

from hardneg.errors import UserError
from hardneg.filing_names import FilingNames
from hardneg.tenk.landed import read_one_part
from hardneg.user_chunks.placing import Fit, fit_chunks
from hardneg.user_chunks.reading import read_chunks

MAX_FILING_CHUNKS = 1_000_000
"""As many as the macro `chunk_key` has room for."""

_STRETCH = pa.struct(dict.fromkeys(("position", "start", "stop"), "int32"))
_PLACE = pa.struct(dict.fromkeys(("fact_number", "start"), "int32"))
SCHEMA = pa.schema(
    {
        "number": "int32",
        "id": "string",
        "filing": "string",
        "text": "string",
        "checksum": "string",
        "letters": "int32",
        "matched_letters": "int32",
        "stretches": pa.list_(_STRETCH),
        "facts": pa.list_(_PLACE),
    }
)


class KnownFile(NamedTuple):
    """A name for a kept filing: its own file, or a copy that was dropped as a duplicate."""

    source_file: str
    adsh: str | None
    landed_path: str


_Record = tuple[int, str, str, str]


def line_up(path: Path | None, files: Iterable[KnownFile]) -> pa.RecordBatchReader:
    """One row per chunk. The whole file is checked before the first is lined up."""
    by_filing = _read(path, files) if path else {}
    filings = tqdm(by_filing.items(), "Lining up chunks", unit="filing", disable=None, delay=1)
    batches = (pa.RecordBatch.from_pylist(_rows(*filing), SCHEMA) for filing in filings)
    return pa.RecordBatchReader.from_batches(SCHEMA, batches)


def _read(path: Path, files: Iterable[KnownFile]) -> dict[str | None, list[_Record]]:
    """The chunks under their filing's landed path, or under None if it is unknown."""
    names = FilingNames()
    for source_file, adsh, landed_path in files:
        names.add(landed_path, source_file, adsh)
    by_filing: dict[str | None, list[_Record]] = defaultdict(list)
    landed: dict[str, str | None] = {}
    for number, (place, chunk) in enumerate(read_chunks(path)):
        if chunk.filing not in landed:
            landed[chunk.filing] = names.find(chunk.filing, place)
        records = by_filing[landed[chunk.filing]]
        records.append((number, chunk.id, chunk.filing, chunk.text))
        if landed[chunk.filing] and len(records) > MAX_FILING_CHUNKS:
            raise UserError(f"{place}: a filing can have {MAX_FILING_CHUNKS:,} chunks at most.")
    if not any(landed.values()):
        raise UserError(
            f"{path} names no filing of this build; its first is {next(iter(landed))!r}."
            " `filing` must be the name or accession number of a file that tenk or tenq gives."
        )
    return by_filing


def _rows(landed_path: str | None, records: list[_Record]) -> list[dict[str, Any]]:
    given = [dict(zip(SCHEMA.names[:4], record, strict=True)) for record in records]
    if landed_path is None:
        return given
    fits = _fits(Path(landed_path), [text for *_, text in records])
    checksum = Path(landed_path).stem
    return [
        {**row, "checksum": checksum, **fit._asdict()} for row, fit in zip(given, fits, strict=True)
    ]


def _fits(landed_path: Path, texts: list[str]) -> Iterator[Fit]:
    """The filing's text is that of its parsed chunks, less the heads that they repeat."""
    chunks = read_one_part("chunks", landed_path, ["text", "own_start"])
    own = [text[own_start:] + "\n" for text, own_start in chunks]
    bases = [0, *accumulate(map(len, own))]
    shifts = [base - own_start for base, (_, own_start) in zip(bases, chunks, strict=False)]
    facts = sorted(
        (shifts[position] + start, shown, number)
        for number, position, start, shown in read_one_part(
            "facts", landed_path, ["fact_number", "position", "start", "shown"]
        )
        if start >= chunks[position][1]
    )
    for fit in fit_chunks(texts, "".join(own), [fact[:2] for fact in facts]):
        stretches: list[Any] = [
            (at, max(start, bases[at]) - shifts[at], min(stop, bases[at + 1] - 1) - shifts[at])
            for start, stop in fit.stretches
            for at in range(bisect_right(bases, start) - 1, bisect_right(bases, stop - 1))
        ]
        placed = [(facts[index][2], start) for index, start in fit.facts]
        yield fit._replace(stretches=stretches, facts=placed)
