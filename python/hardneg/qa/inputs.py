"""Turns what the user named into files, each with its split."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from hardneg.download import BadReplyError, download
from hardneg.errors import UserError
from hardneg.ownership import skip_own_files
from hardneg.qa.source import Source

MIRROR_VARIABLE = "HARDNEG_GITHUB_URL"
GITHUB_URL = "https://raw.githubusercontent.com"
SUFFIXES = (".json", ".jsonl", ".ndjson")
WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_FILLER = re.compile(r"(fin|tat)[-_ ]?qa|data|set|split|[-_ ]")

# Held-out names come first, so that "train_and_test.json" stays out of train.
SPLIT_NAMES = {
    "test": "test",
    "testing": "test",
    "dev": "validation",
    "val": "validation",
    "valid": "validation",
    "validation": "validation",
    "eval": "validation",
    "train": "train",
}


class InputFile(NamedTuple):
    path: Path
    name: str
    """As the warehouse shows it: relative to the folder that the user named."""
    split: str


def input_files(source: Source, named: str, cache: Path) -> list[InputFile]:
    """The files of a path, or the downloads of splits such as "train,dev"."""
    path = Path(named).expanduser()
    if path.is_dir():
        return _folder_files(path)
    if path.exists():
        return [InputFile(path, path.name, split_of(Path(_split_name(path.parent), path.name)))]
    words = [word.strip() for word in named.lower().split(",")]
    if not set(words) <= SPLIT_NAMES.keys():
        raise UserError(
            f"The {source.title} input {named} is not a file or folder,"
            " nor splits to download (train, dev, test, or train,dev,test)."
        )
    return [_downloaded(source, split, cache) for split in sorted({SPLIT_NAMES[w] for w in words})]


def split_of(relative: Path) -> str:
    """The split that a file's name gives, or else its nearest folder's, or else train."""
    for part in reversed(relative.parts):
        words = {word.lower().removesuffix("set") for word in WORD.findall(part)}
        for name, split in SPLIT_NAMES.items():
            if name in words:
                return split
    return "train"


def _split_name(folder: Path) -> str:
    """The split that the named folder, or the folder of the named file, is called after, if any.

    The files of "test" or "finqa_test_set" are held out. "my-test-run" says nothing of a split.
    """
    name = _FILLER.sub("", Path(os.path.normpath(folder.absolute())).name.lower())
    return name if name in SPLIT_NAMES else ""


def _folder_files(folder: Path) -> list[InputFile]:
    found: list[Path] = []
    for parent, subfolders, names in os.walk(folder):
        skip_own_files(parent, subfolders, names)
        found += (Path(parent, name).relative_to(folder) for name in names)
    files = [
        InputFile(folder / relative, relative.as_posix(), split_of(_split_name(folder) / relative))
        for relative in sorted(found)
        if relative.suffix.lower() in SUFFIXES
        and not any(part.startswith(".") for part in relative.parts)
    ]
    if not files:
        raise UserError(f"{folder} holds no .json or .jsonl file.")
    return files


def _downloaded(source: Source, split: str, cache: Path) -> InputFile:
    name = source.files[split]
    host = os.environ.get(MIRROR_VARIABLE) or GITHUB_URL
    url = f"{host.rstrip('/')}/{source.upstream}/{name}"
    return InputFile(download(url, cache / source.name / name, finish=_require_json), name, split)


def _require_json(path: Path) -> None:
    """Keeps a proxy's error page, or half a file, out of the cache."""
    try:
        json.loads(path.read_bytes())
    except ValueError as error:
        raise BadReplyError(f"the reply is not JSON ({error})") from None
