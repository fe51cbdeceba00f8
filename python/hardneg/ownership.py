"""Tells hardneg's files from the user's, in a work folder that may hold both."""

import re
from pathlib import Path

from duckdb import DuckDBPyConnection

from hardneg.errors import UserError
from hardneg.manifest import MANIFEST, export_files
from hardneg.project import PROJECT_DIR, WAREHOUSE
from hardneg.warehouse import connect

LOCK = ".hardneg.lock"
DBT_MARK = Path("compiled", "hardneg")
"""The folder that dbt compiles this project into, which no other project's files have."""

_REPORT_TITLE = b"<title>hardneg report</title>"
# The first is the mark. In version 0.1.0, `hardneg eval` and `dbt seed` made only the others.
_TELLING_TABLES = {"workdir", "eval_scores", "financebench_company_years"}
_OTHER_TABLES = {
    "builds",
    "provenance",
    "edited_seeds",
    "eval_results",
    "eval_kinds",
    "eval_intervals",
    "eval_recipe",
    *_TELLING_TABLES,
}
_KEYED_NAME = re.compile(
    r"(.*-)?[0-9a-f]{16}(\.[\w-]+)?|hardneg-companies\.json|(hardneg-)?checksums\.json"
)


def is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _REPORT_TITLE in file.read(4096)


def check_report(path: Path) -> None:
    if path.exists() and path.stat().st_size and not is_report(path):
        raise UserError(
            f"{path} is not a report that hardneg wrote, so it is left as it is."
            " Move it, or give `hardneg report` another --output."
        )


def claim_warehouse(workdir: Path) -> None:
    """Marks the warehouse as hardneg's, unless it is a database of the user's with that name."""
    with connect(workdir, read_only=False) as warehouse:
        tables = warehouse.execute("select table_name from information_schema.tables").fetchall()
        if tables and not {name for (name,) in tables} & _TELLING_TABLES:
            raise UserError(
                f"{workdir / WAREHOUSE} is not a warehouse that hardneg made."
                " Name another work folder."
            )
        warehouse.execute("create table if not exists workdir (is_sample boolean)")


def own_tables(warehouse: DuckDBPyConnection) -> dict[str, str]:
    """The relations that are not the user's, each with its kind: table or view."""
    nodes = [*PROJECT_DIR.glob("models/**/*.*"), *PROJECT_DIR.glob("seeds/**/*.csv")]
    names = {node.stem for node in nodes if node.suffix != ".yml"} | _OTHER_TABLES
    relations = warehouse.execute(
        "select table_name, if(table_type = 'VIEW', 'view', 'table')"
        " from information_schema.tables where table_schema = 'main'"
    ).fetchall()
    return {name: kind for name, kind in relations if name in names}


def dbt_folder(workdir: Path) -> Path:
    """Where dbt's log and parsed project go: dbt/, unless the user has something of that name."""
    usual = workdir / "dbt"
    return usual if (usual / DBT_MARK).is_dir() or not usual.exists() else workdir / "dbt-hardneg"


def skip_own_files(parent: str, subfolders: list[str], files: list[str]) -> None:
    """Takes what hardneg wrote out of one step of `os.walk`, so that it is never read as input."""
    folder = Path(parent).resolve()
    # An export or a trained model, wherever it has been copied.
    subfolders[:] = [name for name in subfolders if not (folder / name / MANIFEST).exists()]
    for workdir in (folder, *folder.parents[:2]):
        if (workdir / WAREHOUSE).exists() or (workdir / LOCK).exists():
            for names in (subfolders, files):
                names[:] = [name for name in names if not _is_own(workdir, folder / name)]


def _is_own(workdir: Path, path: Path) -> bool:
    match path.relative_to(workdir).parts:
        case ["export", _]:
            return bool(export_files(path))
        case ["eval", "models" | "outputs" | "pages" | "hardneg-companies.json"]:
            return True
        case ["landing", _, name] | ["eval", name] | ["eval", _, name]:
            return bool(_KEYED_NAME.fullmatch(name))
        case [name]:
            is_fixed = name in ("cache", LOCK) or name.startswith(WAREHOUSE)
            return is_fixed or (path / DBT_MARK).is_dir() or is_report(path)
    return False
