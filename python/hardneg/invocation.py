"""The arguments that commands share, and the dbt run that they describe."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from hardneg.errors import UserError
from hardneg.machine import collect_garbage_seldom
from hardneg.project import INPUTS, PROJECT_DIR
from hardneg.settings import Settings

_DBT_OUTPUT_OPTIONS = {"--log-level", "--log-format", "--debug", "-d", "--help", "-h"}


def add_workdir_argument(parser: ArgumentParser) -> None:
    """For a command that reads what was built: see `hardneg.warehouse.find_workdir`."""
    parser.add_argument(
        "--workdir", type=Path, metavar="DIR", help="default: ./build, or else ./build/sample"
    )


def add_var_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--workdir", metavar="DIR", help="default: ./build, or ./build/sample for the sample"
    )
    for name, declared in INPUTS.items():
        parser.add_argument(f"--{name}", metavar="X", help=declared.help)
    parser.add_argument(
        "--companies", metavar="LIST|FILE", help="ask only about these: AAPL,789019,SIC3571"
    )
    parser.add_argument(
        "--chunks", metavar="FILE", help="your own chunks of the filings, as JSONL or parquet"
    )
    parser.add_argument("--seeds", metavar="DIR", help="your own word lists: see `hardneg seeds`")
    parser.add_argument(
        "--vars", default="{}", metavar="YAML|FILE", help="such as '{seed: 1}', or vars.yml"
    )


def requested_vars(arguments: Namespace) -> dict[str, Any]:
    """The vars of `--vars`, under the flags of the same names."""
    overrides = _read_vars(arguments.vars)
    for name in ("workdir", "chunks", "companies", "seeds", *INPUTS):
        value = getattr(arguments, name, None)
        if value == "":
            raise UserError(f"--{name} is empty.")
        if value is not None:
            overrides[name] = str(value)
    return overrides


def run_dbt(overrides: dict[str, Any], dbt_arguments: Sequence[str] = ()) -> bool:
    """Runs `dbt build` with all of dbt's own files in the work folder. True if it succeeded."""
    from hardneg.ownership import DBT_MARK, dbt_folder
    from hardneg.workdir import prepare

    options = {argument.partition("=")[0] for argument in dbt_arguments}
    if "--vars" in options:
        raise UserError("Give --vars before the --, so that it is checked and joins the inputs.")
    settings = Settings.with_overrides(overrides)
    prepare(settings)
    collect_garbage_seldom()
    # dbt takes seconds to import, which a mistyped var or path should not wait for.
    from hardneg.adapter.runner import invoke, invoke_with_progress

    own_files = dbt_folder(settings.workdir)
    (own_files / DBT_MARK).mkdir(parents=True, exist_ok=True)
    all_vars = {**overrides, "workdir": str(settings.workdir)}
    arguments = [
        "build",
        *("--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR)),
        *("--target-path", str(own_files), "--log-path", str(own_files)),
        # A --select replaces the default selector, which leaves these out.
        *("--exclude-resource-type", "unit_test"),
        *("--vars", yaml.safe_dump(all_vars, default_flow_style=True)),
        *dbt_arguments,
    ]
    if options & _DBT_OUTPUT_OPTIONS:
        return invoke(arguments)
    return invoke_with_progress(arguments, own_files / "dbt.log", bool(options & {"--quiet", "-q"}))


def _read_vars(given: str) -> dict[str, Any]:
    """From a YAML file if there is one of that name, or else from the text itself."""
    path = Path(given).expanduser()
    is_file = bool(given) and os.path.exists(path)  # noqa: PTH110 (Path fails on a long text)
    try:
        overrides = yaml.safe_load(path.read_bytes() if is_file else given)
    except yaml.YAMLError as error:
        raise UserError(f"{given if is_file else '--vars'} is not YAML: {error}") from None
    if is_file and not isinstance(overrides, dict | None):
        raise UserError(f"{given} must hold a mapping of vars, with lines such as `seed: 1`.")
    if not (is_file or isinstance(overrides, dict)):
        raise UserError(
            f"--vars must be a mapping, such as '{{seed: 1}}', or a file that holds one."
            f" There is no file {given!r}."
        )
    return overrides or {}
