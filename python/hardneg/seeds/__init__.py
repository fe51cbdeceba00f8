"""The seeds of a build: those in the project's seeds/, or the user's in the var `seeds`.

This works from the project's files, so a new seed needs no mention here.
"""

import csv
import io
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hardneg.errors import UserError, did_you_mean
from hardneg.seeds.bundled import Row, bundled_files, bundled_seed
from hardneg.seeds.own import read_own

if TYPE_CHECKING:
    from hardneg.settings import Settings

_NOTES = (".md", ".yml")


def read_seed(name: str, settings: "Settings | None" = None) -> list[Row]:
    """The rows in effect, or with no settings the bundled ones."""
    own = _own_files(settings).get(name)
    return _own_rows(name, own, own.stat().st_mtime_ns) if own else bundled_seed(name).rows


def edited_seeds(settings: "Settings") -> dict[str, str]:
    """Each of the user's seeds that differs from the bundled one, as a clean CSV text.

    It refuses any file that is not a sound seed.
    """
    return {
        name: _as_csv(name, rows)
        for name in _own_files(settings)
        if (rows := read_seed(name, settings)) != bundled_seed(name).rows
    }


@cache
def _own_rows(name: str, path: Path, modified: int) -> list[Row]:
    return read_own(path, bundled_seed(name))


def _own_files(settings: "Settings | None") -> dict[str, Path]:
    if settings is None or settings["seeds"] is None:
        return {}
    folder = Path(str(settings["seeds"])).expanduser().absolute()
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. `hardneg seeds DIR` makes a folder of seeds.")
    # Spreadsheets keep lock files such as ~$stop_words.csv beside an open file.
    visible = (
        path
        for path in folder.rglob("*")
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
    files: dict[str, Path] = {}
    for path in sorted(path for path in visible if not path.is_dir()):
        name, suffix = path.stem.lower(), path.suffix.lower()
        if suffix in _NOTES or (suffix != ".csv" and path.with_suffix(".csv").exists()):
            continue  # notes, or the workbook that a CSV was saved from
        if suffix != ".csv" or name not in bundled_files():
            names = [file.name for file in bundled_files().values()]
            advice = did_you_mean(f"{name}.csv", names) or " `hardneg seeds` lists the seeds."
            raise UserError(f"{path} is not the CSV file of a seed.{advice}")
        if files.setdefault(name, path) != path:
            raise UserError(f"{files[name]} and {path} are the same seed. Keep one.")
    if not files:
        raise UserError(f"{folder} holds no seed. `hardneg seeds DIR` writes them out.")
    return files


def _as_csv(name: str, rows: list[Row]) -> str:
    text = io.StringIO()
    names = [column.name for column in bundled_seed(name).columns]
    writer = csv.DictWriter(text, names, lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()
