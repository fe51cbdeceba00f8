"""One row per verdict of pass 3, which reads one negative a call."""

from hardneg.items.passes import run_pass_3
from hardneg.items.stages import judge
from hardneg.settings import Settings


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    return judge(run_pass_3, dbt.ref("item_pass_3_queue"), dbt.ref("item_passages"), settings)
