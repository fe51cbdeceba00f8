"""One row per file of export/finqa/. It names every leaf, so that any failed test stops it."""

from hardneg.qa.export import export_source
from hardneg.qa.finqa import FINQA
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("finqa_card_figures")
    dbt.ref("finqa_companies")
    return export_source(
        FINQA,
        Settings.read(dbt.ref("settings")),
        configs=dbt.ref("qa_configs"),
        positions=dbt.ref("qa_positions"),
        benchmark=dbt.ref("qa_benchmark"),
        collisions=dbt.ref("qa_collisions"),
        figures={
            "funnel": dbt.ref("finqa_funnel"),
            "drop_counts": dbt.ref("finqa_drop_counts"),
            "reasons": dbt.ref("drop_reasons"),
            "overlap": dbt.ref("finqa_overlap"),
        },
    )
