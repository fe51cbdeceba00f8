"""The filings of the quarters that `tenk` and `tenq` name, for SQL to choose from."""

import tempfile
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from hardneg.companies.lookup import Filer, Lookup
from hardneg.dera.convert import convert
from hardneg.dera.quarters import find_quarters
from hardneg.dera.tables import SUB
from hardneg.project import FORMS
from hardneg.sec.data_sets import download_quarters, quarters_to_download
from hardneg.settings import Settings

SCHEMA = pa.schema(
    [
        ("input", pa.string()),
        ("adsh", pa.string()),
        ("cik", pa.int64()),
        ("name", pa.string()),
        ("sic", pa.int32()),
        ("form", pa.string()),
        ("period", pa.date32()),
        ("fy", pa.int32()),
        ("fp", pa.string()),
        ("accepted", pa.timestamp("us")),
        ("instance", pa.string()),
        ("is_asked", pa.bool_()),
        ("error", pa.string()),
    ]
)


def read_index(settings: Settings) -> pa.Table:
    """The rows of `tenk_index`. They bypass `landing/dera/`, which is the XBRL dataset's."""
    rows = [
        {"input": name, **row}
        for name in FORMS
        for row in _filings(quarters_to_download(settings.source(name)), settings.cache)
    ]
    asked = _asked_ciks(rows, settings)
    return pa.Table.from_pylist(
        [row | {"is_asked": row.get("cik") in asked} for row in rows], SCHEMA
    )


def _asked_ciks(rows: list[dict[str, Any]], settings: Settings) -> set[int]:
    """A name that is not in these quarters may be a local file's, so it is no error yet."""
    filers = [Filer(row["cik"], row["name"], row["sic"]) for row in rows if row.get("cik")]
    if not (filers and settings["companies"]):
        return {filer.cik for filer in filers}
    lookup = Lookup(settings["companies"], filers, settings.cache)
    if not (asked := lookup.named | lookup.in_trade):
        lookup.refuse_faults()
    return asked


def _filings(names: list[str], cache: Path) -> list[dict[str, Any]]:
    rows = []
    for path in download_quarters(names, cache) if names else []:
        for quarter in find_quarters(path):
            quarter.check()
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch, SUB.name)
                convert(quarter, SUB, quarter.name, folder)
                rows += pq.read_table(folder / "rows.parquet").to_pylist()
                rows += [
                    {
                        "adsh": reject["text"].partition("\t")[0],
                        "error": f"Line {reject['line']} of {quarter.describe(SUB)} cannot be "
                        f"read. {reject['message']}",
                    }
                    for reject in pq.read_table(folder / "rejects.parquet").to_pylist()
                ]
    return rows
