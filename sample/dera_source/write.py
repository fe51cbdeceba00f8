"""Writes the fictional DERA quarters: `python sample/dera_source/write.py sample/dera`."""

import csv
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from filings import Filing, Row, read

SUB = (
    "adsh cik name sic countryba stprba cityba zipba bas1 bas2 baph countryma stprma cityma zipma "
    "mas1 mas2 countryinc stprinc ein former changed afs wksi fye form period fy fp filed accepted "
    "prevrpt detail instance nciks aciks"
)
HEADERS = {
    "sub": SUB,
    "pre": "adsh report line stmt inpth rfile tag version plabel negating",
    "tag": "tag version custom abstract datatype iord crdr tlabel doc",
    "num": "adsh tag version ddate qtrs uom segments coreg value footnote",
}
OLD_NUM_HEADER = "adsh tag version coreg ddate qtrs uom value footnote"
# The quarter of filing, the quarter reported on, and whether the layout is today's.
QUARTERS = [("2024q1", 2023 * 4 + 3, False), ("2024q4", 2024 * 4 + 2, True)]

Tables = dict[str, list[Row]]


def filed(filing: Filing) -> Tables:
    return {
        "sub": [filing.sub()],
        "pre": list(filing.pre()),
        "tag": list(filing.tag()),
        "num": list(filing.num()),
    }


def facts(tables: Tables, tag: str, ddate: str) -> list[Row]:
    return [fact for fact in tables["num"] if (fact["tag"], fact["ddate"]) == (tag, ddate)]


def revalue(rows: Iterable[Row], times: float = 1, plus: float = 0) -> None:
    for fact in rows:
        fact["value"] = f"{float(fact['value']) * times + plus:.4f}"


def with_faults(filing: Filing) -> Iterator[Tables]:
    """The filing with the faults that real ones have, and its amendment if it needs one."""
    tables = filed(filing)
    if "superseded" in filing.traits:  # it gives thousands as units
        tables["sub"][0]["prevrpt"] = "1"
        tables["num"] = [fact for fact in tables["num"] if not fact["segments"]]
        revalue((f for f in tables["num"] if f["value"].endswith("000.0000")), times=0.001)
        yield filed(Filing(filing.company, filing.quarter, is_amendment=True))
    if "restates" in filing.traits:  # last year's end, as its 10-Q showed it, is reclassified
        revalue(facts(tables, "Goodwill", "20230930"), plus=-1_250_000)
        revalue(facts(tables, "OtherAssetsNoncurrent", "20230930"), plus=1_250_000)
    if "mistypes" in filing.traits:
        revalue(facts(tables, "CommonStockSharesOutstanding", "20231231"), times=1e6)
        [interest, *_] = facts(tables, "InterestExpense", "20240930")
        tables["num"] += [
            interest | {"value": "1000.0000"},  # under the same key
            interest | {"ddate": "29230930"},
            interest | {"adsh": "0009000999-24-000001"},  # a filing that sub lacks
            interest | {"ddate": "20240630", "value": "see note 7"},
        ]
    if "custom" in filing.traits:
        [assets] = facts(tables, "OtherAssetsNoncurrent", "20240930")
        holding = 'InvestmentIdentifier=Harrowfen Seals LLC,\t"Series B"\npreferred units;'
        footnote = '"Series B" units are carried at cost.'
        tables["num"].append(
            assets | {"segments": holding, "value": "4200000.0000", "footnote": footnote}
        )
    yield tables


def write_quarter(folder: Path, quarter: int, is_current: bool) -> None:
    filings = [Filing(company, quarter) for company in read("companies.csv")]
    parts = [part for f in filings for part in (with_faults(f) if is_current else [filed(f)])]
    folder.mkdir(parents=True, exist_ok=True)
    for name, header in HEADERS.items():
        rows = [row for part in parts for row in part[name]]
        if name == "num" and not is_current:  # of all slices, it has only co-registrants
            header = OLD_NUM_HEADER
            rows = [row for row in rows if row["coreg"] or not row["segments"]]
        columns = header.split()
        distinct = dict.fromkeys(tuple(row.get(column, "") for column in columns) for row in rows)
        with (folder / f"{name}.txt").open("w", encoding="utf-8", newline="") as file:
            if is_current:
                csv.writer(file, delimiter="\t", lineterminator="\n").writerows(
                    [columns, *distinct]
                )
            else:
                file.writelines("\t".join(fields) + "\n" for fields in [columns, *distinct])


if __name__ == "__main__":
    for name, quarter, is_current in QUARTERS:
        write_quarter(Path(sys.argv[1], name), quarter, is_current)
