"""Runs dbt in this process."""

from collections.abc import Sequence
from pathlib import Path

from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner
from dbt_common.invocation import get_invocation_id

from hardneg.adapter.progress import Progress


def invoke(arguments: Sequence[str]) -> bool:
    """With dbt's own output. True if it succeeded."""
    return dbtRunner().invoke(list(arguments)).success


def invoke_with_progress(arguments: Sequence[str], log: Path, is_quiet: bool) -> bool:
    """With a progress bar, and the cause of each failure. True if it succeeded."""
    with Progress(log, is_quiet) as progress:
        runner = dbtRunner(callbacks=[progress.on_event])
        return progress.conclude(runner.invoke([*arguments, "--log-level", "none"]))


def release_warehouse() -> None:
    """dbt-duckdb keeps the warehouse open after a command has ended."""
    DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]


def invocation_id() -> str:
    """The same in every model of one dbt command."""
    return get_invocation_id()
