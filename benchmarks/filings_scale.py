"""Times a build from inline filings beside one from ten times as many.

python benchmarks/filings_scale.py FOLDER [--times 10] [--vars '{memory_limit: 4GB}']

FOLDER holds tenk/ and tenq/. Each copy of a filing has another name, ticker, CIK and figures, and
every third company is put in one industry.
"""

import argparse
import gzip
import re
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import duckdb
from timing import Cost, timed

CROWDED_SIC = 2834
HEADER = (
    "<SEC-HEADER>STANDARD INDUSTRIAL CLASSIFICATION: TRADE [{sic}]\n</SEC-HEADER>\n"
    "<DOCUMENT>\n<TYPE>{form}\n<TEXT>\n"
)
FIGURE = re.compile(r"(?<=[>$ (])([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*\.\d(?= [mb]illion))")


def tagged(html: str, name: str) -> str:
    found = re.search(rf'name="dei:{name}"[^>]*>(?:<[^>]*>|\s)*([A-Za-z\d]+)', html)
    return found[1] if found else ""


def clone(path: Path, target: Path, times: int) -> None:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    html = content.decode()
    cik, name = tagged(html, "EntityCentralIndexKey"), tagged(html, "EntityRegistrantName")
    ticker, parts = tagged(html, "TradingSymbol"), FIGURE.split(html)
    for copy in range(times):
        # Each digit always becomes the same other one, so that prose still repeats its tables.
        shift = copy % 9
        digits = str.maketrans("123456789", "123456789"[shift:] + "123456789"[:shift])
        text = "".join(part.translate(digits) if n % 2 else part for n, part in enumerate(parts))
        number, letter = int(cik) + 10**7 * copy, chr(ord("A") + copy)
        text = text.replace(f">{cik}<", f">{number:010}<")
        if copy:
            text = text.replace(f">{ticker}<", f">{letter}{ticker[:4]}<") if ticker else text
            for form in {name, name.upper(), name.title()}:
                text = re.sub(f"{form}\\b", f"{letter}a{form.lower()}", text) if form else text
        sic = CROWDED_SIC if number % 3 == 0 else 1000 + int(cik) % 400
        header = HEADER.format(sic=sic, form="10-K" if path.parent.name == "tenk" else "10-Q")
        file = target / path.parent.name / f"{copy}-{path.name.removesuffix('.gz')}.gz"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(gzip.compress(f"{header}{text}</TEXT></DOCUMENT>".encode(), 1))


def build(title: str, folder: Path, workdir: Path, values: str) -> Cost:
    inputs = ("--tenk", folder / "tenk", "--tenq", folder / "tenq")
    cost = timed("-m", "hardneg", "build", "--workdir", workdir, *inputs, "--vars", values)
    with duckdb.connect(workdir / "warehouse.duckdb", read_only=True) as warehouse:
        [(filings, rows)] = warehouse.sql(
            "select (select count(*) from filings), count(*) from filing_published"
        ).fetchall()
    print(f"{title:12}{cost}, {filings:,} filings, {rows:,} rows")
    for part in ("landing", "warehouse.duckdb", "export"):
        files = [workdir / part, *(workdir / part).rglob("*")]
        print(f"  {part}: {sum(file.stat().st_size for file in files) / 1e9:.1f} GB", flush=True)
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--times", type=int, default=10, choices=range(2, 27), metavar="N")
    parser.add_argument("--vars", default="{}")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        with ProcessPoolExecutor() as pool:
            copy = partial(clone, target=root / "copies", times=arguments.times)
            list(pool.map(copy, arguments.folder.glob("ten[kq]/*.htm*")))
        small = build("as they are", arguments.folder, root / "small", arguments.vars)
        large = build(f"{arguments.times} times", root / "copies", root / "large", arguments.vars)
        print(f"That is {large.cpu / small.cpu:.1f} times the CPU time.", flush=True)


if __name__ == "__main__":
    main()
