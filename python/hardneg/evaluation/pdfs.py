"""The text of a PDF's pages."""

import json
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium

from hardneg.errors import UserError
from hardneg.evaluation.plan import digest
from hardneg.files import atomic_path, file_sha256


def pages(pdf: Path, kept: Path) -> list[str]:
    """Each file is read once by each version of PDFium."""
    path = kept / "pages" / f"{digest(file_sha256(pdf), str(pdfium.PDFIUM_INFO))}.json"
    if not path.exists():
        try:
            with pdfium.PdfDocument(pdf) as document:
                texts = [_text(page) for page in document]
        except pdfium.PdfiumError as error:
            raise UserError(f"{pdf} cannot be read as a PDF: {error}") from None
        with atomic_path(path) as scratch:
            scratch.write_text(json.dumps(texts))
    return list(json.loads(path.read_bytes()))


def _text(page: pdfium.PdfPage) -> str:
    with closing(page), closing(page.get_textpage()) as text:
        return str(text.get_text_bounded().replace("\r\n", "\n"))
