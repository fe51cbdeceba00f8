"""One row per file of export/toy/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.folder import export


def model(dbt, session):
    dbt.ref("toy_triplets"), dbt.ref("toy_collisions"), dbt.ref("drop_reasons")
    dbt.ref("toy_funnel"), dbt.ref("toy_drop_counts"), dbt.ref("benchmark_periods")
    return export("toy", session)
