"""One row per question in the TAT-QA input, well-formed or not."""

from hardneg.qa.landing import land
from hardneg.qa.tatqa import TATQA
from hardneg.settings import Settings


def model(dbt, session):
    return land(TATQA, Settings.read(dbt.ref("settings")))
