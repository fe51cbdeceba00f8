"""One row per var of the latest build. Python models read their settings here."""

import pyarrow as pa

from hardneg.adapter.plugin import invocation_settings


def model(dbt, session):
    return pa.Table.from_pylist(invocation_settings().rows())
