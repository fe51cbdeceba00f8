"""One row per file of export/xbrl/. It names every leaf, so that any failed test stops it."""

from hardneg.publish.dataset import Dataset
from hardneg.publish.folder import export_dataset
from hardneg.publish.parts import Texts
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("xbrl_triplets")
    quarters = dbt.ref("dera_quarters").select("parse_filename(source_file), checksum")
    dataset = Dataset(
        name="xbrl",
        configs=["section", "page"],
        rows=dbt.ref("xbrl_published"),
        texts=Texts(session, dbt.ref("xbrl_texts")),
        positions=dbt.ref("xbrl_positions"),
        benchmark=dbt.ref("xbrl_benchmark"),
        input_var="dera",
        inputs=quarters.fetchall(),
        figures={
            "funnel": dbt.ref("xbrl_funnel"),
            "drop_counts": dbt.ref("xbrl_drop_counts"),
            "reasons": dbt.ref("drop_reasons"),
            "collisions": dbt.ref("xbrl_collisions"),
            "overlap": dbt.ref("xbrl_overlap"),
            "mix": dbt.ref("xbrl_mix"),
            "lengths": dbt.ref("xbrl_lengths"),
        },
    )
    return export_dataset(dataset, Settings.read(dbt.ref("settings")))
