"""Each export folder lists the files that hardneg wrote. Any other file in it is the user's."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hardneg.errors import UserError
from hardneg.files import atomic_path, discard, file_sha256

MANIFEST = ".hardneg-files.json"

_CONFIG = "(section|page|default|full|hn8|contextual)"
_SPLIT = "(train|validation|test)"
_EXPORT_NAME = re.compile(
    r"README\.md|vars\.yml|(inputs|seeds)\.sha256|seeds/\w+\.csv"
    rf"|{_CONFIG}(-ntuples|-reranker)?/{_SPLIT}-\d{{5}}\.parquet"
    rf"|flagembedding/{_CONFIG}/{_SPLIT}/(xbrl|items|finqa|tatqa|mix|filings)\.jsonl"
    rf"|beir/{_CONFIG}/(corpus\.jsonl|queries\.jsonl|qrels/{_SPLIT}\.tsv)"
    r"|finqa_hn(_full|8)(_validation|_test)?\.jsonl"
)


def has_export_name(file: str) -> bool:
    return bool(_EXPORT_NAME.fullmatch(file))


def export_files(folder: Path) -> set[str]:
    """Those that hardneg wrote and that are still there, edited or not."""
    return set(_manifest(folder)) & _files(folder)


def users_files(folder: Path) -> list[str]:
    """Those that hardneg did not write, less hidden ones such as .DS_Store."""
    others = _files(folder) - export_files(folder)
    return sorted(file for file in others if "/." not in f"/{file}")


def check_replaceable(folder: Path) -> None:
    """Refuses an export that could only be replaced by losing a user's work."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Move it, or name another work folder.")
    _refuse_loss(folder, {"README.md", *_manifest(folder)} & _kept_files(folder))


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """An empty folder to write an export in. It replaces `folder`, keeping the user's files."""
    check_replaceable(folder)
    with atomic_path(folder.resolve()) as new:
        new.mkdir()
        yield new
        written = {file: file_sha256(new / file) for file in _files(new) if (new / file).is_file()}
        (new / MANIFEST).write_text(json.dumps(written, indent=2, sort_keys=True))
        kept = _files(folder) - export_files(folder)
        _refuse_loss(folder, kept & written.keys())
        _carry(kept, folder, new)


def remove_export(folder: Path) -> None:
    """Deletes the files that are as hardneg wrote them, and the folder if nothing else is left."""
    if not export_files(folder):
        return
    if (kept := _kept_files(folder)) or folder.is_symlink():
        with atomic_path(folder.resolve()) as new:
            new.mkdir()
            (new / MANIFEST).write_text("{}")
            _carry(kept, folder, new)
    else:
        discard(folder)


def _manifest(folder: Path) -> dict[str, str | None]:
    """The checksum of each file that hardneg wrote.

    A copy may lack the hidden list, as do the exports of version 0.1.0. There the card's tag and
    the files' names say what is hardneg's, and no checksum is known.
    """
    if (folder / MANIFEST).is_file():
        try:
            return dict(json.loads((folder / MANIFEST).read_bytes()))
        except (ValueError, TypeError):
            raise UserError(f"{folder / MANIFEST} is damaged. Delete it.") from None
    card = folder / "README.md"
    if card.is_file() and f"hardneg-{folder.name}".encode() in card.read_bytes():
        return dict.fromkeys(filter(has_export_name, _files(folder)))
    return {}


def _kept_files(folder: Path) -> set[str]:
    """Those that the user added or edited."""
    manifest, own = _manifest(folder), export_files(folder)
    unedited = {file for file in own if manifest[file] in (None, file_sha256(folder / file))}
    return _files(folder) - unedited


def _refuse_loss(folder: Path, files: set[str]) -> None:
    if files:
        raise UserError(
            f"The export would replace {', '.join(sorted(files))} in {folder}, which hardneg did"
            " not write or which was edited since. Rename, move or delete that, and build again."
        )


def _carry(files: set[str], old: Path, new: Path) -> None:
    for file in files:
        (new / file).parent.mkdir(parents=True, exist_ok=True)
        try:
            os.link(old / file, new / file, follow_symlinks=False)
        except OSError:  # not every file system has hard links, and none has them for folders
            if (old / file).is_dir() and not (old / file).is_symlink():
                (new / file).mkdir(exist_ok=True)
            else:
                shutil.copy2(old / file, new / file, follow_symlinks=False)


def _files(folder: Path) -> set[str]:
    """Links and empty folders count as files, since a clone's .git needs its own."""
    return {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_symlink() or not path.is_dir() or not any(path.iterdir())
    } - {MANIFEST}
