"""One row per file of export/mix/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.mix import export_mix


def model(dbt, session):
    dbt.ref("mix_triplets"), dbt.ref("mix_collisions"), dbt.ref("drop_reasons")
    dbt.ref("mix_funnel"), dbt.ref("mix_drop_counts"), dbt.ref("benchmark_periods")
    return export_mix(session)
