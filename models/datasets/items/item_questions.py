"""One row per wording that the rephraser gave for a heading, or per call that failed."""

from hardneg.items.stages import write_questions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("item_roles")
    return write_questions(
        dbt.ref("item_briefs"),
        dbt.ref("item_topics"),
        dbt.ref("item_frames"),
        dbt.ref("item_phrase_rules"),
        dbt.ref("item_term_weights"),
        Settings.read(dbt.ref("settings")),
    )
