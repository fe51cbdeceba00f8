"""One row per row or n-tuple that ships, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    return positions(dbt.ref("mix_entries"), Settings.read(dbt.ref("settings")))
