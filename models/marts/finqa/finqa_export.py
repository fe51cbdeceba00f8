"""One row per shard of export/finqa/."""

from hardneg.qa.export import export_finqa
from hardneg.settings import Settings


def model(dbt, session):
    # A failed test on any of these stops the export.
    dbt.ref("finqa_funnel")
    dbt.ref("finqa_card_figures")
    dbt.ref("finqa_companies")
    return export_finqa(dbt.ref("qa_configs"), Settings.read(dbt.ref("settings")))
