"""Writes that happen whole or not at all, and the checksum that shows a file to be unchanged."""

import ctypes
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_SCRATCH_SUFFIX = ".hardneg-scratch"
_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


@contextmanager
def atomic_path(target: Path) -> Iterator[Path]:
    """A path to write a file or folder at. It replaces `target` if the block succeeds.

    A killed process leaves a hidden folder beside `target`, which the next build clears.
    """
    scratch = _scratch_beside(target)
    new, old = scratch / "new", scratch / "old"
    try:
        yield new
        if not target.is_dir():
            new.replace(target)
        elif not _exchange(new, target):
            target.rename(old)
            new.rename(target)
    finally:
        _clear(scratch)


def discard(path: Path) -> None:
    """Deletes a file or folder. It is moved first, so that a kill cannot leave half of it."""
    scratch = _scratch_beside(path)
    path.rename(scratch / "discarded")
    _clear(scratch)


def clear_scratch(folder: Path, *, is_deep: bool) -> None:
    """Removes what a killed process was writing in `folder`, or if `is_deep` at any depth."""
    for scratch in list(folder.glob(f"{'**/' * is_deep}.*{_SCRATCH_SUFFIX}/")):
        if scratch.exists():  # it may have been inside another
            _clear(scratch)


def file_sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _scratch_beside(target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(_SCRATCH_SUFFIX, f".{target.name}.", target.parent))


def _clear(scratch: Path) -> None:
    """Puts back a folder that had been moved aside and not yet replaced."""
    target = scratch.with_name(scratch.name[1:].rsplit(".", 2)[0])
    if (scratch / "old").exists() and not target.exists():
        (scratch / "old").rename(target)
    shutil.rmtree(scratch)


def _exchange(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can. `rename` cannot replace a folder."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    paths = (_AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second))
    return renameat2 is not None and renameat2(*paths, _RENAME_EXCHANGE) == 0
