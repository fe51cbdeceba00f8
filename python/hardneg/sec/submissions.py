"""A filing's primary document, by the submissions API of data.sec.gov."""

import tempfile
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel, Field, ValidationError

from hardneg.download import BadReplyError, NotFoundError
from hardneg.sec.client import DATA, SecClient


class _Page(BaseModel):
    adshs: list[str] = Field(alias="accessionNumber")
    documents: list[str | None] = Field(alias="primaryDocument")

    def document_of(self, adsh: str) -> str | None:
        return dict(zip(self.adshs, self.documents, strict=False)).get(adsh)


class _OlderPage(BaseModel):
    name: str


class _Filings(BaseModel):
    recent: _Page
    files: list[_OlderPage] = []


class _Submissions(BaseModel):
    filings: _Filings


Reply = TypeVar("Reply", bound=BaseModel)


def primary_document(client: SecClient, cik: int, adsh: str) -> str:
    """Its file name. The lists grow with each filing, so they are not cached."""
    filings = _read(client, f"CIK{cik:010}.json", _Submissions).filings
    if name := filings.recent.document_of(adsh):
        return name
    for older in filings.files:
        if name := _read(client, older.name, _Page).document_of(adsh):
            return name
    raise NotFoundError(f"The submissions of CIK {cik} list no primary document for {adsh}.")


def _read(client: SecClient, name: str, model: type[Reply]) -> Reply:
    replies = []

    def parse(path: Path) -> None:
        try:
            replies.append(model.model_validate_json(path.read_bytes()))
        except ValidationError:
            raise BadReplyError("a reply that is not a list of submissions") from None

    with tempfile.TemporaryDirectory() as scratch:
        client.fetch(DATA, f"submissions/{quote(name)}", Path(scratch, "page.json"), parse)
    return replies[0]
