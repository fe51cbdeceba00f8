"""The few lines that end a build."""

import shlex
from pathlib import Path

from duckdb import DuckDBPyConnection

from hardneg.build import Build
from hardneg.project import DATASETS, REAL_WORKDIR, SAMPLE_WORKDIR, WAREHOUSE
from hardneg.settings import Settings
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
        if not configs:
            continue
        sizes = ", ".join("{rows:,} in {config}".format_map(row) for row in configs)
        lines.append(f"  {dataset:<7} rows   {sizes}")
        lines.append(f"          drops  {_top_reasons(warehouse, dataset)}")
        lines.append(f"          files  {shown / 'export' / dataset}")
        if "test_share" in DATASETS[dataset].vars and not settings.is_sample:
            splits = warehouse.execute(f"select distinct split from {dataset}_export").fetchall()
            warnings += empty_split_warnings(dataset, {split for (split,) in splits}, settings)
    option = "" if _is_found_unnamed(shown) else f" --workdir {shlex.quote(str(shown))}"
    return [
        *lines,
        *warnings,
        f"Look inside with `hardneg report{option}` or `hardneg sql{option}`.",
    ]


def empty_split_warnings(dataset: str, filled: set[str], settings: Settings) -> list[str]:
    """Of a dataset that is split by company."""
    wanted = [split for split in ("validation", "test") if settings[f"{split}_share"]]
    empty = [split for split in wanted if split not in filled]
    if "train" not in filled:
        empty, advice = ["train"], "Name its companies with --companies, which puts them in train."
    elif settings["companies"]:
        advice = (
            "A company that --companies names is trained on. Add a SIC code to hold out some of"
            " that trade, or score with `hardneg eval --questions`."
        )
    else:
        shares = " and ".join(f"{split}_share" for split in empty)
        advice = f"Splits take whole companies: give more of them, or raise {shares}."
    return [f"Warning: {dataset} has no {' or '.join(empty)} rows. {advice}"] if empty else []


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
