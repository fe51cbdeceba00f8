"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("xbrl_published"), dbt.ref("xbrl_texts"), dbt.ref("xbrl_answers")
    return positions("xbrl", session, Settings.read(dbt.ref("settings")))
