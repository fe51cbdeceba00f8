"""Follows what each table of the warehouse was made from, across builds.

A table's facts are the vars and inputs of the build that made it, together with its parents' facts
as they stood then. A seed adds its checksum. A model that may read files adds the id of its
run. Where two sources disagree on a fact, it becomes `DISPUTED`: the table then mixes two
builds, and no one record describes it.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from uuid import uuid4

from duckdb import DuckDBPyConnection

Facts = dict[str, Any]

DISPUTED = "<disputed>"
UNKNOWN = "unknown"
"""A fact that names a table of which nothing is known, such as one that a killed build left."""
SEED, RUN = "seed ", "run "
"""These lead the name of a node in the name of its fact."""

_SHAPE_NO_ROW = ("settings", "drop_reasons", "mix_producers")


class Node(NamedTuple):
    parents: Sequence[str]
    kind: str
    """seed, python, table or view."""
    is_selected: bool
    columns: Mapping[str, str]
    """Their descriptions."""


def merge(sources: Iterable[Facts]) -> Facts:
    merged: Facts = {}
    for facts in sources:
        for name, value in facts.items():
            if merged.setdefault(name, value) != value and name != UNKNOWN:
                merged[name] = DISPUTED
    return merged


class Provenance:
    """Keeps the table `provenance`. While a build runs, that lacks the nodes that it may change."""

    def __init__(self, warehouse: DuckDBPyConnection, graph: Mapping[str, Node]) -> None:
        self._warehouse, self._graph = warehouse, graph
        self._run = uuid4().hex
        warehouse.execute("create table if not exists provenance (node varchar, facts json)")
        rows = warehouse.execute("from provenance").fetchall()
        self._facts: dict[str, Facts] = {node: json.loads(facts) for node, facts in rows}
        self._selected = [name for name, node in graph.items() if node.is_selected]
        warehouse.execute(
            "delete from provenance where node in (select unnest(from_json(?, '[\"varchar\"]')))",
            [json.dumps(self._selected)],
        )

    def made(self, name: str, own: Facts) -> None:
        node = self._graph[name]
        may_read_files = node.kind == "python" or (node.kind == "table" and not node.parents)
        run = {RUN + name: self._run} if may_read_files else {}
        self._facts[name] = merge([own, run, self.of(node.parents)])

    def forget(self, name: str) -> None:
        self._facts.pop(name, None)

    def of(self, names: Iterable[str]) -> Facts:
        """The facts of reading these nodes now. A view reads its parents as they are now, too."""
        waiting, read = list(names), {}
        while waiting:
            name = waiting.pop()
            if name not in read and name not in _SHAPE_NO_ROW:
                read[name] = self._facts.get(name, {UNKNOWN: name})
                waiting += self._graph[name].parents if self._graph[name].kind == "view" else []
        return merge(read.values())

    def outdated(self, facts: Facts) -> list[str]:
        """The readers of files behind these facts that have run again since."""
        runs = {name.removeprefix(RUN): run for name, run in facts.items() if name.startswith(RUN)}
        return [name for name in runs if self._facts.get(name, {}).get(RUN + name) != runs[name]]

    def save(self) -> None:
        known = {name: self._facts[name] for name in self._selected if name in self._facts}
        self._warehouse.execute(
            "insert into provenance select key, value from json_each(?)", [json.dumps(known)]
        )
