"""The one way to the SEC: a declared User-Agent, one rate limit, and no error page in the cache."""

import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import requests
from requests.adapters import HTTPAdapter

from hardneg import download
from hardneg.download import BadReplyError, NotFoundError
from hardneg.errors import UserError
from hardneg.sec.throttle import Throttle

WWW = "https://www.sec.gov"
DATA = "https://data.sec.gov"
WORKERS = 8
MAX_RETRY_AFTER_SECONDS = 3600

_PAGE_START_BYTES = 8192
_NAME_AND_ADDRESS = re.compile(r"\S.*\s\S+@\S+\.\w.*|\S+@\S+\.\w\S*\s.*\S")
_SEC_PAGE_TITLE = re.compile(rb"<title>\s*SEC\.gov\s*\|([^<]*)", re.IGNORECASE)


@cache
def _throttle(mirror: str) -> Throttle:
    """One for the process: dbt may download quarters and 10-Ks at the same time."""
    return Throttle()


class _ThrottledAdapter(HTTPAdapter):
    """Waits at the level of the transport, so that a redirect counts as a request too."""

    def __init__(self, throttle: Throttle) -> None:
        super().__init__(pool_maxsize=WORKERS)
        self._throttle = throttle

    def send(self, *arguments: Any, **options: Any) -> requests.Response:
        self._throttle.wait()
        return super().send(*arguments, **options)


class SecClient:
    """Safe to share between threads. `SEC_MIRROR` stands in for both of the SEC's hosts."""

    def __init__(self) -> None:
        self._mirror = os.environ.get("SEC_MIRROR", "").strip().rstrip("/")
        if self._mirror and not self._mirror.startswith(("http://", "https://")):
            raise UserError(f"SEC_MIRROR must begin with http:// or https://: {self._mirror}")
        self._throttle = _throttle(self._mirror)
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, _ThrottledAdapter(self._throttle))

    def fetch(
        self,
        host: str,
        path: str,
        target: Path,
        finish: Callable[[Path], None],
        *,
        show_progress: bool = False,
    ) -> Path:
        """As `hardneg.download.download`. A file that is cached needs no User-Agent."""
        url = f"{self._mirror or host}/{path}"

        def check_then_finish(body: Path) -> None:
            with body.open("rb") as file:
                self._refuse_sec_page(file.read(_PAGE_START_BYTES))
            finish(body)
            self._throttle.note_success()

        return download.download(
            url, target, finish=check_then_finish, get=self._get, show_progress=show_progress
        )

    def _get(self, url: str) -> requests.Response:
        """Sits out blocks, which are no fault of this URL and so use up none of its attempts."""
        headers = {"User-Agent": _user_agent()}
        while True:
            response = self._session.get(
                url, headers=headers, stream=True, timeout=download.TIMEOUT_SECONDS
            )
            if response.status_code not in (403, 429):
                return response
            with response:
                page = next(response.iter_content(_PAGE_START_BYTES), b"")
            if b"<Code>AccessDenied</Code>" in page:  # the archive's storage, for a missing file
                raise NotFoundError(f"{url} does not exist (HTTP 403 AccessDenied).")
            _refuse_undeclared(page)
            wait = response.headers.get("Retry-After", "")
            self._throttle.block(
                min(int(wait), MAX_RETRY_AFTER_SECONDS) if wait.isdecimal() else None
            )

    def _refuse_sec_page(self, start: bytes) -> None:
        if title := _SEC_PAGE_TITLE.search(start):
            _refuse_undeclared(title[1])
            if b"Request Rate" in title[1]:
                self._throttle.block()
            raise BadReplyError(f'the error page "{title[1].decode(errors="replace").strip()}"')


def _user_agent() -> bytes:
    declared = " ".join(os.environ.get("SEC_USER_AGENT", "").split())
    if not _NAME_AND_ADDRESS.fullmatch(declared):
        raise UserError(
            "The SEC asks every downloader for a name and an e-mail address. Give yours with: "
            'export SEC_USER_AGENT="Your Name you@example.com"'
        )
    return declared.encode()


def _refuse_undeclared(page: bytes) -> None:
    if b"Undeclared Automated Tool" in page:
        raise UserError(
            "The SEC takes this download for an undeclared automated tool. Set SEC_USER_AGENT to "
            "your own name and e-mail address, and build again."
        )
