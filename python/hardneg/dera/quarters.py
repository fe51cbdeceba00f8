"""Finds the quarters in a zip or a folder, and opens their files."""

import os
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO

from hardneg.dera.tables import NUM, REQUIRED_TABLES, TABLES, Table
from hardneg.errors import UserError
from hardneg.ownership import skip_own_files

MAX_FILE_BYTES = 8 * 10**9  # the largest num.txt is under a tenth of this
MAX_HEADER_BYTES = 2**16

_FILE_NAMES = {table.file_name for table in TABLES}
_QUARTER_NAME = re.compile(r"(\d{4})[-_ ]?q([1-4])(?!\d)", re.IGNORECASE)
# zipfile raises RuntimeError for a password or an unknown compression method.
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)


@dataclass(frozen=True)
class Quarter:
    source: Path
    """A zip, or an unpacked folder."""
    members: Mapping[str, str]
    """Where each file, such as `num.txt`, lies within the source."""

    @property
    def inner_folder(self) -> PurePosixPath:
        return PurePosixPath(next(iter(self.members.values()))).parent

    @property
    def name(self) -> str:
        """Such as 2025q1, or else whatever the user called it."""
        for given in (self.inner_folder.name, self.source.name):
            if match := _QUARTER_NAME.search(given):
                return "q".join(match.groups())
        return self.source.stem

    @property
    def files(self) -> list[Path]:
        """What holds the quarter on disk."""
        if self.source.is_dir():
            return [self.source / self.members[name] for name in sorted(self.members)]
        return [self.source]

    @cached_property
    def has_segments_column(self) -> bool:
        """True of today's layout, which is also the one that quotes its fields."""
        with self.open(NUM) as stream:
            return "segments" in read_header(stream)[0]

    def has(self, table: Table) -> bool:
        return table.file_name in self.members

    def describe(self, table: Table) -> str:
        return f"{self.members[table.file_name]} in {self.source}"

    @contextmanager
    def open(self, table: Table) -> Iterator[IO[bytes]]:
        member = self.members[table.file_name]
        try:
            with ExitStack() as stack:
                stream: IO[bytes]
                if self.source.is_dir():
                    size = (self.source / member).stat().st_size
                    stream = stack.enter_context((self.source / member).open("rb"))
                else:
                    archive = stack.enter_context(zipfile.ZipFile(self.source))
                    size = archive.getinfo(member).file_size
                    stream = stack.enter_context(archive.open(member))
                if size > MAX_FILE_BYTES:
                    raise UserError(
                        f"{self.describe(table)} holds {size / 1e9:.1f} GB, and the limit for one "
                        f"file of a quarter is {MAX_FILE_BYTES / 1e9:.0f} GB."
                    )
                yield stream
        except _ZIP_FAULTS as error:
            raise UserError(f"{self.describe(table)} cannot be unpacked: {error}") from None

    def check(self) -> None:
        """Refuses a quarter that lacks a file or a column, before any time is spent on it."""
        for table in TABLES:
            if self.has(table):
                with self.open(table) as stream:
                    header, _ = read_header(stream)
                if any("\r" in name for name in header):
                    raise UserError(
                        f"{self.describe(table)} ends its lines with a bare carriage return, as "
                        "Excel for Mac can. Use the file as the SEC publishes it."
                    )
                present = {*header, *table.optional}
                if missing := [column for column in table.columns if column not in present]:
                    raise UserError(
                        f"{self.describe(table)} has no column {', '.join(missing)}. "
                        "It must be UTF-8 text, with tabs between its column names."
                    )
            elif table in REQUIRED_TABLES:
                raise UserError(f"{self.source / self.inner_folder} has no {table.file_name}.")


def read_header(stream: IO[bytes]) -> tuple[list[str], int]:
    """The column names in lower case, and the number of their line."""
    for number, line in enumerate(iter(lambda: stream.readline(MAX_HEADER_BYTES), b""), start=1):
        if text := line.decode("utf-8-sig", "replace").strip("\r\n "):
            return [name.strip('" ').lower() for name in text.split("\t")], number
    return [], 0


def find_quarters(path: Path) -> list[Quarter]:
    """Every quarter in a zip or under a folder."""
    if not path.exists():
        raise UserError(
            f"{path} does not exist. dera takes a zip, a folder, or quarters to download, "
            "such as 2023q1:2026q1."
        )
    quarters = list(_in_folder(path) if path.is_dir() else _in_zip(path))
    if not quarters:
        raise UserError(f"{path} holds no DERA quarter: no sub.txt, num.txt and pre.txt.")
    return quarters


def _in_folder(root: Path) -> Iterator[Quarter]:
    seen = {root.resolve()}  # links may loop
    for parent, folders, files in os.walk(root, followlinks=True):
        skip_own_files(parent, folders, files)
        unseen = {Path(parent, name).resolve(): name for name in _visible(folders)}
        folders[:] = [name for target, name in unseen.items() if target not in seen]
        seen.update(unseen)
        yield from _grouped(Path(parent), files)
        for name in _visible(files):
            if name.lower().endswith(".zip"):
                yield from find_quarters(Path(parent, name))


def _in_zip(path: Path) -> Iterator[Quarter]:
    try:
        with zipfile.ZipFile(path) as archive:
            return _grouped(path, archive.namelist())
    except _ZIP_FAULTS as error:
        raise UserError(f"{path} is not a whole zip file: {error}.") from None


def _grouped(source: Path, members: Iterable[str]) -> Iterator[Quarter]:
    folders: defaultdict[PurePosixPath, dict[str, str]] = defaultdict(dict)
    for member in sorted(members):
        path = PurePosixPath(member.replace("\\", "/"))
        if path.name.lower() in _FILE_NAMES:
            folders[path.parent][path.name.lower()] = member
    return (Quarter(source, found) for found in folders.values())


def _visible(names: Iterable[str]) -> list[str]:
    """Without the likes of `._2025q1.zip`, which macOS leaves beside a file."""
    return sorted(name for name in names if not name.startswith("."))
