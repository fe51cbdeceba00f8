"""One row per filing of the quarters that `tenk` or `tenq` names. Local files have none."""

from hardneg.sec.tenk_index import read_index
from hardneg.settings import Settings


def model(dbt, session):
    return read_index(Settings.read(dbt.ref("settings")))
