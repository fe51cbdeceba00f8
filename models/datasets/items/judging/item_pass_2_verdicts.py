"""One row per verdict of pass 2: is a negative on the query's subject, and is the query vague?"""

from hardneg.items.passes import run_pass_2
from hardneg.items.stages import judge
from hardneg.settings import Settings


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    return judge(run_pass_2, dbt.ref("item_pass_2_queue"), dbt.ref("item_passages"), settings)
