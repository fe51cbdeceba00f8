"""Finds and opens a work folder's warehouse, without dbt."""

import re
from pathlib import Path
from typing import Any

import duckdb
from duckdb import DuckDBPyConnection

from hardneg.errors import UserError
from hardneg.project import DATASETS, INPUTS, REAL_WORKDIR, SAMPLE_WORKDIR, WAREHOUSE

_HOLDER = re.compile(r"held in (?:.*/)?(.+? \(PID \d+\))")
_DAMAGE = re.compile(r"not a valid DuckDB|[Cc]orrupt|Could not read enough|replaying WAL")


def find_workdir(named: Path | None) -> Path:
    """The named folder; or else ./build if it holds a dataset; or else the sample's."""
    folders = [named.expanduser()] if named else [REAL_WORKDIR, SAMPLE_WORKDIR]
    found = [folder.absolute() for folder in folders if (folder / WAREHOUSE).is_file()]
    if not found:
        raise UserError(
            f"There is no {WAREHOUSE} in {' or '.join(map(str, folders))}."
            " Run `hardneg build`, or name a built work folder with --workdir."
        )
    if len(found) > 1:
        with connect(found[0]) as warehouse:
            return found[0] if holds_input(warehouse) else found[1]
    return found[0]


def connect(workdir: Path, *, read_only: bool = True) -> DuckDBPyConnection:
    path = workdir / WAREHOUSE
    try:
        return duckdb.connect(path, read_only=read_only)
    except duckdb.Error as error:
        if "Could not set lock" in str(error):
            holder = _HOLDER.search(str(error))
            raise UserError(
                f"{path} is open in {holder[1] if holder else 'another process'}, such as a build,"
                " a notebook or a DuckDB shell. Close that, or wait for it to end."
            ) from None
        advice = " Delete it: a build makes it again from cache/." * bool(
            _DAMAGE.search(str(error))
        )
        raise UserError(f"{path} cannot be opened. {str(error).splitlines()[0]}{advice}") from None


def records(warehouse: DuckDBPyConnection, sql: str) -> list[dict[str, Any]]:
    return as_records(warehouse.execute(sql))


def as_records(result: DuckDBPyConnection) -> list[dict[str, Any]]:
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def table_names(warehouse: DuckDBPyConnection) -> set[str]:
    return {name for (name,) in warehouse.execute("show tables").fetchall()}


def holds_input(warehouse: DuckDBPyConnection) -> bool:
    """Whether any build got as far as reading an input."""
    for declared in INPUTS.values():
        try:
            if warehouse.execute(f"{declared.files} limit 1").fetchall():
                return True
        except duckdb.CatalogException:
            continue
        except duckdb.BinderException:  # the table is there, with an earlier version's columns
            return True
    return False


def holds_sample(warehouse: DuckDBPyConnection) -> bool:
    return "workdir" in table_names(warehouse) and any(
        row["is_sample"] for row in records(warehouse, "select is_sample from workdir")
    )


def built_datasets(warehouse: DuckDBPyConnection) -> list[str]:
    """Those with a ledger, which a build that gave no rows has too."""
    tables = table_names(warehouse)
    return [name for name in DATASETS if {f"{name}_funnel", f"{name}_drop_counts"} <= tables]


def unfinished_warning(warehouse: DuckDBPyConnection) -> str | None:
    if "builds" not in table_names(warehouse):
        return None
    unfinished = records(warehouse, "select dataset from builds where not is_finished order by 1")
    if not unfinished:
        return None
    return (
        f"The last build of {', '.join(row['dataset'] for row in unfinished)} did not reach its"
        " export, so tables may be missing, or come from two builds."
    )
