"""One row per confirmer's vote on an objection, and one for the panel's decision."""

from hardneg.items.passes import run_panel
from hardneg.items.stages import judge
from hardneg.settings import Settings


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    return judge(run_panel, dbt.ref("item_panel_queue"), dbt.ref("item_passages"), settings)
