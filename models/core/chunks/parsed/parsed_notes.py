"""One row per unbroken stretch of a parsed chunk that lies in a tagged note."""

from hardneg.tenk.landed import read_part


def model(dbt, session):
    return read_part("notes", dbt.ref("tenk_files"))
