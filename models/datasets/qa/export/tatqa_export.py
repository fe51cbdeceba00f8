"""One row per file of export/tatqa/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.folder import export


def model(dbt, session):
    dbt.ref("tatqa_triplets"), dbt.ref("qa_collisions"), dbt.ref("drop_reasons")
    dbt.ref("tatqa_funnel"), dbt.ref("tatqa_drop_counts"), dbt.ref("benchmark_periods")
    return export("tatqa", session)
