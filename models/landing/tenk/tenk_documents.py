"""One row per file of `tenk` or `tenq`: what it says about its filer, and where it was landed."""

import pyarrow as pa

from hardneg.settings import Settings
from hardneg.tenk.landing import land_documents
from hardneg.tenk.sources import list_files
from hardneg.tenk.taxonomy import Taxonomy


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    tables = []
    for name, items in (("tenk", dbt.ref("tenk_items")), ("tenq", dbt.ref("tenq_items"))):
        rows = items.order("position").select("item", "title_pattern", "is_known_by_title")
        downloads = dbt.ref("tenk_downloads").filter(f"input = '{name}' and path is not null")
        paths = [path for (path,) in downloads.select("path").fetchall()]
        listing = list_files(settings.source(name), paths)
        folder = settings.landing / name
        taxonomy = Taxonomy(rows.fetchall())
        landed = land_documents(listing, taxonomy, settings["chunk_tokens"], folder, settings.cores)
        tables.append(landed.add_column(0, "input", pa.repeat(name, landed.num_rows)))
    return pa.concat_tables(tables)
