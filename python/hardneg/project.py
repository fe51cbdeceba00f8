"""Where the dbt project is, and what its dbt_project.yml declares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "dbt_project"

PROJECT_DIR = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
"""The copy inside an installed wheel, or else the checkout."""


class Input(NamedTuple):
    help: str
    files: str
    """SQL for the name and sha256 of each file that was read."""


@dataclass(frozen=True)
class Dataset:
    name: str
    title: str
    inputs: Sequence[str]
    """Naming any of these vars builds it."""
    configs: Sequence[str]
    """The first is the default. A dataset with none is not exported, and only feeds the mix."""
    prefix: str
    """Of its contract's models. By default it is the name."""
    triplets: str
    """The model that shows its rows as text. By default it is `<prefix>_triplets`."""
    vars: Sequence[str] = ()
    """Patterns of the vars that shape it. A var that no dataset lists shapes them all."""
    reasons: Sequence[str] = ()
    """Each is a seed `<name>_drop_reasons` that explains some of its drops."""
    charts: Mapping[str, str] = field(default_factory=dict)
    """For the report: a title, and SQL over a row for the value or list to count."""
    columns: Sequence[str] = ()
    """The published ones, if those are not all of the contract's."""
    shortened: Sequence[str] = ()
    """Configs that only cut another's negatives, and so need no n-tuples or benchmark."""
    blends: Sequence[str] = ()
    """The datasets that the mix takes rows from."""
    companies: str = ""
    """A table of every `cik` and `split`, if it offers the mix only some companies."""


def _dataset(name: str, declared: Mapping[str, Any]) -> Dataset:
    prefix = declared.get("prefix", name)
    return Dataset(name, **{"prefix": prefix, "triplets": f"{prefix}_triplets", **declared})


_PROJECT = yaml.load((PROJECT_DIR / "dbt_project.yml").read_bytes(), yaml.CSafeLoader)
_DECLARED = _PROJECT["vars"].pop("hardneg")

VERSION: str = _PROJECT["version"]
INPUTS = {name: Input(**declared) for name, declared in _DECLARED["inputs"].items()}
DEFAULTS: Mapping[str, Any] = dict.fromkeys(INPUTS) | _PROJECT["vars"]
DECLARED = {name: _dataset(name, declared) for name, declared in _DECLARED["datasets"].items()}
DATASETS = {name: dataset for name, dataset in DECLARED.items() if dataset.configs}
"""Those with a folder in export/."""
FORMS = {"tenk": "10-K", "tenq": "10-Q"}
"""The inputs that name documents as they were filed, each with its form."""
WAREHOUSE = "warehouse.duckdb"
REPORT = "report.html"
REAL_WORKDIR = Path("build")
SAMPLE_WORKDIR = REAL_WORKDIR / "sample"
