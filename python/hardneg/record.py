"""What an export publishes of its making: the vars, inputs and seeds that give its rows."""

import filecmp
import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from hardneg.files import file_sha256
from hardneg.model_names import without_paths
from hardneg.project import DECLARED, DEFAULTS, INPUTS, PROJECT_DIR, Dataset

# These say where and how a build runs, and may hold a path or an address.
_PRIVATE = re.compile(r"workdir|seeds|memory_limit|cores|max_llm_calls|llm_\w+")
_FILE_VARS = ("chunks",)
_ROLE_VARS = ("model", "temperature", "token_cap")
_EXPORT_VAR = re.compile(r"formats|batch_size|teacher|ntuple_\w+")


class Record(NamedTuple):
    vars: dict[str, Any]
    inputs: dict[str, dict[str, Any] | None]
    """Each as `describe_input` gives it, or None if it was not named."""
    files: list[list[str]]
    """The name and sha256 of each input file."""
    seeds: dict[str, str]
    """The sha256 of each."""


def is_export_var(name: str) -> bool:
    """Whether it only orders and writes rows that are already chosen."""
    return bool(_EXPORT_VAR.fullmatch(name))


def vars_of(dataset: Dataset) -> list[str]:
    """The names of those that shape it: its own, and those that are no dataset's own."""
    return sorted(
        name
        for name in DEFAULTS
        if _claims(dataset, name)
        or not (
            name in INPUTS
            or _PRIVATE.fullmatch(name)
            or any(_claims(other, name) for other in DECLARED.values())
        )
    )


def public_vars(values: Mapping[str, Any]) -> dict[str, Any]:
    """Those that shape any dataset, with no path, address or key."""
    shaping = {name for dataset in DECLARED.values() for name in vars_of(dataset)}
    public = {name: value for name, value in values.items() if name in shaping}
    if "llm_roles" in public:
        public["llm_roles"] = {
            role: {name: value for name, value in own.items() if name in _ROLE_VARS}
            for role, own in public["llm_roles"].items()
        }
    return without_paths(public)


def describe_input(name: str, source: str) -> dict[str, Any]:
    path = Path(source).expanduser()
    if not path.exists():
        return {"download": source}
    return {"path": str(path.resolve()), "is_sample": _is_sample(name, path)}


def checksums_of_file_vars(values: Mapping[str, Any]) -> dict[str, list[str]]:
    """The name and sha256 of the file that each such var names."""
    checksums = {}
    for name in filter(values.get, _FILE_VARS):
        path = Path(str(values[name])).expanduser()
        checksums[name] = [path.name, file_sha256(path)]
    return checksums


def _claims(dataset: Dataset, name: str) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in dataset.vars)


def _is_sample(name: str, source: Path) -> bool:
    """The sample is fictional even when it, or a copy of it, is named as an input."""
    files = [source, *source.rglob("*")]
    return any(
        filecmp.cmp(own, file, shallow=False)
        for own in (PROJECT_DIR / "sample" / name).rglob("*.*")
        for file in files
        if file.name == own.name
    )
