"""One row per 10-K file: what it says about its filer, and where its sections were landed."""

from hardneg.settings import Settings
from hardneg.tenk.landing import land_documents
from hardneg.tenk.sources import tenk_files
from hardneg.tenk.taxonomy import Taxonomy


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    items = dbt.ref("tenk_items").order("position")
    taxonomy = Taxonomy(items.select("item", "title_pattern", "is_known_by_title").fetchall())
    downloads = dbt.ref("tenk_downloads").filter("path is not null").select("path").fetchall()
    files = tenk_files(settings.source("tenk"), [path for (path,) in downloads])
    return land_documents(files, taxonomy, settings.landing, settings["cores"])
