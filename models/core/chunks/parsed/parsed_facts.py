"""One row per tagged number that a parsed chunk prints."""

from hardneg.tenk.landed import read_part


def model(dbt, session):
    return read_part("facts", dbt.ref("tenk_files"))
