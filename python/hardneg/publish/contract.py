"""Gives the SQL of publish/sql/ one dataset's relations, under the same names for every dataset."""

from importlib.resources import files
from typing import Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

INTERNAL = (
    *("dataset", "config", "split", "row_key", "shuffled"),
    *("kind", "cik", "year", "answer_end", "source_file", "negative_labels", "positives"),
)
"""The columns of `published` that no export has."""


def open_contract(session: DuckDBPyConnection, prefix: str, dataset: str) -> DuckDBPyConnection:
    """A connection with the views `published`, `texts` and `answers`, every column in place."""
    contract = session.cursor()
    published = contract.table(f"{prefix}_published")
    optional = {
        "published": {
            "dataset": f"'{dataset}'",
            "year": "cast(null as integer)",
            "answer_end": "cast(null as integer)",
            "positives": positives_of(published),
        },
        "texts": {"document_id": "left(md5(text), 16)", "in_corpus": "cast(null as boolean)"},
        "answers": {},
    }
    for name, defaults in optional.items():
        present = contract.table(f"{prefix}_{name}").columns
        added = "".join(f", {sql} as {key}" for key, sql in defaults.items() if key not in present)
        contract.execute(f"create temp view {name} as select *{added} from {prefix}_{name}")
    return contract


def positives_of(rows: DuckDBPyRelation) -> str:
    """SQL for the list of a row's positives."""
    own = "document" if rows.select("document").types[0].id == "list" else "[document]"
    return f"({own} || extra_positives)" if "extra_positives" in rows.columns else own


def shared_sql(name: str) -> str:
    return (files(__package__) / "sql" / f"{name}.sql").read_text(encoding="utf-8")


def select(contract: DuckDBPyConnection, name: str, **variables: Any) -> DuckDBPyRelation:
    """The file of that name, which reads the variables with `getvariable`."""
    for variable, value in variables.items():
        contract.execute(f"set variable {variable} = ?", [value])
    return contract.sql(shared_sql(name))
