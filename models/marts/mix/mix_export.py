"""One row per file of export/mix/. It names every leaf, so that any failed test stops it."""

from hardneg.manifest import remove_export
from hardneg.publish.dataset import Dataset
from hardneg.publish.folder import export_dataset
from hardneg.settings import Settings

KINDS = "meta_kind as kind, count(*) as rows, avg(len(hard_negatives)) as negatives"
INPUTS = {
    "dera": "select parse_filename(source_file), checksum from dera_quarters",
    "tenk": "select source_file, checksum from tenk_filings",
}
NO_FILES = "select '' as config, '' as split, '' as file, 0 as rows limit 0"


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    triplets = dbt.ref("mix_triplets")
    kinds = triplets.aggregate(KINDS, "meta_kind")
    present = {kind for kind, *_ in kinds.fetchall()}
    # BEIR is made of held-out splits, and the mix has none.
    if not present or settings["formats"] == ["beir"]:
        if settings.source("dera"):  # the last mix is of XBRL rows that are now gone
            remove_export(settings.workdir / "export" / "mix")
        return session.sql(NO_FILES)
    sources = ["dera", "tenk"] if "items" in present else ["dera"]
    dataset = Dataset(
        name="mix",
        configs=["default"],
        rows=triplets.select("'default' as config, row_id as row_key, *"),
        positions=dbt.ref("mix_positions"),
        benchmark=session.sql("select '' as config, '' as document_id limit 0"),
        input_var="dera" if settings.source("dera") else "tenk",
        inputs=[file for source in sources for file in session.sql(INPUTS[source]).fetchall()],
        figures={
            "funnel": dbt.ref("mix_funnel"),
            "drop_counts": dbt.ref("mix_drop_counts"),
            "reasons": dbt.ref("drop_reasons"),
            "collisions": dbt.ref("mix_collisions"),
            "overlap": dbt.ref("mix_overlap"),
            "kinds": kinds,
        },
    )
    return export_dataset(dataset, settings)
