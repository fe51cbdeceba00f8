"""One row per row or n-tuple, with its place in the export."""

from hardneg.publish.positions import positions
from hardneg.settings import Settings


def model(dbt, session):
    dbt.ref("qa_published"), dbt.ref("qa_texts"), dbt.ref("qa_answers")
    return positions("qa", session, Settings.read(dbt.ref("settings")), dbt.ref("qa_row_keys"))
