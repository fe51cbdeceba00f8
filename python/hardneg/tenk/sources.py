"""Lists the 10-K files of a build: those downloaded, or those under a path."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from hardneg.errors import UserError
from hardneg.ownership import skip_own_files
from hardneg.sec.data_sets import quarters_to_download

_FILING = re.compile(r"[^.].*\.(?:x?html?|mht(?:ml)?|txt)(?:\.gz)?", re.I)


def tenk_files(source: str | None, downloads: Iterable[str]) -> dict[str, Path]:
    """Each file by its name within the source, so that rows do not depend on where that is."""
    if source is None or quarters_to_download(source):
        return {path.name: path for path in sorted(map(Path, downloads))}
    return _local_files(source)


def _local_files(source: str) -> dict[str, Path]:
    root = Path(source).expanduser().absolute()
    if root.is_file():
        return {root.name: root}
    if not root.is_dir():
        raise UserError(f"There is no file or folder {root}, which tenk names.")
    files = {}
    for folder, subfolders, names in os.walk(root):
        skip_own_files(folder, subfolders, names)
        # A browser keeps a saved page's images and frames in "<page>_files".
        stems = {f"{Path(name).stem}_files" for name in names}
        subfolders[:] = [name for name in subfolders if name[0] != "." and name not in stems]
        for path in (Path(folder, name) for name in names if _FILING.fullmatch(name)):
            files[path.relative_to(root).as_posix()] = path
    if not files:
        raise UserError(f"{root} holds no .htm, .html or .txt file, gzipped or not.")
    return dict(sorted(files.items()))
