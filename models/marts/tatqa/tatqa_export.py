"""One row per file of export/tatqa/. It names every leaf, so that any failed test stops it."""

from hardneg.qa.export import export_source
from hardneg.qa.tatqa import TATQA
from hardneg.settings import Settings


def model(dbt, session):
    return export_source(
        TATQA,
        Settings.read(dbt.ref("settings")),
        configs=dbt.ref("qa_configs"),
        positions=dbt.ref("qa_positions"),
        benchmark=dbt.ref("qa_benchmark"),
        collisions=dbt.ref("qa_collisions"),
        figures={
            "funnel": dbt.ref("tatqa_funnel"),
            "drop_counts": dbt.ref("tatqa_drop_counts"),
            "reasons": dbt.ref("drop_reasons"),
            "overlap": dbt.ref("tatqa_overlap"),
        },
    )
