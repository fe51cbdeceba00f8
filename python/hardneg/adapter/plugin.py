"""The dbt-duckdb plugin. It gives plain `dbt build` the checks and summary of `hardneg build`."""

import json
import threading
from contextlib import nullcontext, suppress
from typing import Any

import duckdb
from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.events.base_types import EventMsg
from dbt_common.events.event_manager_client import add_callback_to_manager
from dbt_common.events.functions import fire_event
from dbt_common.events.types import PrintEvent
from dbt_common.exceptions import DbtRuntimeError

from hardneg.errors import UserError
from hardneg.machine import collect_garbage_seldom
from hardneg.ownership import claim_warehouse
from hardneg.project import DATASETS, EXPORTS, WAREHOUSE
from hardneg.seeds import read_seed
from hardneg.seeds.bundled import bundled_seed
from hardneg.settings import Settings
from hardneg.stopping import stop_on_signals
from hardneg.summary import summarize
from hardneg.warehouse import built_datasets
from hardneg.workdir import prepare


def _flag(name: str) -> Any:
    return getattr(get_flags(), name)  # type: ignore[no-untyped-call]


def _is_building() -> bool:
    return _flag("WHICH") in ("build", "run")


def invocation_settings() -> Settings:
    """The settings of the dbt command that is running."""
    return Settings.with_overrides(_flag("VARS"))


class Plugin(BasePlugin):
    def update_connection_config(self, creds: DuckDBCredentials, config: dict[str, Any]) -> None:
        collect_garbage_seldom()
        try:
            settings = invocation_settings()
            if _is_building():
                prepare(settings)
            else:
                settings.workdir.mkdir(parents=True, exist_ok=True)
                claim_warehouse(settings.workdir)
        except (UserError, OSError) as error:
            raise DbtRuntimeError(str(error)) from None
        # dbt-duckdb would read a profile's path as a URL, and lose what follows a # or a ?.
        creds.path = str(settings.workdir / WAREHOUSE)
        config["threads"] = settings.cores
        config["memory_limit"] = settings.memory_limit
        # Every order that matters is an `order by`.
        config["preserve_insertion_order"] = False

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        _offer_seeds(conn, invocation_settings())
        if _is_building():
            add_callback_to_manager(BuildRecord(conn, invocation_settings()).on_event)
            add_callback_to_manager(_take_over_signals)


def _offer_seeds(warehouse: duckdb.DuckDBPyConnection, settings: Settings) -> None:
    """Gives SQL the two functions that the seed materialization calls."""

    def rows(name: str) -> str:
        return json.dumps(read_seed(name, settings), default=str)

    def structure(name: str) -> str:
        return json.dumps([{column.name: column.type for column in bundled_seed(name).columns}])

    warehouse.create_function("seed_json", rows)
    warehouse.create_function("seed_structure", structure)


def _take_over_signals(event: EventMsg) -> None:
    """dbt loads the plugin in a worker, so its events are the only way onto the main thread."""
    if threading.current_thread() is threading.main_thread():
        stop_on_signals()


class BuildRecord:
    """Keeps the table `builds`, with the vars of each dataset's last build and how it ended."""

    def __init__(self, warehouse: duckdb.DuckDBPyConnection, settings: Settings) -> None:
        self.warehouse = warehouse
        self.settings = settings
        self.succeeded: set[str] = set()
        warehouse.execute(
            "create table if not exists builds"
            " (dataset varchar primary key, is_finished boolean, vars json)"
        )
        self._record(settings.datasets, is_finished=False)

    def on_event(self, event: EventMsg) -> None:
        data: Any = event.data
        if event.info.name == "NodeFinished" and data.node_info.node_status == "success":
            self.succeeded.add(data.node_info.node_name)
        elif event.info.name == "CommandCompleted":
            exported = [name for name in EXPORTS if f"{name}_export" in self.succeeded]
            # After a full disk DuckDB refuses every statement, and dbt has already said why.
            with nullcontext() if data.success else suppress(duckdb.Error):
                self._record([name for name in exported if name in DATASETS], is_finished=True)
                if data.success:
                    self._forget_unbuilt()
                if exported and not _flag("QUIET"):
                    lines = summarize(self.warehouse, self.settings, exported, data.success)
                    fire_event(PrintEvent(msg="\n".join(lines)))

    def _forget_unbuilt(self) -> None:
        """A selection such as +tenk_sections stops short on purpose, and leaves no table stale."""
        for name in set(self.settings.datasets) - set(built_datasets(self.warehouse)):
            self.warehouse.execute("delete from builds where dataset = ?", [name])

    def _record(self, datasets: list[str], is_finished: bool) -> None:
        for name in datasets:
            self.warehouse.execute(
                "insert or replace into builds values (?, ?, ?)",
                [name, is_finished, json.dumps(self.settings.values, default=str)],
            )
