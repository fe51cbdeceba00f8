"""Lands one DERA zip as parquet with hardneg, and joins its facts to their lines."""

import sys
import tempfile

import duckdb

from hardneg.dera.landing import land_dera
from hardneg.settings import Settings

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        landed = land_dera(Settings.with_overrides({"dera": sys.argv[1], "workdir": folder}))
        [quarter] = landed["folder"].to_pylist()
        num, pre = (
            duckdb.read_parquet(f"{quarter}/{name}/rows.parquet") for name in ("num", "pre")
        )
        num.join(pre, "adsh, tag, version").create("joined")
        rows = len(duckdb.table("joined"))
    print(f"hardneg joined {rows:,} rows", file=sys.stderr)
