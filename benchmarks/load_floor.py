"""The least that any tool must do with DERA zips: unzip each table and copy it to parquet.

python benchmarks/load_floor.py FOLDER_OF_ZIPS
"""

import sys
import tempfile
import zipfile
from pathlib import Path

import duckdb


def main() -> None:
    for quarter in sorted(Path(sys.argv[1]).glob("*.zip")):
        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(quarter) as archive:
            for table in ("sub", "num", "pre", "tag"):
                text = archive.extract(f"{table}.txt", folder)
                duckdb.read_csv(text, sep="\t", quotechar='"').write_parquet(f"{text}.parquet")


if __name__ == "__main__":
    main()
