"""One row per file of export/items/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.folder import export


def model(dbt, session):
    dbt.ref("item_triplets"), dbt.ref("item_collisions"), dbt.ref("drop_reasons")
    dbt.ref("items_funnel"), dbt.ref("items_drop_counts"), dbt.ref("benchmark_periods")
    dbt.ref("items_judges"), dbt.ref("items_bm25")
    return export("items", session)
