"""Reads what the report shows of each dataset. It never reads all of the texts or drops."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from duckdb import DuckDBPyConnection

from hardneg.audit.analyses import analyses
from hardneg.audit.views import create_view, stored_rows
from hardneg.project import DATASETS, DEFAULTS, Dataset
from hardneg.report.charts import Histogram, Mix, histogram
from hardneg.warehouse import as_records, built_datasets, records

MEASURED_ROWS = 400  # of each config and split
SHOWN_ROWS = 3

Record = dict[str, Any]


@dataclass(frozen=True)
class Section:
    name: str
    title: str
    changed_vars: dict[str, Any]
    splits: list[Record]
    stages: list[Record]
    drops: list[Record]
    mixes: list[Mix]
    histograms: list[Histogram]
    measured: int
    """How many rows the histograms rest on."""
    triplets: list[Record]


def read_sections(warehouse: DuckDBPyConnection, workdir: Path) -> list[Section]:
    datasets = [DATASETS[name] for name in built_datasets(warehouse)]
    if not datasets:
        return []
    create_view(warehouse, "shipped")
    create_view(warehouse, "triplets")
    # The texts are rendered once, and the table takes the view's name for `keyword_solvable`.
    warehouse.execute(
        f"create temp table measured as from triplets where position < {MEASURED_ROWS};"
        " create or replace temp view triplets as from measured"
    )
    drops = _analysis(warehouse, "drops_by_reason")
    margins = _analysis(
        warehouse, "keyword_solvable", f"rows={2**31 - 1}", f"searched={MEASURED_ROWS}"
    )
    sections = [_read_section(warehouse, workdir, each, drops, margins) for each in datasets]
    return [section for section in sections if section.splits or section.drops]


def _read_section(
    warehouse: DuckDBPyConnection,
    workdir: Path,
    dataset: Dataset,
    drops: list[Record],
    margins: list[Record],
) -> Section:
    own = f"where dataset = '{dataset.name}'"
    lengths = records(
        warehouse,
        "select config, len(string_split(query, ' ')) as query, len(negatives) as negatives,"
        r" len(regexp_extract_all(array_to_string(positives, ' '), '\S+')) as positive"
        f" from triplets {own}",
    )
    own_margins = [row["margin"] for row in margins if row["dataset"] == dataset.name]
    return Section(
        dataset.name,
        dataset.title,
        _changed_vars(workdir / "export" / dataset.name),
        records(
            warehouse,
            f"select config, split, count(*) as rows from shipped {own}"
            " group by all order by config desc, rows desc, split",
        ),
        records(warehouse, f"from {dataset.name}_funnel order by position"),
        [drop for drop in drops if drop["dataset"] == dataset.name],
        [_counts(warehouse, dataset, title) for title in dataset.charts],
        _histograms(lengths, [margin for margin in own_margins if margin is not None]),
        len(lengths),
        records(
            warehouse,
            f"from triplets {own} order by split != 'train', position, config desc, split"
            f" limit {SHOWN_ROWS}",
        ),
    )


def _counts(warehouse: DuckDBPyConnection, dataset: Dataset, title: str) -> Mix:
    rows = warehouse.table(stored_rows(warehouse, dataset))
    values = rows.select(f"{dataset.charts[title]} as value")
    if values.types[0].id == "list":
        values = values.select("unnest(value) as value")
    return Mix(title, values.aggregate("value, count(*) as rows").order("rows desc, 1").fetchall())


def _analysis(warehouse: DuckDBPyConnection, name: str, *parameters: str) -> list[Record]:
    analysis = analyses()[name]
    return as_records(analysis.run(warehouse, analysis.bind(parameters)))


def _histograms(lengths: list[Record], margins: list[float]) -> list[Histogram]:
    configs = sorted({row["config"] for row in lengths}, reverse=True)
    series = {
        "Words in a query": [row["query"] for row in lengths],
        **{
            f"Words in a {config if len(configs) > 1 else 'positive'}": [
                row["positive"] for row in lengths if row["config"] == config
            ]
            for config in configs
        },
        "Negatives in a row": [row["negatives"] for row in lengths],
    }
    charts = [histogram(title, values) for title, values in series.items() if values]
    return [*charts, histogram("Keyword margin", margins, 0.05)] if margins else charts


def _changed_vars(export: Path) -> dict[str, Any]:
    """Of those that the export publishes: a path or an endpoint is no reader's business."""
    file, defaults = export / "vars.yml", DEFAULTS
    published = yaml.safe_load(file.read_bytes()) if file.exists() else {}
    return {var: value for var, value in published.items() if value != defaults.get(var)}
