"""One row per file of export/filings/. It refers to every leaf, so any failed test stops it."""

from hardneg.publish.folder import export


def model(dbt, session):
    dbt.ref("filing_triplets"), dbt.ref("filing_collisions"), dbt.ref("drop_reasons")
    dbt.ref("filings_funnel"), dbt.ref("filings_drop_counts"), dbt.ref("benchmark_periods")
    return export("filings", session)
