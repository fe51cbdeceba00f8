"""One row per chunk of each kept file, as the parser cut it."""

from hardneg.tenk.landed import read_part


def model(dbt, session):
    return read_part("chunks", dbt.ref("tenk_files"))
