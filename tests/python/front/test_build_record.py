"""When a build that stops short of its export leaves a warning."""

from types import SimpleNamespace

import duckdb
import pytest

from builds import SAMPLE
from hardneg.adapter.plugin import BuildRecord
from hardneg.settings import Settings
from hardneg.warehouse import unfinished_warning


@pytest.mark.parametrize(
    ("was_built", "success", "warns"),
    [(False, True, False), (False, False, True), (True, True, True)],
    ids=["selection", "failure", "selection over an earlier build"],
)
def test_a_selection_warns_only_of_the_tables_that_it_leaves_stale(was_built, success, warns):
    warehouse = duckdb.connect()
    if was_built:
        warehouse.execute(
            "create table items_funnel (a int); create table items_drop_counts (a int)"
        )
    record = BuildRecord(warehouse, Settings.with_overrides({"tenk": str(SAMPLE / "tenk")}))
    info, data = SimpleNamespace(name="CommandCompleted"), SimpleNamespace(success=success)
    record.on_event(SimpleNamespace(info=info, data=data))
    assert bool(unfinished_warning(warehouse)) == warns
