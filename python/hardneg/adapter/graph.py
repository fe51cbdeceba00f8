"""The models and seeds of the dbt command that is running."""

from typing import Any

from dbt import selected_resources
from dbt.adapters.factory import get_adapter_by_type

from hardneg.provenance import Node


def read_graph() -> dict[str, Node]:
    manifest: Any = get_adapter_by_type("duckdb").get_macro_resolver()  # type: ignore[no-untyped-call]
    nodes = {
        key: node for key, node in manifest.nodes.items() if node.resource_type in ("model", "seed")
    }
    return {
        node.name: Node(
            parents=[nodes[key].name for key in node.depends_on_nodes if key in nodes],
            kind="python" if node.path.endswith(".py") else node.config.materialized,
            is_selected=key in selected_resources.SELECTED_RESOURCES,
            columns={name: column.description for name, column in node.columns.items()},
        )
        for key, node in nodes.items()
    }
