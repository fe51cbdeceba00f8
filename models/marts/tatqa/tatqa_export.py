"""One row per shard of export/tatqa/."""

from hardneg.qa.export import export_tatqa
from hardneg.settings import Settings


def model(dbt, session):
    # A failed test on any of these stops the export.
    dbt.ref("tatqa_funnel")
    return export_tatqa(dbt.ref("qa_configs"), Settings.read(dbt.ref("settings")))
