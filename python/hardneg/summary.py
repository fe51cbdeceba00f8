"""The few lines that end a build."""

from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from hardneg.warehouse import holds_sample, records

TOP_REASONS = 3


def summarize(warehouse: DuckDBPyConnection, workdir: Path, datasets: Sequence[str]) -> list[str]:
    shown = _shortest(workdir)
    lines = ["Built the fictional sample." if holds_sample(warehouse) else "Built."]
    for dataset in datasets:
        configs = records(
            warehouse,
            f"select config, sum(rows) as rows from {dataset}_export group by 1 order by 1",
        )
        sizes = ", ".join("{rows:,} in {config}".format_map(row) for row in configs)
        reasons = records(
            warehouse,
            f"select reason, sum(dropped) as dropped from {dataset}_drop_counts group by reason"
            f" order by dropped desc, reason limit {TOP_REASONS}",
        )
        top = ", ".join("{reason} {dropped:,}".format_map(row) for row in reasons)
        lines += [
            f"  {dataset:<6} rows   {sizes}",
            f"         drops  {top or 'none'}",
            f"         files  {shown / 'export' / dataset}",
        ]
    return [*lines, "Look inside with `hardneg report` or `hardneg sql`."]


def _shortest(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
