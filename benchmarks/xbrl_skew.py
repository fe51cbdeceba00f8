"""Times a quarter with a 5,000-slice filing, an 800-filer SIC code and 200 identical shells,
beside an even quarter with as many facts.

python benchmarks/xbrl_skew.py
"""

import tempfile
from pathlib import Path

import duckdb
from timing import timed


def write_quarter(folder: Path, *, skewed: bool, filers: int = 1_600, slices: int = 5_000) -> Path:
    folder.mkdir(parents=True)
    with duckdb.connect() as database:
        for name, value in {"skewed": skewed, "filers": filers, "slices": slices}.items():
            database.execute(f"set variable {name} = {value}")
        database.execute(Path(__file__).with_name("skewed_quarter.sql").read_text())
        for table in ("sub", "pre", "num"):
            database.table(table).write_csv(str(folder / f"{table}.txt"), sep="\t")
    return folder


def main() -> None:
    costs = []
    for skewed in (False, True):
        with tempfile.TemporaryDirectory() as workdir:
            quarter = write_quarter(Path(workdir) / "2025q1", skewed=skewed)
            costs.append(timed("-m", "hardneg", "build", "--workdir", workdir, "--dera", quarter))
    even, skew = costs
    print(f"even   {even}\nskewed {skew}: {skew.cpu / even.cpu:.2f} times the CPU time")


if __name__ == "__main__":
    main()
