"""What an export reads from the warehouse."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection

from hardneg.project import Dataset
from hardneg.publish.contract import INTERNAL, open_contract
from hardneg.publish.parts import Part, Texts, cut


class Written(NamedTuple):
    """A file of rows."""

    config: str
    split: str
    file: str
    rows: int


class Rows:
    """One dataset's rows, through its contract."""

    def __init__(self, dataset: Dataset, session: DuckDBPyConnection) -> None:
        self.dataset = dataset
        self.contract = open_contract(session, dataset.prefix, dataset.name)
        own = f"dataset = '{dataset.name}'"
        self.published = self.contract.table("published").filter(own)
        self.positions = self.contract.table(f"{dataset.prefix}_positions").filter(own)
        self.columns = dataset.columns or [
            name for name in self.published.columns if name not in INTERNAL
        ]

    def add_columns(self, table: pa.Table) -> None:
        """Adds the other columns of a table that has `config` and `row_key` to those published."""
        added = self.contract.from_arrow(table).set_alias("added")
        self.published = self.published.join(added, "config, row_key").select("*").set_alias("rows")
        self.columns = [*self.columns, *table.drop_columns(["config", "row_key"]).column_names]

    def read(
        self, config: str, columns: Sequence[str], layout: str = "triplets", where: str = "true"
    ) -> Iterator[Part]:
        """Expressions over the config's rows or n-tuples, in their order, a few rows at a time."""
        own = f"config = '{config}'"
        positions = self.positions.filter(f"{own} and layout = '{layout}' and {where}")
        places = positions.filter("position is not null").select("row_key, positive, position")
        # With train first, only its last part is short, so its shards hold whole batches.
        order = "split != 'train', split, position"
        placed = self.published.filter(own).join(places.set_alias("places"), "row_key").order(order)
        # Looking up texts would end the stream of rows, so their keys are read first.
        parts = list(cut(placed.select(", ".join(["split", *columns]))))
        return Texts(self.contract, self.contract.table("texts")).fill(config, parts)
