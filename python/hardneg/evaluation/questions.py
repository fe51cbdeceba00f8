"""A user's own questions, over every chunk of their filings."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Asked, Benchmark, over_filings, say_coverage
from hardneg.evaluation.corpus import Corpus
from hardneg.records import read_records


def _squeezed(text: str) -> str:
    """Its letters and digits: "Total | $ 1,204" and "TOTAL 1204" are the same."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def _worded(text: str) -> str:
    if not _squeezed(text):
        raise ValueError("it has no letter or digit")
    return text


def _listed(quotes: Any) -> Any:
    return [quotes] if isinstance(quotes, str) else quotes


Words = Annotated[str, AfterValidator(_worded)]


class UsersQuestion(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    question: Annotated[Words, AfterValidator(lambda text: " ".join(text.split()))]
    filing: Words
    evidence: Annotated[list[Words], BeforeValidator(_listed), Field(min_length=1)]
    kind: str | None = None


def question_files(
    paths: Sequence[Path], filings: Path | None, chunks: Path | None, workdir: Path
) -> Iterator[Benchmark]:
    """Each file's questions, under its name, over one corpus."""
    files = [(path, list(read_records(path.expanduser(), UsersQuestion))) for path in paths]
    corpus = Corpus(filings, chunks, workdir)
    letters = {name: list(map(_squeezed, texts)) for name, texts in corpus.chunks.items()}
    size = f"{sum(map(len, letters.values())):,} chunks of {len(letters):,} filings"
    for path, records in files:
        asked, lacking, unanswered = [], [], []
        for place, record in records:
            if (filing := corpus.names.find(record.filing, place) or "") not in letters:
                lacking.append(record.filing)
            elif relevant := _answering(letters[filing], record.evidence):
                asked.append(Asked(record.question, filing, relevant, record.kind or None))
            else:
                unanswered.append(place.rpartition(", ")[2])
        left_out = {"no filing": lacking, "no chunk that holds a whole quote": unanswered}
        say_coverage(path.stem, len(asked), size, left_out)
        if not asked:
            raise UserError(f"{path} has no question that can be scored on {chunks or filings}.")
        yield from over_filings(path.stem, asked, corpus.chunks, corpus.companies)


def _answering(chunks: list[str], evidence: list[str]) -> list[int]:
    quotes = list(map(_squeezed, evidence))
    return [number for number, chunk in enumerate(chunks) if any(q in chunk for q in quotes)]
