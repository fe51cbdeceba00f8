"""One row per positive, with its tokens up to the answer's end. Empty without a token limit."""

from hardneg.publish.tokens import count_tokens
from hardneg.settings import Settings


def model(dbt, session):
    return count_tokens(dbt.ref("xbrl_answer_ends"), Settings.read(dbt.ref("settings")))
