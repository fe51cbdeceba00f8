"""One row per file of export/items/. It names every leaf, so that any failed test stops it."""

from hardneg.publish.dataset import Dataset
from hardneg.publish.folder import export_dataset
from hardneg.settings import Settings

MIX = (
    "meta_item as item, count(*) as rows, avg(len(hard_negatives)) as negatives,"
    " avg(meta_same_item_negs) as same_item, avg(meta_lex_margin) as margin"
)


def model(dbt, session):
    triplets = dbt.ref("item_triplets")
    dataset = Dataset(
        name="items",
        configs=["default"],
        rows=triplets.select("'default' as config, row_id as row_key, *"),
        positions=dbt.ref("item_positions"),
        benchmark=dbt.ref("item_benchmark"),
        input_var="tenk",
        inputs=dbt.ref("tenk_filings").select("source_file, checksum").fetchall(),
        figures={
            "funnel": dbt.ref("items_funnel"),
            "drop_counts": dbt.ref("items_drop_counts"),
            "reasons": dbt.ref("drop_reasons"),
            "collisions": dbt.ref("item_collisions"),
            "overlap": dbt.ref("item_overlap"),
            "mix": triplets.aggregate(MIX, "meta_item"),
            "judges": dbt.ref("items_judges"),
            "bm25": dbt.ref("items_bm25"),
        },
    )
    return export_dataset(dataset, Settings.read(dbt.ref("settings")))
