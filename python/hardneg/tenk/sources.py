"""Lists the files of one input: those downloaded, or those under a path."""

import os
import re
from collections.abc import Iterable
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from hardneg.errors import UserError
from hardneg.ownership import skip_own_files
from hardneg.sec.data_sets import quarters_to_download

_FILING = re.compile(r".*\.(?:x?html?|mht(?:ml)?|txt)(?:\.gz)?", re.I)
# What an operating system leaves in folders unasked.
_LITTER = re.compile(r"\._.*|\.DS_Store|__MACOSX|Thumbs\.db|desktop\.ini", re.I)


class Listing(NamedTuple):
    """By names within the source, so that rows do not depend on where that is."""

    files: dict[str, Path]
    skipped: dict[str, str]
    """Why each of the other files and folders is not read."""


def list_files(source: str | None, downloads: Iterable[str] = ()) -> Listing:
    if source is None or quarters_to_download(source):
        return Listing({path.name: path for path in sorted(map(Path, downloads))}, {})
    root = Path(source).expanduser().absolute()
    if root.is_file():
        return Listing({root.name: root}, {})
    if not root.is_dir():
        raise UserError(f"There is no file or folder {root}.")
    listing = Listing({}, {})
    _add_folder(root, "", listing, seen={root.resolve()})
    if not listing.files:
        raise UserError(f"{root} holds no .htm, .html or .txt file, gzipped or not.")
    return listing


def with_later_parts(path: Path) -> list[Path]:
    """Filing software splits a very long document into "acme.htm", "acme_d2.htm" and so on."""
    suffix = "".join(path.suffixes[-2:]) if path.suffix == ".gz" else path.suffix
    stem = path.name.removesuffix(suffix)
    later = (path.with_name(f"{stem}_d{number}{suffix}") for number in count(2))
    return [path, *takewhile(os.path.isfile, later)]


def _add_folder(folder: Path, prefix: str, listing: Listing, seen: set[Path]) -> None:
    """Follows links, and reads a folder once however many of them lead to it."""
    try:
        names = sorted(path.name for path in folder.iterdir() if not _LITTER.fullmatch(path.name))
    except OSError as error:
        listing.skipped[prefix or "."] = f"The folder cannot be opened: {error.strerror}."
        return
    skip_own_files(str(folder), [], names)
    paths = [folder / name for name in names]
    page_folders = {f"{path.stem}_files" for path in paths if _FILING.fullmatch(path.name)}
    for path in paths:
        name = prefix + path.name
        if reason := _reason_to_skip(path, page_folders):
            listing.skipped[name] = reason
        elif path.is_file():
            listing.files[name] = path
        elif path.resolve() not in seen:
            seen.add(path.resolve())
            _add_folder(path, f"{name}/", listing, seen)


def _reason_to_skip(path: Path, page_folders: set[str]) -> str | None:
    if path.name.startswith("."):
        return "It is hidden."
    if path.name in page_folders:
        return "It holds the pictures and frames of a page that a browser saved."
    try:
        if path.is_dir() or (path.is_file() and _FILING.fullmatch(path.name)):
            return None
        if path.is_file():
            return "Only HTML and plain text are read, gzipped or not."
    except OSError as error:
        return f"It cannot be opened: {error.strerror}."
    return "It is a broken link, or no ordinary file."
