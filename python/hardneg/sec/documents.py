"""Downloads the primary document of each chosen filing to `cache/tenk/` or `cache/tenq/`."""

import gzip
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pyarrow as pa

from hardneg.download import BadReplyError, DownloadError, NotFoundError
from hardneg.errors import UserError
from hardneg.project import FORMS
from hardneg.sec.client import WORKERS, WWW, SecClient
from hardneg.sec.data_sets import quarters_to_download
from hardneg.sec.submissions import primary_document
from hardneg.settings import Settings
from hardneg.tenk.document import breaks_off
from hardneg.threads import map_in_threads

MAX_FAILURES_IN_A_ROW = 16  # then the fault is the network's or the SEC's, and not a filing's
MAX_ERROR_PAGE_BYTES = 50_000

SCHEMA = pa.schema(
    [
        ("input", pa.string()),
        ("path", pa.string()),
        ("adsh", pa.string()),
        ("cik", pa.int64()),
        ("company", pa.string()),
        ("fiscal_year", pa.int32()),
        ("fiscal_period", pa.string()),
        ("sic", pa.int32()),
        ("form", pa.string()),
        ("error", pa.string()),
    ]
)

_ADSH = re.compile(r"\d{10}-\d\d-\d{6}")
_INLINE_SUFFIX = "_htm.xml"
_REPORT = re.compile(rb"10\W{0,3}[KQ]|(annual|quarterly)\s+report|\bitem\W{1,8}1", re.IGNORECASE)

Filing = dict[str, Any]


def download_documents(choices: pa.Table, settings: Settings) -> pa.Table:
    """The rows of `tenk_downloads`: each of `choices`, with its path or its error."""
    filings = [_with_path(filing, settings.cache) for filing in choices.to_pylist()]
    for name, form in FORMS.items():
        if quarters_to_download(settings.source(name)):
            chosen = [filing for filing in filings if filing["input"] == name]
            if not chosen:
                whose = " of those companies" * bool(settings["companies"])
                raise UserError(f"DERA lists no {form}{whose} in {settings[name]}.")
            _download_all(chosen, form)
    return pa.Table.from_pylist(filings, SCHEMA)


def _download_all(filings: list[Filing], form: str) -> None:
    pending = [f for f in filings if f["path"] and not Path(f["path"]).exists()]
    map_in_threads(_Fetcher().fetch, pending, WORKERS, label=f"Downloading {form}s", unit="filing")
    if not any(filing["path"] for filing in filings):
        raise UserError(f"No {form} could be downloaded. The first: {filings[0]['error']}")


def _with_path(filing: Filing, cache: Path) -> Filing:
    if not filing["error"] and not _ADSH.fullmatch(filing["adsh"] or ""):
        filing = filing | {"error": f"{filing['adsh']!r} is not an accession number."}
    path = None if filing["error"] else str(cache / filing["input"] / f"{filing['adsh']}.htm.gz")
    return filing | {"path": path}


class _Fetcher:
    def __init__(self) -> None:
        self._client = SecClient()
        self._failures_in_a_row = 0

    def fetch(self, filing: Filing) -> None:
        """Fills the filing's path, or trades the path for an error."""
        try:
            self._download(filing)
            self._failures_in_a_row = 0
        except DownloadError as error:
            filing.update(path=None, error=str(error))
            self._failures_in_a_row += not isinstance(error, NotFoundError)
            if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW:
                raise UserError(
                    f"{MAX_FAILURES_IN_A_ROW} downloads in a row have failed. What was downloaded "
                    f"is kept, so build again when the SEC can be reached. The last: {error}"
                ) from None

    def _download(self, filing: Filing) -> None:
        def get(name: str) -> None:
            folder = f"Archives/edgar/data/{filing['cik']}/{filing['adsh'].replace('-', '')}"
            self._client.fetch(
                WWW, f"{folder}/{quote(name)}", Path(filing["path"]), _check_and_pack
            )

        # The instance of an inline XBRL filing is named after its document, which saves a request.
        if (filing["instance"] or "").endswith(_INLINE_SUFFIX):
            with suppress(NotFoundError):
                return get(filing["instance"].removesuffix(_INLINE_SUFFIX) + ".htm")
        return get(primary_document(self._client, filing["cik"], filing["adsh"]))


def _check_and_pack(path: Path) -> None:
    body = path.read_bytes()
    if len(body) < MAX_ERROR_PAGE_BYTES and not _REPORT.search(body):
        raise BadReplyError("a page that is not a filing")
    # A reply that states no length looks whole wherever it breaks off.
    if breaks_off(body.decode("latin-1")):
        raise BadReplyError("a document that breaks off before its end")
    path.write_bytes(gzip.compress(body, compresslevel=6, mtime=0))
