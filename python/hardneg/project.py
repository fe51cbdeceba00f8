"""Where the dbt project is, and the names that it shares with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_BUNDLED = _PACKAGE / "dbt_project"

PROJECT_DIR = _BUNDLED if _BUNDLED.is_dir() else _PACKAGE.parents[1]
"""The copy inside an installed wheel, or else the checkout."""

INPUTS = ("dera", "tenk", "finqa", "tatqa")
WAREHOUSE = "warehouse.duckdb"
REAL_WORKDIR = Path("build")
SAMPLE_WORKDIR = REAL_WORKDIR / "sample"
