"""The place of each row and n-tuple in its export."""

import polars as pl
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from hardneg.project import DATASETS
from hardneg.publish.contract import open_contract, select, shared_sql
from hardneg.publish.packing import pack
from hardneg.publish.tokens import count_tokens
from hardneg.settings import Settings

ORDER = ["dataset", "config", "layout", "split"]


def positions(
    prefix: str,
    session: DuckDBPyConnection,
    settings: Settings,
    row_keys: DuckDBPyRelation | None = None,
) -> pl.DataFrame:
    """`row_keys` replaces sql/row_keys.sql, for a dataset whose `answers` are too many to list."""
    dataset = next(dataset for dataset in DATASETS.values() if dataset.prefix == prefix)
    with open_contract(session, prefix, dataset.name) as contract:
        keys = row_keys.sql_query() if row_keys is not None else shared_sql("row_keys")
        contract.execute(f"create temp view row_keys as {keys}")
        ends = select(contract, "answer_ends", shortened=list(dataset.shortened))
        contract.register("answer_tokens", count_tokens(ends, settings))
        entries = select(
            contract,
            "entries",
            wants_ntuples="sentence-transformers" in settings["formats"],
            negatives=settings["ntuple_negatives"],
            token_limit=settings["ntuple_token_limit"],
        ).pl()
    return place(entries, settings["batch_size"])


def place(entries: pl.DataFrame, batch_size: int) -> pl.DataFrame:
    """Train is packed into batches, and a held-out split stays in its shuffle."""
    is_dropped = pl.col("is_short") | pl.col("is_cut_off")
    kept = entries.filter(~is_dropped).sort(*ORDER, "shuffled", "row_key", "positive")
    runs = [
        _placed(run, batch_size).with_columns(order_id=order_id)
        for order_id, run in enumerate(kept.partition_by(ORDER) or [kept])
    ]
    return pl.concat([*runs, entries.filter(is_dropped)], how="diagonal").drop("shuffled")


def _placed(run: pl.DataFrame, batch_size: int) -> pl.DataFrame:
    run = run.with_row_index("shuffled_position")
    if "train" in run["split"]:
        documents = run["positives"].list.concat(run["negatives"])
        run = run[pack(documents.to_arrow(), run["answers"].to_arrow(), batch_size)]
    return (
        run.with_row_index("position")
        .cast({pl.UInt32: pl.Int64})
        .with_columns(
            batch=pl.col("position") // batch_size,
            shuffled_batch=pl.col("shuffled_position") // batch_size,
        )
    )
