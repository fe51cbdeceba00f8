"""The README.md of an export: a Hub dataset card, filled from the warehouse."""

import filecmp
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from hardneg.errors import UserError
from hardneg.model_names import without_paths
from hardneg.project import PROJECT_DIR
from hardneg.publish.dataset import Dataset, Written, named_input
from hardneg.settings import Settings

SAMPLE_TAG = "fictional-sample"
SPLITS = ("train", "validation", "test")
_TYPE_DETAIL = re.compile(r"\[day\]|element: ")

# A card is published, so it names no path or address: only the vars that shape its rows.
_COMMON_VARS = r"seed|batch_size|formats|ntuple_\w+"
_SPLIT_VARS = "validation_share|test_share"
_MODEL_VARS = "model|temperature|token_cap"
_OWN_VARS = {
    "xbrl": rf"{_SPLIT_VARS}|xbrl_\w+",
    "items": rf"{_SPLIT_VARS}|items_\w+|tenk_limit|filing_years|llm|llm_({_MODEL_VARS}|roles)",
    "mix": rf"{_SPLIT_VARS}|(mix|xbrl|items)_\w+",
    "finqa": r"qa_\w+",
    "tatqa": r"qa_(?!drop_shared)\w+",
}


def write_card(
    dataset: Dataset, files: Sequence[Written], folder: Path, settings: Settings
) -> None:
    """Writes README.md, and beside it the two files that reproduce the build."""
    published_vars = _published_vars(dataset.name, settings)
    written = {
        "inputs.sha256": "".join(f"{sum_}  {name}\n" for name, sum_ in sorted(dataset.inputs)),
        "vars.yml": yaml.safe_dump(published_vars, sort_keys=False, default_flow_style=None),
    }
    source = named_input(dataset.input_var, settings)
    path = Path(source).expanduser()
    sizes = _sizes(files)
    example = _example(dataset, files, folder)
    template = _templates().get_template(f"{dataset.name}.md.jinja")
    figures = {name: table.to_arrow_table().to_pylist() for name, table in dataset.figures.items()}
    card = template.render(
        figures,
        explanations=_explanations(dataset.name, figures["reasons"], figures["drop_counts"]),
        name=dataset.name,
        input_var=dataset.input_var,
        source="FOLDER_OF_INPUTS" if path.exists() else shlex.quote(source),
        version=_read_yaml(PROJECT_DIR / "dbt_project.yml")["version"],
        sample_tag=SAMPLE_TAG if _is_sample(dataset.input_var, path) else None,
        splits=SPLITS,
        sizes=sizes,
        hub_configs=_hub_configs(sizes),
        schema=_schema(dataset.name, example.schema),
        example=example.to_pylist()[0],
        vars=published_vars,
        written=written,
    )
    for name, text in {**written, "README.md": re.sub(r"\n{3,}", "\n\n", card)}.items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("hardneg.publish", "cards"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {
        "cell": lambda text: re.sub(r"[|<\[]", r"\\\g<0>", " ".join(str(text).split())),
        "whole": "{:,.0f}".format,
        "percent": _percent,
        "yaml": lambda value: yaml.safe_dump(value, sort_keys=False),
    }
    templates.tests["ntuples"] = lambda config: config.endswith("-ntuples")
    return templates


def _percent(share: float) -> str:
    return "under 0.1%" if 0 < share < 0.001 else f"{share:.1%}"


def _explanations(
    dataset: str, reasons: list[dict[str, Any]], drop_counts: list[dict[str, Any]]
) -> dict[str, str]:
    """The ledger's test of this spans all datasets, so it would not stop one's export."""
    known = {row["reason"]: row["explanation"] for row in reasons if row["dataset"] == dataset}
    if unknown := {row["reason"] for row in drop_counts} - known.keys():
        raise UserError(f"No seed explains {dataset}'s drop reason {', '.join(sorted(unknown))}.")
    return known


def _is_sample(input_var: str, source: Path) -> bool:
    """The sample is fictional even when it, or a copy of it, is named as an input."""
    inputs = [source, *source.rglob("*")]
    return any(
        filecmp.cmp(own, file, shallow=False)
        for own in (PROJECT_DIR / "sample" / input_var).rglob("*.*")
        for file in inputs
        if file.name == own.name
    )


def _published_vars(name: str, settings: Settings) -> dict[str, Any]:
    shaping = re.compile(f"{_COMMON_VARS}|{_OWN_VARS[name]}")
    chosen = {var: settings[var] for var in sorted(settings.values) if shaping.fullmatch(var)}
    if "llm_roles" in chosen:
        chosen["llm_roles"] = {
            role: {var: value for var, value in own.items() if re.fullmatch(_MODEL_VARS, var)}
            for role, own in chosen["llm_roles"].items()
        }
    return without_paths(chosen)


def _sizes(files: Sequence[Written]) -> dict[str, dict[str, int]]:
    sizes: dict[str, dict[str, int]] = {}
    for file in files:
        splits = sizes.setdefault(file.config, {})
        splits[file.split] = splits.get(file.split, 0) + file.rows
    return sizes


def _hub_configs(sizes: dict[str, dict[str, int]]) -> list[dict[str, Any]]:
    """What `load_dataset` can load. The formats under a folder of their own have other loaders."""
    return [
        {
            "config_name": config,
            "default": number == 0,
            "data_files": [
                {"split": split, "path": f"{config}/{split}-*.parquet"}
                for split in SPLITS
                if split in sizes[config]
            ],
        }
        for number, config in enumerate(config for config in sizes if "/" not in config)
    ]


def _schema(dataset: str, schema: pa.Schema) -> list[tuple[str, str, str]]:
    """Each column's name, type and description, which is the one that `dbt docs` shows."""
    descriptions = {
        column["name"]: column.get("description", "")
        for path in (PROJECT_DIR / "models/marts" / dataset).glob("*.yml")
        for model in _read_yaml(path).get("models", [])
        if model["name"].endswith("_triplets")
        for column in model["columns"]
    }
    return [
        (field.name, _TYPE_DETAIL.sub("", str(field.type)), descriptions[field.name])
        for field in schema
    ]


def _example(dataset: Dataset, files: Sequence[Written], folder: Path) -> pa.RecordBatch:
    """The first row of the default config's first split."""
    # Reading it back spares a pass over the warehouse.
    if shards := [file for file in files if file.config == dataset.configs[0]]:
        first = min(shards, key=lambda file: SPLITS.index(file.split))
        with pq.ParquetFile(folder / first.file) as shard:
            return next(shard.iter_batches(1))
    parts = dataset.read(dataset.configs[0], dataset.columns, where="position = 0")
    return min(parts, key=lambda part: SPLITS.index(part.split)).rows


def _read_yaml(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())
