"""The four files of a quarter, and the columns that the models use."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Table:
    name: str
    columns: Mapping[str, str]
    """DuckDB's type for each column that lands. The file's other columns are skipped."""
    filled: tuple[str, ...]
    """Numbers, dates and flags without which a row means nothing."""
    optional: tuple[str, ...] = ()
    """Columns that land as null when the file has none."""

    @property
    def file_name(self) -> str:
        return f"{self.name}.txt"


SUB = Table(
    "sub",
    {
        "adsh": "varchar",
        "cik": "bigint",
        "name": "varchar",
        "sic": "integer",
        "form": "varchar",
        "period": "date",
        "fy": "integer",
        "fp": "varchar",
        "fye": "varchar",
        "filed": "date",
        "accepted": "timestamp",
        "prevrpt": "boolean",
        "instance": "varchar",
    },
    filled=("cik",),
)
NUM = Table(
    "num",
    {
        "adsh": "varchar",
        "tag": "varchar",
        "version": "varchar",
        "ddate": "date",
        "qtrs": "smallint",
        "uom": "varchar",
        "segments": "varchar",
        "coreg": "varchar",
        "value": "decimal(28, 4)",
    },
    filled=("ddate", "qtrs"),
    optional=("segments",),
)
PRE = Table(
    "pre",
    {
        "adsh": "varchar",
        "report": "integer",
        "line": "integer",
        "stmt": "varchar",
        "inpth": "boolean",
        "tag": "varchar",
        "version": "varchar",
        "plabel": "varchar",
        "negating": "boolean",
    },
    filled=("report", "line"),
)
TAG = Table(
    "tag",
    {
        "tag": "varchar",
        "version": "varchar",
        "custom": "boolean",
        "datatype": "varchar",
        "iord": "varchar",
        "crdr": "varchar",
        "tlabel": "varchar",
    },
    filled=("custom",),
)

REQUIRED_TABLES = (SUB, NUM, PRE)
TABLES = (*REQUIRED_TABLES, TAG)
