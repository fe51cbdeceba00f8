"""The README.md of an export: a Hub dataset card, filled from the warehouse."""

import re
import shlex
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from hardneg.errors import UserError
from hardneg.project import DEFAULTS, PROJECT_DIR, VERSION
from hardneg.publish.contract import select
from hardneg.publish.rows import Rows, Written
from hardneg.record import Record
from hardneg.warehouse import records

SAMPLE_TAG = "fictional-sample"
SPLITS = ("train", "validation", "test")
_TYPE_DETAIL = re.compile(r"\[day\]|element: ")
# A card may say that FinanceBench is held out only while the seed lists what it asks about.
_LISTS_FINANCEBENCH = """
    select md5(string_agg(pair, ' ' order by pair)) = '0c9de7750fbccf6b88ce139ffcc8b175' as same
    from (select distinct cik || ':' || fiscal_year as pair from financebench_company_years)
"""


def write_card(
    rows: Rows,
    record: Record,
    files: Sequence[Written],
    descriptions: Mapping[str, str],
    folder: Path,
) -> None:
    """Writes README.md, and beside it the files that say how to build the same rows again."""
    dataset, query = rows.dataset, partial(records, rows.contract)
    written = {
        "vars.yml": yaml.safe_dump(record.vars, sort_keys=False, default_flow_style=None),
        "inputs.sha256": "".join(f"{checksum}  {name}\n" for name, checksum in record.files),
        "seeds.sha256": "".join(f"{sum_}  {name}.csv\n" for name, sum_ in record.seeds.items()),
    }
    texts = dict(rows.contract.execute("from edited_seeds").fetchall())
    edited = {name: texts[sum_] for name, sum_ in record.seeds.items() if sum_ in texts}
    written |= {f"seeds/{name}.csv": text for name, text in edited.items()}
    inputs = {name: source for name, source in record.inputs.items() if source}
    sizes = _sizes(files)
    example = _example(rows, files, folder)
    drop_counts = query(f"from {dataset.name}_drop_counts")
    reasons = query(f"from drop_reasons where dataset = '{dataset.name}'")
    overlap = select(
        rows.contract,
        "overlap",
        dataset=dataset.name,
        config=dataset.configs[0],
        title=dataset.title,
    )
    spoiler = _spoiler(record, rows)
    template = _templates().get_template(f"{dataset.name}_card.jinja")
    card = template.render(
        query=query,
        name=dataset.name,
        version=VERSION,
        vars=record.vars,
        defaults=DEFAULTS,
        flags=" ".join(_flag(name, source, len(inputs)) for name, source in inputs.items()),
        written=written,
        edited_seeds=list(edited),
        sample_tag=SAMPLE_TAG if any(each.get("is_sample") for each in inputs.values()) else None,
        spoiler=spoiler,
        lists_financebench="financebench_company_years" in record.seeds
        and not spoiler
        and query(_LISTS_FINANCEBENCH)[0]["same"],
        splits=SPLITS,
        sizes=sizes,
        hub_configs=_hub_configs(sizes),
        schema=[
            (field.name, _TYPE_DETAIL.sub("", str(field.type)), descriptions.get(field.name, ""))
            for field in example.schema
        ],
        example=example.to_pylist()[0],
        has_answer_ends=rows.published.filter("answer_end is not null").limit(1).fetchall(),
        overlap=overlap.to_arrow_table().to_pylist(),
        collisions=query(f"from {dataset.prefix}_collisions where dataset = '{dataset.name}'"),
        funnel=query(f"from {dataset.name}_funnel"),
        drop_counts=drop_counts,
        explanations=_explanations(dataset.name, reasons, drop_counts),
    )
    for name, text in {**written, "README.md": re.sub(r"\n{3,}", "\n\n", card)}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


def _spoiler(record: Record, rows: Rows) -> str | None:
    """The var that has let FinanceBench's companies into train, if one has."""
    if not record.vars.get("hold_out_financebench", True):
        return "hold_out_financebench"
    named = "from asked_companies semi join financebench_company_years using (cik) where is_named"
    return "companies" if record.vars.get("companies") and records(rows.contract, named) else None


def _flag(name: str, source: Mapping[str, Any], inputs: int) -> str:
    """A card is published, so it names no path."""
    stand_in = f"FOLDER_OF_{name.upper() if inputs > 1 else 'INPUTS'}"
    return f"--{name} {shlex.quote(source.get('download', stand_in))}"


def _templates() -> jinja2.Environment:
    """This folder has what every card says, and a dataset's own folder has the rest."""
    own_folders = {card.parent for card in PROJECT_DIR.glob("models/**/*_card.jinja")}
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader([Path(__file__).parent, *own_folders]),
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
    known = {row["reason"]: row["explanation"] for row in reasons}
    if unknown := {row["reason"] for row in drop_counts} - known.keys():
        raise UserError(f"No seed explains {dataset}'s drop reason {', '.join(sorted(unknown))}.")
    return known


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


def _example(rows: Rows, files: Sequence[Written], folder: Path) -> pa.RecordBatch:
    """The first row of the default config's first split."""
    # Reading it back spares a pass over the warehouse.
    if shards := [file for file in files if file.config == rows.dataset.configs[0]]:
        first = min(shards, key=lambda file: SPLITS.index(file.split))
        with pq.ParquetFile(folder / first.file) as shard:
            return next(shard.iter_batches(1))
    parts = rows.read(rows.dataset.configs[0], rows.columns, where="position = 0")
    return min(parts, key=lambda part: SPLITS.index(part.split)).rows
