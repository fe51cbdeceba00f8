"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.mix import mix_settings
from hardneg.publish.positions import positions


def model(dbt, session):
    dbt.ref("mix_published"), dbt.ref("mix_texts"), dbt.ref("mix_answers")
    return positions("mix", session, mix_settings(dbt.ref("mix_sources")))
