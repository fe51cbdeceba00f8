"""One row per 10-K file: what it says about its filer, and where its sections were landed."""

from hardneg.settings import Settings
from hardneg.tenk.landing import land_documents
from hardneg.tenk.sources import local_files
from hardneg.tenk.taxonomy import Taxonomy


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    items = dbt.ref("tenk_items").order("position")
    taxonomy = Taxonomy(items.select("item", "title_pattern", "is_known_by_title").fetchall())
    source = settings.source("tenk")
    files = local_files(source) if source else {}
    return land_documents(files, taxonomy, settings.landing, settings["cores"])
