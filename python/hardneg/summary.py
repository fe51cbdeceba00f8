"""The few lines that end a build."""

import shlex
from pathlib import Path

from duckdb import DuckDBPyConnection

from hardneg.build import Build
from hardneg.project import DATASETS, REAL_WORKDIR, SAMPLE_WORKDIR, WAREHOUSE
from hardneg.warehouse import records

TOP_REASONS = 3


def summarize(build: Build, is_whole: bool, is_quiet: bool) -> list[str]:
    warnings = [f"Warning: {note}" for note in build.notes]
    if is_quiet or not build.exported:
        return warnings
    warehouse, settings = build.warehouse, build.settings
    shown = _shortest(settings.workdir)
    lines = [f"Built{' the fictional sample' * settings.is_sample}{' in part' * (not is_whole)}."]
    for dataset in (name for name in DATASETS if name in build.exported):
        configs = records(
            warehouse,
            f"select config, sum(rows) as rows from {dataset}_export group by 1 order by 1",
        )
        if not configs:  # the mix, where nothing gave it rows
            continue
        sizes = ", ".join("{rows:,} in {config}".format_map(row) for row in configs)
        lines.append(f"  {dataset:<7} rows   {sizes}")
        lines.append(f"          drops  {_top_reasons(warehouse, dataset)}")
        lines.append(f"          files  {shown / 'export' / dataset}")
    option = "" if _is_found_unnamed(shown) else f" --workdir {shlex.quote(str(shown))}"
    return [
        *lines,
        *warnings,
        f"Look inside with `hardneg report{option}` or `hardneg sql{option}`.",
    ]


def _top_reasons(warehouse: DuckDBPyConnection, dataset: str) -> str:
    reasons = records(
        warehouse,
        f"select reason, sum(dropped) as dropped from {dataset}_drop_counts group by reason"
        f" order by dropped desc, reason limit {TOP_REASONS}",
    )
    return ", ".join("{reason} {dropped:,}".format_map(row) for row in reasons) or "none"


def _is_found_unnamed(workdir: Path) -> bool:
    return workdir == (REAL_WORKDIR if (REAL_WORKDIR / WAREHOUSE).exists() else SAMPLE_WORKDIR)


def _shortest(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
