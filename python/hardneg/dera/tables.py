"""The four files of a quarter, and the columns that the models use."""

from collections.abc import Mapping
from dataclasses import dataclass

import pyarrow as pa


@dataclass(frozen=True)
class Table:
    name: str
    columns: Mapping[str, pa.DataType]
    """The type of each column that lands. The file's other columns are skipped."""
    filled: tuple[str, ...] = ()
    """Columns without which a row means nothing."""
    optional: tuple[str, ...] = ()
    """Columns that land as null when the file has none."""

    @property
    def file_name(self) -> str:
        return f"{self.name}.txt"


SUB = Table(
    "sub",
    {
        "adsh": pa.string(),
        "cik": pa.int64(),
        "name": pa.string(),
        "sic": pa.int32(),
        "form": pa.string(),
        "period": pa.date32(),
        "fy": pa.int32(),
        "fp": pa.string(),
        "fye": pa.string(),
        "filed": pa.date32(),
        "accepted": pa.timestamp("us"),
        "prevrpt": pa.bool_(),
        "instance": pa.string(),
    },
    filled=("adsh", "cik"),
)
NUM = Table(
    "num",
    {
        "adsh": pa.string(),
        "tag": pa.string(),
        "version": pa.string(),
        "ddate": pa.date32(),
        "qtrs": pa.int16(),
        "uom": pa.string(),
        "segments": pa.string(),
        "coreg": pa.string(),
        "value": pa.decimal128(28, 4),
    },
    filled=("ddate", "qtrs"),
    optional=("segments",),
)
PRE = Table(
    "pre",
    {
        "adsh": pa.string(),
        "report": pa.int32(),
        "line": pa.int32(),
        "stmt": pa.string(),
        "inpth": pa.bool_(),
        "tag": pa.string(),
        "version": pa.string(),
        "plabel": pa.string(),
        "negating": pa.bool_(),
    },
    filled=("report", "line"),
)
TAG = Table(
    "tag",
    {
        "tag": pa.string(),
        "version": pa.string(),
        "custom": pa.bool_(),
        "datatype": pa.string(),
        "iord": pa.string(),
        "crdr": pa.string(),
        "tlabel": pa.string(),
    },
)

REQUIRED_TABLES = (SUB, NUM, PRE)
TABLES = (*REQUIRED_TABLES, TAG)
