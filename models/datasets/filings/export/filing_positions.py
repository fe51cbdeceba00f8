"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("filing_published"), dbt.ref("filing_texts"), dbt.ref("filing_answers")
    return positions("filing", session, Settings.read(dbt.ref("settings")))
