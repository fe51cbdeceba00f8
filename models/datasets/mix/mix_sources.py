"""One row: the producers in this work folder that the mix blends, and the vars that it takes."""

from hardneg.publish.mix import sources


def model(dbt, session):
    dbt.ref("mix_producers")
    return sources(session)
