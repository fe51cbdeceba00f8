"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("item_published"), dbt.ref("item_texts"), dbt.ref("item_answers")
    return positions("item", session, Settings.read(dbt.ref("settings")))
