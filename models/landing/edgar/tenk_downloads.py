"""One row per chosen filing, with its cached document or the reason that it has none."""

from hardneg.sec.documents import download_documents
from hardneg.settings import Settings


def model(dbt, session):
    choices = dbt.ref("tenk_choices").order("cik, adsh").to_arrow_table()
    return download_documents(choices, Settings.read(dbt.ref("settings")))
