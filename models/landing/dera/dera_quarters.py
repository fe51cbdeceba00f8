"""One row per DERA quarter that the build names, landed as parquet."""

from hardneg.dera.landing import land_dera
from hardneg.settings import Settings


def model(dbt, session):
    return land_dera(Settings.read(dbt.ref("settings")))
