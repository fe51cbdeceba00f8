"""Downloads a URL to a cache file: once, whole or not at all, with retries and a progress bar."""

from collections.abc import Callable
from pathlib import Path

import requests
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential
from tqdm import tqdm

from hardneg.errors import UserError
from hardneg.files import atomic_path

ATTEMPTS = 5
FIRST_WAIT_SECONDS = 1.0  # doubles with each attempt
TIMEOUT_SECONDS = 30.0  # of silence
MAX_BYTES = 2 * 10**9  # a DERA quarter, the largest download, is under a tenth of this


class DownloadError(UserError):
    """A URL that could not be had."""


class NotFoundError(DownloadError):
    """The server has no such file."""


class BadReplyError(Exception):
    """A reply that is not the file, and that another attempt may put right."""


def plain_get(url: str) -> requests.Response:
    return requests.get(url, stream=True, timeout=TIMEOUT_SECONDS)


def download(
    url: str,
    target: Path,
    *,
    finish: Callable[[Path], None] = lambda path: None,
    get: Callable[[str], requests.Response] = plain_get,
    show_progress: bool = True,
) -> Path:
    """Returns `target`, which is fetched unless it exists.

    `finish` sees the body before it enters the cache. It may rewrite it, or raise `BadReplyError`
    for what a status of 200 can hide: an error page, or a body cut short.
    """
    if target.exists():
        return target
    passing_faults = (requests.RequestException, BadReplyError)
    attempts = Retrying(
        retry=retry_if_exception_type(passing_faults),
        stop=stop_after_attempt(ATTEMPTS),
        wait=wait_exponential(FIRST_WAIT_SECONDS),
        reraise=True,
    )
    try:
        for attempt in attempts:
            with attempt, get(url) as response, atomic_path(target) as path:
                _check_status(url, response)
                _save(response, path, target.name if show_progress else None)
                finish(path)
    except passing_faults as error:
        raise DownloadError(f"{url} failed {ATTEMPTS} times, last with: {error}") from None
    except OSError as error:
        raise UserError(f"{target} could not be written: {error}") from None
    return target


def _check_status(url: str, response: requests.Response) -> None:
    status = f"HTTP {response.status_code} {response.reason}"
    if response.status_code in (404, 410):
        raise NotFoundError(f"{url} does not exist ({status}).")
    if response.status_code in (408, 429) or response.status_code >= 500:
        raise BadReplyError(status)
    if response.status_code != 200:
        raise DownloadError(f"{url} was refused ({status}).")


def _save(response: requests.Response, path: Path, label: str | None) -> None:
    # The length of a compressed reply is not that of the file.
    length = (
        "" if "Content-Encoding" in response.headers else response.headers.get("Content-Length")
    )
    total = int(length) if length and length.isdecimal() else None
    # None shows the bar only in a terminal.
    bar = tqdm(desc=label, total=total, unit="B", unit_scale=True, disable=None if label else True)
    with bar, path.open("wb") as file:
        for chunk in response.iter_content(2**16):
            bar.update(file.write(chunk))
            if file.tell() > MAX_BYTES:
                raise DownloadError(f"{response.url} is over the limit of {MAX_BYTES:,} bytes.")
