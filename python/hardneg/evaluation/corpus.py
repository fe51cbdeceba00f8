"""The filings that a user's questions are searched in, cut into chunks."""

from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from hardneg.errors import UserError
from hardneg.evaluation.pdfs import pages
from hardneg.evaluation.plan import KEPT, progress
from hardneg.filing_names import FilingNames
from hardneg.records import read_records
from hardneg.settings import default_vars
from hardneg.tenk.chunks import chunks_of
from hardneg.tenk.document import UnreadableError
from hardneg.tenk.parser import parse_file
from hardneg.tenk.sources import list_files


class UsersChunk(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str
    filing: str


class Corpus:
    def __init__(self, filings: Path | None, chunks: Path | None, workdir: Path) -> None:
        """With a file of the user's own `chunks`, the `filings` only say whose they are."""
        self.chunks: dict[str, list[str]] = {}
        """Of each filing, in reading order."""
        self._ciks: dict[str, int] = {}
        self.names = FilingNames()
        files = _files(filings.expanduser().absolute(), workdir) if filings else {}
        for name, path in progress("Reading filings", "filing", files.items()):
            try:
                self._read(name, path, workdir)
            except (UnreadableError, UserError) as error:
                print(f"{name} is left out. {error}")
        if chunks:
            self._take_chunks(chunks.expanduser())
        self.chunks = {name: texts for name, texts in self.chunks.items() if texts}
        self.companies = {self._ciks[name] for name in self.chunks if name in self._ciks}
        if unknown := [name for name in self.chunks if name not in self._ciks]:
            print(
                f"No CIK is known for {len(unknown):,} of the filings, such as {unknown[0]},"
                " so their companies cannot be kept out of training."
            )

    def _read(self, name: str, path: Path, workdir: Path) -> None:
        if path.suffix.lower() == ".pdf":
            self._add(name, pages(path, workdir / KEPT))
            return
        filing = parse_file(path)
        self._add(name, [chunk.text for chunk in chunks_of(filing, default_vars()["chunk_tokens"])])
        for identity in (filing.inline_xbrl, filing.header, filing.cover):
            if identity.cik:
                self._ciks.setdefault(name, identity.cik)
            if identity.adsh:
                self.names.add(name, name, identity.adsh)

    def _add(self, name: str, texts: list[str]) -> None:
        self.chunks[name] = texts
        self.names.add(name, name)

    def _take_chunks(self, path: Path) -> None:
        own: dict[str, list[str]] = defaultdict(list)
        filings: dict[str, str] = {}
        for place, chunk in read_records(path, UsersChunk):
            if chunk.filing not in filings:
                filings[chunk.filing] = self.names.find(chunk.filing, place) or chunk.filing
            own[filings[chunk.filing]].append(chunk.text)
        self.chunks = {}
        for name, texts in own.items():
            self._add(name, texts)


def _files(root: Path, workdir: Path) -> dict[str, Path]:
    if not root.exists():
        raise UserError(f"There is no file or folder {root}, which --filings names.")
    pdfs = {
        path.relative_to(root).as_posix(): path
        for path in root.rglob("[!.]*.[pP][dD][fF]")
        if not path.is_relative_to(workdir / "cache")  # where FinanceBench is downloaded
    }
    try:
        return dict(sorted((list_files(str(root)).files | pdfs).items()))
    except UserError:
        if not pdfs:
            raise
    return dict(sorted(pdfs.items()))
