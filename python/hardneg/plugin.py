"""The dbt-duckdb plugin that checks the vars and prepares the work folder before any model runs."""

import os
from typing import Any

import psutil
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from hardneg.errors import UserError
from hardneg.settings import Settings

MEMORY_SHARE = 0.6
MEMORY_PER_CORE = 3 * 10**9


def invocation_settings() -> Settings:
    """The settings of the dbt command that is running."""
    return Settings.with_overrides(get_flags().VARS)  # type: ignore[no-untyped-call]


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        try:
            settings = invocation_settings()
            settings.workdir.mkdir(parents=True, exist_ok=True)
        except (UserError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None
        cores = settings["cores"] or os.cpu_count() or 1
        # Left alone, DuckDB fills 80% of memory with cached blocks, for no gain in speed.
        memory = min(MEMORY_SHARE * psutil.virtual_memory().total, MEMORY_PER_CORE * cores)
        config["threads"] = cores
        config["memory_limit"] = settings["memory_limit"] or f"{memory:.0f}B"
        # Every order that matters is an `order by`.
        config["preserve_insertion_order"] = False
