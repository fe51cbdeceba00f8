"""The seeds that ship with hardneg. Each one sets the columns that a user's version must have."""

import csv
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hardneg.errors import UserError
from hardneg.project import PROJECT_DIR
from hardneg.seeds.cells import read_cells
from hardneg.seeds.columns import Column, inferred_type

Row = dict[str, Any]


class Seed(NamedTuple):
    columns: list[Column]
    rows: list[Row]


@cache
def bundled_files() -> dict[str, Path]:
    paths = [*PROJECT_DIR.glob("seeds/**/*.csv"), *PROJECT_DIR.glob("models/**/*.csv")]
    return {path.stem: path for path in sorted(paths)}


@cache
def properties() -> dict[str, dict[str, Any]]:
    """What the YAML files beside the seeds say of each."""
    paths = [*PROJECT_DIR.glob("seeds/**/*.yml"), *PROJECT_DIR.glob("models/**/*_seeds.yml")]
    files = (yaml.safe_load(path.read_bytes()) for path in paths)
    return {seed["name"]: seed for file in files for seed in file.get("seeds", [])}


@cache
def bundled_seed(name: str) -> Seed:
    path = bundled_files()[name]
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        header = next(csv.reader(file, skipinitialspace=True))
    declared = properties().get(name, {})
    types = declared.get("config", {}).get("column_types", {})
    metas = {
        column["name"]: column.get("config", {}).get("meta", {})
        for column in declared.get("columns", [])
    }
    columns = [_column(column, metas.get(column, {})) for column in header]
    cells = [row for _, row in read_cells(path, columns)]
    columns = [
        column._replace(type=types.get(column.name) or inferred_type([row[at] for row in cells]))
        for at, column in enumerate(columns)
    ]
    return Seed(columns, [row for _, row in read_rows(path, columns)])


def read_rows(path: Path, columns: Sequence[Column]) -> Iterator[tuple[int, Row]]:
    """Each row with its line number."""
    for line, cells in read_cells(path, columns):
        row = {}
        for column, cell in zip(columns, cells, strict=True):
            try:
                row[column.name] = column.value(cell)
            except ValueError as error:
                raise cell_error(path, line, column, f"{error}, and is {cell!r}") from None
        yield line, row


def cell_error(path: Path, line: int, column: Column, fault: str) -> UserError:
    return UserError(f"{path}, line {line}: {column.name} {fault}.")


def _column(name: str, meta: dict[str, Any]) -> Column:
    regex = meta.get("regex", "re2" if name.split("_")[-1] == "pattern" else None)
    return Column(name, regex=regex, keeps_spaces=meta.get("keeps_spaces", False))
