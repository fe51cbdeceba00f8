"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("toy_published"), dbt.ref("toy_texts"), dbt.ref("toy_answers")
    return positions("toy", session, Settings.read(dbt.ref("settings")))
