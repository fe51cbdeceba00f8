"""Times the XBRL build, tests and export included, beside the load floor.

python benchmarks/xbrl_speed.py FOLDER_OF_ZIPS [--vars '{memory_limit: 4GB}']
"""

import argparse
import tempfile
from pathlib import Path

import duckdb
from timing import timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--vars", default="{}")
    arguments = parser.parse_args()
    floor = timed(Path(__file__).with_name("load_floor.py"), arguments.folder)
    print(f"load floor {floor}", flush=True)
    with tempfile.TemporaryDirectory() as workdir:
        options = ("--workdir", workdir, "--dera", arguments.folder, "--vars", arguments.vars)
        build = timed("-m", "hardneg", "build", *options)
        print(f"build      {build}: {build.cpu / floor.cpu:.1f} times the floor's CPU time")
        with duckdb.connect(Path(workdir) / "warehouse.duckdb", read_only=True) as warehouse:
            print(
                warehouse.sql(
                    "select config, count(*) as rows, avg(negatives) as negatives"
                    " from xbrl_rows where is_kept group by all order by all"
                )
            )
        for part in ("landing", "warehouse.duckdb", "export"):
            files = [Path(workdir, part), *Path(workdir, part).rglob("*")]
            print(f"{part}: {sum(file.stat().st_size for file in files) / 1e9:.1f} GB")


if __name__ == "__main__":
    main()
