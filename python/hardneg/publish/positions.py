"""The place of each row and n-tuple in its export."""

import polars as pl
from duckdb import DuckDBPyRelation

from hardneg.publish.packing import pack
from hardneg.settings import Settings

ORDER = ["dataset", "config", "layout", "split"]


def positions(entries: DuckDBPyRelation, settings: Settings) -> pl.DataFrame:
    """Train is packed into batches. A held-out split stays in its shuffle."""
    kept = entries.filter("is_kept").select("*, positives || negatives as documents")
    frame = kept.select(*ORDER, "row_key", "positive", "shuffled", "documents", "answers").pl()
    runs = frame.sort(*ORDER, "shuffled", "row_key", "positive").partition_by(ORDER) or [frame]
    return pl.concat(
        _placed(run, settings["batch_size"]).with_columns(order_id=order_id)
        for order_id, run in enumerate(runs)
    )


def _placed(run: pl.DataFrame, batch_size: int) -> pl.DataFrame:
    keys = run.select(*ORDER, "row_key", "positive").with_row_index("shuffled_position")
    if "train" in run["split"]:
        keys = keys[pack(run["documents"].to_arrow(), run["answers"].to_arrow(), batch_size)]
    return keys.with_row_index("position").cast({pl.UInt32: pl.Int64})
