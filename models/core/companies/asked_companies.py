"""One row per company that the var `companies` stands for."""

from hardneg.companies.lookup import Filer, Lookup
from hardneg.settings import Settings


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    filers = dbt.ref("known_filers").order("cik, company, ticker").fetchall()
    lookup = Lookup(settings["companies"] or [], map(Filer._make, filers), settings.cache)
    lookup.refuse_faults()
    return lookup.table()
