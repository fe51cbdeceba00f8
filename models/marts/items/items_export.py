"""One row per file of `export/items/`, which is written only once every test has passed."""

from hardneg.export.repository import export_repository
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("items_funnel")
    dbt.ref("items_judges")
    dbt.ref("items_bm25")
    settings = Settings.read(dbt.ref("settings"))
    return export_repository("items", dbt.ref("items_published"), ["default"], settings)
