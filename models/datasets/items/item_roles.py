"""One row per role of this build's back end. Wrong LLM settings stop the build here."""

from hardneg.items.roles import describe_roles
from hardneg.settings import Settings


def model(dbt, session):
    return describe_roles(Settings.read(dbt.ref("settings")))
