"""The build that is running: what it has made so far, and from what."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from duckdb import DuckDBPyConnection

from hardneg.errors import UserError
from hardneg.manifest import remove_export
from hardneg.project import DATASETS, INPUTS, Dataset
from hardneg.provenance import DISPUTED, SEED, UNKNOWN, Facts, Node, Provenance, merge
from hardneg.record import (
    Record,
    checksums_of_file_vars,
    describe_input,
    is_export_var,
    public_vars,
    vars_of,
)
from hardneg.seeds import edited_seeds
from hardneg.seeds.bundled import bundled_files
from hardneg.settings import Settings
from hardneg.warehouse import built_datasets

_FILE = "file "


class MixedBuilds(UserError):
    """No one record describes a dataset's tables."""


class Build:
    """Keeps the table `builds`, with the vars of each dataset's last build and how it ended."""

    current: ClassVar["Build"]
    """How a Python model finds it."""

    def __init__(
        self,
        warehouse: DuckDBPyConnection,
        overrides: Mapping[str, Any],
        graph: Mapping[str, Node],
    ) -> None:
        self.warehouse, self.graph = warehouse, graph
        self.settings = settings = Settings.with_overrides(overrides)
        self.given = public_vars(overrides)
        self.provenance = Provenance(warehouse, graph)
        self.exported: dict[str, Mapping[str, Any]] = {}
        """The vars of each dataset that has reached its export."""
        self.notes: list[str] = []
        """Warnings for the summary."""
        self._empty: set[str] = set()
        sources = {name: settings.source(name) for name in INPUTS}
        self._facts: Facts = public_vars(settings.values) | {
            name: source and describe_input(name, source) for name, source in sources.items()
        }
        self._facts |= {
            _FILE + name: file for name, file in checksums_of_file_vars(settings.values).items()
        }
        self._seeds = _note_seeds(warehouse, settings)
        warehouse.execute(
            "create table if not exists builds"
            " (dataset varchar primary key, is_finished boolean, vars json)"
        )
        for name in settings.datasets:
            self._note_lost_inputs(DATASETS[name])
            self._note_build(name, False, settings.values)
        # Python models read this table, so a --select without it must not leave the last build's.
        if not graph["settings"].is_selected:
            warehouse.execute(
                "create or replace table settings as select unnest(?, recursive := true)",
                [settings.rows()],
            )

    def node_ended(self, name: str, status: str) -> None:
        if status == "success":
            self.provenance.made(name, self._own_facts(name))
        elif status != "skipped":
            self.provenance.forget(name)

    def found_no_rows(self, name: str) -> None:
        """That fails the build only if no other dataset gets rows from the same input."""
        self._empty.add(name)
        if self._empty >= (tried := self._sharing_input(name)):
            names = " or ".join(sorted(tried))
            raise UserError(f"The input gave no {names} rows. The drops table says why.")
        self.notes.append(f"The input gave no {name} rows. `hardneg sql drops_by_reason` says why.")

    def end(self, is_success: bool) -> None:
        self.provenance.save()
        # Beside a new export from the same input, the old one would pass for this build's.
        for name in self._empty:
            if self._sharing_input(name) & self.exported.keys() - self._empty:
                remove_export(self.settings.workdir / "export" / name)
                self.exported[name] = {}
        for name, own_vars in self.exported.items():
            self._note_build(name, True, {**self.settings.values, **own_vars})
        # A selection such as +tenk_sections stops short on purpose, and leaves no table stale.
        if is_success:
            for name in set(self.settings.datasets) - set(built_datasets(self.warehouse)):
                self.warehouse.execute("delete from builds where dataset = ?", [name])

    def record_of_export(self, name: str, warehouse: DuckDBPyConnection) -> Record:
        """Of the tables that the export reads, which must agree with this build's own vars."""
        node = f"{name}_export"
        facts = merge([self._own_facts(node), self.provenance.of(self.graph[node].parents)])
        try:
            return self.record(DATASETS[name], facts, warehouse)
        except MixedBuilds as error:
            raise UserError(
                f"export/{name} is not written, because its card could not say what made its rows:"
                f" {error} Build it without --select."
            ) from None

    def record(self, dataset: Dataset, facts: Facts, warehouse: DuckDBPyConnection) -> Record:
        names = [name for name in vars_of(dataset) if name in facts]
        file_vars = [_FILE + name for name in names if _FILE + name in facts]
        seeds = self.check(facts, [*names, *dataset.inputs, *file_vars])
        inputs = {name: facts[name] for name in dataset.inputs}
        files = [
            warehouse.execute(INPUTS[name].files).fetchall() for name in inputs if inputs[name]
        ]
        files.append([facts[name] for name in file_vars])
        return Record(
            {name: facts[name] for name in names},
            inputs,
            sorted([name, checksum] for own in files for name, checksum in own if checksum),
            seeds,
        )

    def check(self, facts: Facts, names: Iterable[str] = ()) -> dict[str, str]:
        """Refuses facts that are unsure of these names or of a seed. Gives the seeds' checksums."""
        if UNKNOWN in facts:
            raise MixedBuilds(f"no finished build accounts for the table {facts[UNKNOWN]}.")
        seeds = sorted(name for name in facts if name.startswith(SEED))
        if disputed := [name for name in (*names, *seeds) if facts[name] == DISPUTED]:
            raise MixedBuilds(f"its tables were made under different {', '.join(disputed)}.")
        if outdated := self.provenance.outdated(facts):
            raise MixedBuilds(f"{min(outdated)} has been built again since its tables were.")
        return {name.removeprefix(SEED): facts[name] for name in seeds}

    def _sharing_input(self, name: str) -> set[str]:
        """The datasets that this build makes from any of its inputs, itself included."""
        named = set(filter(self.settings.source, DATASETS[name].inputs))
        return {name} | {
            other.name
            for other in DATASETS.values()
            if named & {*other.inputs} and not other.blends
        }

    def _own_facts(self, node: str) -> Facts:
        if self.graph[node].kind == "seed":
            return {SEED + node: self._seeds[node]}
        if node.endswith(("_positions", "_export")):
            return self._facts
        own = {name: value for name, value in self._facts.items() if not is_export_var(name)}
        return own | ({"given": self.given} if node.endswith("_published") else {})

    def _note_lost_inputs(self, dataset: Dataset) -> None:
        """A dataset is made from the inputs that this build names, whatever the last one named."""
        earlier = self.warehouse.execute(
            "select vars from builds where dataset = ?", [dataset.name]
        )
        for (values,) in [] if dataset.blends else earlier.fetchall():
            self.notes += [
                f"{dataset.name} was last built with --{name} too, and now goes without it."
                " Name both inputs to keep both."
                for name in dataset.inputs
                if json.loads(values).get(name) and not self.settings[name]
            ]

    def _note_build(self, dataset: str, is_finished: bool, values: Mapping[str, Any]) -> None:
        self.warehouse.execute(
            "insert or replace into builds values (?, ?, ?)",
            [dataset, is_finished, json.dumps(values, default=str)],
        )


def _note_seeds(warehouse: DuckDBPyConnection, settings: Settings) -> dict[str, str]:
    """Each seed's checksum. The user's own are kept whole, for the exports that they shape."""
    warehouse.execute(
        "create table if not exists edited_seeds (checksum varchar primary key, text varchar)"
    )
    contents = {name: file.read_bytes() for name, file in bundled_files().items()}
    for name, text in edited_seeds(settings).items():
        contents[name] = text.encode()
        warehouse.execute("insert or ignore into edited_seeds values (sha256($1), $1)", [text])
    return {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
