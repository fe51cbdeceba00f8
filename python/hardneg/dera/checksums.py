"""The sha256 of input files, computed once for as long as a file stays untouched."""

import json
from collections.abc import Iterable
from pathlib import Path

from hardneg.files import atomic_path, file_sha256


def checksums(files: Iterable[Path], memo: Path) -> dict[Path, str]:
    known = json.loads(memo.read_bytes()) if memo.exists() else {}
    stamps = {file: _stamp(file) for file in files}
    current = {stamp: known.get(stamp) or file_sha256(file) for file, stamp in stamps.items()}
    if current != known:
        with atomic_path(memo) as path:
            path.write_text(json.dumps(current, indent=2))
    return {file: current[stamp] for file, stamp in stamps.items()}


def _stamp(file: Path) -> str:
    # `cp -p` and `unzip` can keep a changed file's size and mtime, but never its ctime.
    status = file.stat()
    return f"{file}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"
