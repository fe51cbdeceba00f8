"""Lands one DERA zip as parquet with secfsdstools, and joins its facts to their lines."""

import os
import sys
import tempfile
from pathlib import Path

CONFIG = """
[DEFAULT]
AutoUpdate = False
UserAgentEmail = unused@example.com
DownloadDirectory = {folder}/zips
DbDirectory = {folder}/index
ParquetDirectory = {folder}/parquet
"""


def main(quarter: str, folder: str) -> None:
    # Without this file, importing the library downloads every quarter from the SEC.
    config = Path(folder, "secfsdstools.cfg")
    config.write_text(CONFIG.format(folder=folder), encoding="utf-8")
    os.environ["SECFSDSTOOLS_CFG"] = str(config)
    from secfsdstools.c_transform.toparquettransforming_process import ToParquetTransformTask
    from secfsdstools.d_container.databagmodel import RawDataBag

    task = ToParquetTransformTask(quarter, folder, "quarter", keep_zip_files=True)
    task.prepare()
    task.execute()
    rows = len(RawDataBag.load(str(task.file_path)).join().pre_num_df)
    print(f"secfsdstools joined {rows:,} rows", file=sys.stderr)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], scratch)
