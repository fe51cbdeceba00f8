"""One row per section of each distinct 10-K file."""

from hardneg.tenk.landing import read_sections


def model(dbt, session):
    landed = dbt.ref("tenk_documents").filter("section_count > 0").select("landed_path").distinct()
    return read_sections([path for (path,) in landed.order("landed_path").fetchall()])
