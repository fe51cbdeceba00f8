"""The cores and memory that this process may use, which in a container are not the host's."""

import atexit
import gc
import os
from functools import cache
from typing import NamedTuple

_DUCKDB_MEMORY_SHARE = 0.8


class Machine(NamedTuple):
    cores: int
    memory: int


@cache
def machine() -> Machine:
    """From DuckDB's own defaults, which follow cgroup and Slurm limits."""
    import duckdb

    with duckdb.connect() as probe:
        [(cores, memory)] = probe.sql(
            "select current_setting('threads'),"
            " parse_formatted_bytes(current_setting('memory_limit'))"
        ).fetchall()
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    return Machine(cores, int(memory / _DUCKDB_MEMORY_SHARE))


def collect_garbage_seldom() -> None:
    """dbt keeps millions of objects. Walking them at Python's own pace is an eighth of its time."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)  # or Python would walk them all once more as it exits
