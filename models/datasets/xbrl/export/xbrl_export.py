"""One row per file of export/xbrl/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.folder import export


def model(dbt, session):
    dbt.ref("xbrl_triplets"), dbt.ref("xbrl_collisions"), dbt.ref("drop_reasons")
    dbt.ref("xbrl_funnel"), dbt.ref("xbrl_drop_counts"), dbt.ref("benchmark_periods")
    dbt.ref("xbrl_mix"), dbt.ref("xbrl_lengths")
    return export("xbrl", session)
