"""One row per file of export/xbrl/. It names every leaf, so that any failed test stops it."""

from hardneg.export.repository import export_repository
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("xbrl_funnel")
    dbt.ref("xbrl_mix")
    dbt.ref("xbrl_lengths")
    dbt.ref("xbrl_collisions")
    rows = dbt.ref("xbrl_triplets")
    return export_repository("xbrl", rows, ["section", "page"], Settings.read(dbt.ref("settings")))
