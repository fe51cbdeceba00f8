"""What an export reads from the warehouse."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from duckdb import DuckDBPyRelation

from hardneg.errors import UserError
from hardneg.publish.parts import Part, Texts, cut
from hardneg.settings import Settings

KEYS = ("config", "split", "row_key")


def named_input(var: str, settings: Settings) -> str:
    if source := settings.source(var):
        return source
    raise UserError(f"An export's card says what it was built from. Name that with --{var}.")


class Written(NamedTuple):
    """A file of rows."""

    config: str
    split: str
    file: str
    rows: int


@dataclass(frozen=True)
class Dataset:
    name: str
    configs: Sequence[str]
    """The first is the default."""
    rows: DuckDBPyRelation
    """`config`, `split` and `row_key`, then the published columns."""
    positions: DuckDBPyRelation
    benchmark: DuckDBPyRelation
    """`config`, `document_id`, `text`, and the `row_ids` that it answers."""
    input_var: str
    inputs: Sequence[tuple[str, str]]
    """The name and sha256 of each input file."""
    figures: Mapping[str, DuckDBPyRelation]
    """Small tables, under the names that the card's template has for them."""
    texts: Texts | None = None
    """Needed if `rows` has keys in place of its documents."""

    @property
    def columns(self) -> list[str]:
        return [name for name in self.rows.columns if name not in KEYS]

    @property
    def positives(self) -> str:
        """SQL for the list of a row's positives."""
        is_list = self.rows.select("document").types[0].id == "list"
        own = "document" if is_list else "[document]"
        return f"({own} || extra_positives)" if "extra_positives" in self.columns else own

    def read(
        self, config: str, columns: Sequence[str], layout: str = "triplets", where: str = "true"
    ) -> Iterator[Part]:
        """Expressions over the config's rows or n-tuples, in their order, a few rows at a time."""
        own = f"config = '{config}'"
        positions = self.positions.filter(f"{own} and layout = '{layout}' and {where}")
        places = positions.select("row_key, positive, position").set_alias("places")
        # With train first, only its last part is short, so its shards hold whole batches.
        order = "split != 'train', split, position"
        placed = self.rows.filter(own).join(places, "row_key").order(order)
        parts = cut(placed.select(", ".join(["split", *columns])))
        # Looking up texts would end the stream of rows, so their keys are read first.
        return self.texts.fill(config, list(parts)) if self.texts else parts
