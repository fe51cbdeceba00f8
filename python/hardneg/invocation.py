"""The arguments that commands share, and the dbt run that they describe."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from hardneg.errors import UserError
from hardneg.project import INPUTS, PROJECT_DIR
from hardneg.settings import Settings

_INPUT_HELP = {
    "dera": "DERA quarters: a zip, a folder, or quarters to download (2023q1:2026q1)",
    "tenk": "10-K documents: a file, a folder, or quarters to download from (2025q1:2025q4)",
    "finqa": "FinQA: a file, a folder, or a split to download (train)",
    "tatqa": "TAT-QA: a file, a folder, or a split to download (train)",
}


def add_var_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--workdir", type=Path, metavar="DIR", help="default: ./build")
    for name, text in _INPUT_HELP.items():
        parser.add_argument(f"--{name}", metavar="X", help=text)
    parser.add_argument("--vars", default="{}", metavar="YAML", help="such as '{seed: 1}'")


def requested_vars(arguments: Namespace) -> dict[str, Any]:
    """The vars of `--vars`, under the flags of the same names."""
    try:
        overrides = yaml.safe_load(arguments.vars)
    except yaml.YAMLError as error:
        raise UserError(f"--vars is not YAML: {error}") from None
    if not isinstance(overrides, dict):
        raise UserError(f"--vars must be a mapping, such as '{{seed: 1}}', not {arguments.vars!r}.")
    for name in ("workdir", *INPUTS):
        value = getattr(arguments, name)
        if value == "":
            raise UserError(f"--{name} is empty.")
        if value is not None:
            overrides[name] = str(value)
    return overrides


def run_dbt(overrides: dict[str, Any], dbt_arguments: Sequence[str] = ()) -> bool:
    """Runs `dbt build` with all of dbt's own files in the work folder. True if it succeeded."""
    workdir = Settings.with_overrides(overrides).workdir
    from dbt.cli.main import dbtRunner  # takes a second, which a mistyped var should not wait for

    result = dbtRunner().invoke(
        [
            "build",
            *("--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR)),
            *("--target-path", str(workdir / "dbt"), "--log-path", str(workdir / "dbt")),
            *("--vars", json.dumps({**overrides, "workdir": str(workdir)}, ensure_ascii=False)),
            *dbt_arguments,
        ]
    )
    return result.success
