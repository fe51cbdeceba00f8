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

from hardneg.adapter.graph import read_graph
from hardneg.build import Build
from hardneg.errors import UserError
from hardneg.machine import collect_garbage_seldom
from hardneg.ownership import claim_warehouse
from hardneg.project import WAREHOUSE
from hardneg.seeds import read_seed
from hardneg.seeds.bundled import bundled_seed
from hardneg.settings import Settings
from hardneg.stopping import stop_on_signals
from hardneg.summary import summarize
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
            Build.current = Build(conn, _flag("VARS"), read_graph())
            add_callback_to_manager(_follow)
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


def _follow(event: EventMsg) -> None:
    """Tells the build how each model or seed ended, and then prints its summary."""
    build = Build.current
    data: Any = event.data
    if event.info.name == "NodeFinished" and data.node_info.node_name in build.graph:
        build.node_ended(data.node_info.node_name, data.node_info.node_status)
    elif event.info.name == "CommandCompleted":
        # After a full disk DuckDB refuses every statement, and dbt has already said why.
        with nullcontext() if data.success else suppress(duckdb.Error):
            build.end(data.success)
            if lines := summarize(build, data.success, is_quiet=_flag("QUIET")):
                fire_event(PrintEvent(msg="\n".join(lines)))
