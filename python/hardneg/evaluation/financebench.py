"""FinanceBench's open questions, over every page of the filings that they ask about."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pydantic import BaseModel, Field, NonNegativeInt

from hardneg.download import BadReplyError, NotFoundError, download
from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Asked, Benchmark, over_filings, say_coverage
from hardneg.evaluation.pdfs import pages
from hardneg.evaluation.plan import KEPT, progress
from hardneg.qa.inputs import GITHUB_URL, MIRROR_VARIABLE
from hardneg.records import read_records
from hardneg.seeds import read_seed

UPSTREAM = "patronus-ai/financebench/cc39aeb4afdf33909ee1412188bf89035950c2eb"
QUESTIONS = "financebench_open_source.jsonl"


class Evidence(BaseModel):
    evidence_page_num: NonNegativeInt


class OpenQuestion(BaseModel):
    question: str
    doc_name: str = Field(pattern=r"^\w[\w .&-]*$")  # it becomes the name of a file
    evidence: list[Evidence] = Field(min_length=1)
    question_type: str | None = None


def financebench(named: str | None, workdir: Path) -> list[Benchmark]:
    path = _local_questions(named) if named else _downloaded_questions(workdir)
    records = list(read_records(path, OpenQuestion))
    filings = {}
    for name in progress("Reading PDFs", "filing", sorted({r.doc_name for _, r in records})):
        pdf = _local_pdf(path, name) if named else _downloaded_pdf(workdir, name)
        if pdf:
            filings[name] = pages(pdf, workdir / KEPT)
    if records and not filings:
        raise UserError(f"FinanceBench needs its PDFs, in a folder `pdfs` beside {path}.")
    asked, lacking = [], []
    for place, record in records:
        relevant = list(dict.fromkeys(found.evidence_page_num for found in record.evidence))
        if record.doc_name not in filings:
            lacking.append(record.doc_name)
        elif max(relevant) >= len(filings[record.doc_name]):
            raise UserError(f"{place}: {record.doc_name}.pdf has no page {max(relevant) + 1}.")
        else:
            asked.append(Asked(record.question, record.doc_name, relevant, record.question_type))
    size = f"{sum(map(len, filings.values())):,} pages of {len(filings):,} filings"
    say_coverage("financebench", len(asked), size, {"no filing": lacking})
    return list(over_filings("financebench", asked, filings, financebench_companies()))


def financebench_companies() -> set[int]:
    return {int(row["cik"]) for row in read_seed("financebench_company_years")}


def _local_questions(named: str) -> Path:
    """The named file, or the one in a folder or in a clone of the repository."""
    path = Path(named).expanduser().absolute()
    if not path.is_dir():
        return path
    return path / "data" / QUESTIONS if (path / "data" / QUESTIONS).exists() else path / QUESTIONS


def _local_pdf(questions: Path, name: str) -> Path | None:
    folders = (questions.parent / "pdfs", questions.parent.parent / "pdfs", questions.parent)
    return next(filter(Path.is_file, (folder / f"{name}.pdf" for folder in folders)), None)


def _downloaded_questions(workdir: Path) -> Path:
    def read(path: Path) -> None:
        if not list(read_records(path, OpenQuestion)):
            raise UserError("It is empty.")

    return _download(f"data/{QUESTIONS}", workdir, "FinanceBench's questions", read)


def _downloaded_pdf(workdir: Path, name: str) -> Path | None:
    try:
        return _download(f"pdfs/{name}.pdf", workdir, "a PDF", partial(pages, kept=workdir / KEPT))
    except NotFoundError:
        return None


def _download(name: str, workdir: Path, content: str, read: Callable[[Path], object]) -> Path:
    def finish(path: Path) -> None:
        """Keeps a proxy's error page, or half a file, out of the cache."""
        try:
            read(path)
        except UserError:
            raise BadReplyError(f"the reply is not {content}") from None

    host = (os.environ.get(MIRROR_VARIABLE) or GITHUB_URL).rstrip("/")
    target = workdir / "cache" / "financebench" / name.removeprefix("data/")
    return download(f"{host}/{UPSTREAM}/{name}", target, finish=finish, show_progress=False)
