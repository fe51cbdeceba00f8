"""Temporary views over every dataset in a warehouse, so that a query is written once for them all.

- `shipped` has each row without its texts, and is quick to read whole.
- `triplets` has each row with its texts. They are rendered as they are read, so filter on
  `position`.
- `first_drops` is `drops`, with only the start of each large stage.
"""

from duckdb import DuckDBPyConnection

from hardneg.errors import UserError
from hardneg.project import DATASETS, Dataset
from hardneg.publish.contract import positives_of
from hardneg.warehouse import built_datasets, records

FIRST_DROPS = 50_000

# Each of these is the first of its sources that a dataset has.
_OPTIONAL = {
    "config": (["config"], "'default'"),
    "position": (["position"], "row_number() over (partition by split order by row_id) - 1"),
    "cik": (["meta_cik"], "null::bigint"),
    "labels": (
        ["negative_labels", "negative_axes", "meta_negative_units"],
        "[]::varchar[]",
    ),
    "answer_line": (["meta_answer_line", "meta_shown"], "null::varchar"),
    "margin": (["meta_lex_margin"], "null::double"),
}
_SOURCES = ("source_file", "meta_company", "meta_adsh", "meta_record_id", "meta_page")


def create_view(warehouse: DuckDBPyConnection, name: str) -> None:
    selects = [VIEWS[name](warehouse, DATASETS[each]) for each in built_datasets(warehouse)]
    if not selects:
        raise UserError("This work folder holds no dataset yet. Run `hardneg build`.")
    warehouse.execute(f"create temp view if not exists {name} as {' union all '.join(selects)}")


def stored_rows(warehouse: DuckDBPyConnection, dataset: Dataset) -> str:
    """The quickest table to count a dataset's rows in."""
    is_view = records(warehouse, f"from duckdb_views() where view_name = '{dataset.triplets}'")
    return f"{dataset.prefix}_published" if is_view else dataset.triplets


def _shipped(warehouse: DuckDBPyConnection, dataset: Dataset) -> str:
    table = stored_rows(warehouse, dataset)
    columns = warehouse.table(table).columns
    sources = ", ".join(["row_id", *(name for name in _SOURCES if name in columns)])
    return f"""
        select '{dataset.name}' as dataset, split, row_id, query, len(hard_negatives) as negatives,
            concat_ws(' | ', {sources}) as source, {_optional(columns, "config", "cik")}
        from {table}
    """


def _triplets(warehouse: DuckDBPyConnection, dataset: Dataset) -> str:
    rows = warehouse.table(dataset.triplets)
    return f"""
        select '{dataset.name}' as dataset, split, row_id, query, {positives_of(rows)} as positives,
            hard_negatives as negatives, {_optional(rows.columns, *_OPTIONAL)}
        from {dataset.triplets}
    """


def _first_drops(warehouse: DuckDBPyConnection, dataset: Dataset) -> str:
    name = dataset.name
    stages = records(warehouse, f"from {name}_funnel where dropped > {FIRST_DROPS}")
    own = f"select '{name}' as dataset, stage, reason, subject, detail from {name}_drops"
    large = [f"({own} where stage = '{row['stage']}' limit {FIRST_DROPS})" for row in stages]
    small = "".join(f" and stage != '{row['stage']}'" for row in stages)
    return " union all ".join([f"{own} where true{small}", *large])


def _optional(columns: list[str], *names: str) -> str:
    return ", ".join(
        f"{next((source for source in sources if source in columns), default)} as {name}"
        for name, (sources, default) in _OPTIONAL.items()
        if name in names
    )


VIEWS = {"shipped": _shipped, "triplets": _triplets, "first_drops": _first_drops}
