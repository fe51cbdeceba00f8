"""Reads what the report shows of each dataset. It never reads all of XBRL's rows or drops."""

from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from duckdb import DuckDBPyConnection

from hardneg.audit.analyses import analyses
from hardneg.project import DATASETS
from hardneg.report.charts import Histogram, Mix, histogram
from hardneg.settings import default_vars
from hardneg.warehouse import as_records, built_datasets, records

MEASURED_XBRL_ROWS = 400  # of each config and split; the other datasets are read whole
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
    titles = {name: DATASETS[name].title for name in built_datasets(warehouse)}
    if built_datasets(warehouse, ["mix"]) and len(warehouse.table("mix_blend")):
        titles["mix"] = "The mix"
    return [_read_section(warehouse, workdir, name, title) for name, title in titles.items()]


def _read_section(warehouse: DuckDBPyConnection, workdir: Path, name: str, title: str) -> Section:
    warehouse.execute(_views(name))
    counts = records(
        warehouse, "from report_counts order by place, attribute desc, count desc, value"
    )
    mixes: dict[str, list[tuple[str, int]]] = {}
    for row in counts:
        mixes.setdefault(row["attribute"], []).append((row["value"], row["count"]))
    lengths = records(
        warehouse,
        "select config, len(string_split(query, ' ')) as query, len(negatives) as negatives,"
        r" len(regexp_extract_all(array_to_string(positives, ' '), '\S+')) as positive"
        " from report_rows",
    )
    margins = _analysis(
        warehouse,
        "keyword_solvable",
        name,
        f"rows={len(lengths)}",
        f"searched={MEASURED_XBRL_ROWS}",
    )
    return Section(
        name,
        title,
        _changed_vars(workdir / "export" / name),
        records(warehouse, "from report_splits order by config desc, rows desc, split"),
        records(warehouse, f"from {name}_funnel order by position"),
        _analysis(warehouse, "drops_by_reason", name),
        [Mix(title, mix) for title, mix in mixes.items()],
        _histograms(lengths, [row["margin"] for row in margins if row["margin"] is not None]),
        len(lengths),
        records(
            warehouse,
            "from report_rows order by split != 'train', position, config desc, split"
            f" limit {SHOWN_ROWS}",
        ),
    )


def _views(name: str) -> str:
    """The SQL that gives a dataset the shape that the report reads."""
    file = "qa" if name in ("finqa", "tatqa") else name
    sql = (files(__package__) / "views" / f"{file}.sql").read_text(encoding="utf-8")
    return sql.format(dataset=name, measured=MEASURED_XBRL_ROWS)


def _analysis(
    warehouse: DuckDBPyConnection, name: str, dataset: str, *parameters: str
) -> list[Record]:
    analysis = analyses()[name]
    return as_records(analysis.run(warehouse, analysis.bind([f"dataset={dataset}", *parameters])))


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
    file, defaults = export / "vars.yml", default_vars()
    published = yaml.safe_load(file.read_bytes()) if file.exists() else {}
    return {var: value for var, value in published.items() if value != defaults.get(var)}
