"""One row per verdict of pass 1 (does it answer?), or of the local judge in its place."""

from hardneg.items.stages import judge_first
from hardneg.settings import Settings


def model(dbt, session):
    return judge_first(
        dbt.ref("item_pass_1_queue"),
        dbt.ref("item_passages"),
        dbt.ref("item_term_weights"),
        Settings.read(dbt.ref("settings")),
    )
