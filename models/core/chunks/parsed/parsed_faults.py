"""One row per tagged number of a kept file that could not be read."""

from hardneg.tenk.landed import read_part


def model(dbt, session):
    return read_part("faults", dbt.ref("tenk_files"))
