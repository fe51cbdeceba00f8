"""Where the dbt project is, and the names that it shares with the package."""

from pathlib import Path
from typing import NamedTuple

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "dbt_project"

PROJECT_DIR = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
"""The copy inside an installed wheel, or else the checkout."""


class Dataset(NamedTuple):
    name: str
    title: str
    input: str
    """The var that names what it is built from."""
    landing: str
    """The first table that holds anything of that input."""


DATASETS = {
    dataset.name: dataset
    for dataset in (
        Dataset("xbrl", "XBRL statements", "dera", "dera_quarters"),
        Dataset("items", "10-K Items", "tenk", "tenk_documents"),
        Dataset("finqa", "FinQA", "finqa", "finqa_records"),
        Dataset("tatqa", "TAT-QA", "tatqa", "tatqa_records"),
    )
}
FORMS = {"tenk": "10-K", "tenq": "10-Q"}
"""The inputs that name documents as they were filed, each with its form."""
INPUTS = ("dera", *FORMS, "finqa", "tatqa")
EXPORTS = (*DATASETS, "mix")
"""The folders of export/."""
WAREHOUSE = "warehouse.duckdb"
REPORT = "report.html"
REAL_WORKDIR = Path("build")
SAMPLE_WORKDIR = REAL_WORKDIR / "sample"
