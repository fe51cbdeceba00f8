"""One row per question in the FinQA input, well-formed or not."""

from hardneg.qa.finqa import FINQA
from hardneg.qa.landing import land
from hardneg.settings import Settings


def model(dbt, session):
    return land(FINQA, Settings.read(dbt.ref("settings")))
