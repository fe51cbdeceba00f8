"""One row per file of export/finqa/. It refers to every leaf, so that any failed test stops it."""

from hardneg.publish.folder import export
from hardneg.qa.export import write_published_files


def model(dbt, session):
    dbt.ref("finqa_triplets"), dbt.ref("qa_collisions"), dbt.ref("drop_reasons")
    dbt.ref("finqa_funnel"), dbt.ref("finqa_drop_counts"), dbt.ref("benchmark_periods")
    dbt.ref("finqa_published_figures"), dbt.ref("finqa_companies")
    return export("finqa", session, write_published_files)
