"""The sample's DERA quarters: what writes them, and what the staging models make of them."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest

from builds import SAMPLE, build, query

STAGING = ("--select", "+path:models/staging/dera", "--exclude", "test_type:unit")
RELATIONS = ("stg_dera__filings", "stg_dera__facts", "stg_dera__lines")


def test_the_script_reproduces_the_sample(tmp_path):
    def files(root):
        return {path.relative_to(root): path.read_bytes() for path in root.rglob("*.txt")}

    script = SAMPLE / "dera_source" / "write.py"
    subprocess.run([sys.executable, "-B", script, tmp_path], check=True)
    assert files(tmp_path) == files(SAMPLE / "dera")


@pytest.fixture(scope="module")
def once(tmp_path_factory):
    return build(tmp_path_factory.mktemp("once") / "Zoë's [work]", *STAGING, dera=SAMPLE / "dera")


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    """2024q1 also zipped, 2024q4's filings also in the old layout, and one filing's rows twice."""
    root = tmp_path_factory.mktemp("twice")
    source = shutil.copytree(SAMPLE / "dera", root / "dera")
    with zipfile.ZipFile(source / "again.zip", "w") as archive:
        for file in (source / "2024q1").iterdir():
            archive.write(file, file.name)
    old_layout = shutil.copytree(source / "2024q1", source / "2025q1")
    shutil.copy(source / "2024q4" / "sub.txt", old_layout)
    shutil.copy(source / "2024q4" / "pre.txt", old_layout)
    (old_layout / "num.txt").write_text("adsh\ttag\tversion\tcoreg\tddate\tqtrs\tuom\tvalue\n")
    for name in ("sub", "num", "pre"):
        file = source / "2024q4" / f"{name}.txt"
        lines = file.read_text().splitlines(keepends=True)
        file.write_text("".join(lines + [line for line in lines if line.startswith("0009000129")]))
    return build(root / "work", *STAGING, dera=source)


@pytest.mark.parametrize("relation", RELATIONS)
def test_what_is_given_twice_counts_once(once, twice, relation):
    rows = f"from {relation} order by all"
    assert query(twice, rows) == query(once, rows)


def test_the_ledger_accounts_for_bad_rows_and_repeats(twice):
    assert query(twice, "select reason, count(*) from dera_drops group by all order by all") == [
        ("repeated_filing", 20),
        ("unreadable_value", 1),
    ]
    [(subject, detail)] = query(
        twice, "select subject, detail from dera_drops where stage = 'read_rows'"
    )
    assert re.fullmatch(r"line \d+ of num.txt in 2024q4", subject)
    assert "see note 7" in detail
    assert query(twice, "select dropped, kept from dera_funnel where position = 2") == [(20, 19)]


def test_the_statements_add_up(once):
    balanced = query(
        once,
        """
        with columns as (
            select adsh, ddate, qtrs, segments, coreg, map(list(tag), list(value)) as of
            from stg_dera__facts semi join (from stg_dera__filings where not prevrpt) using (adsh)
            where tag != 'InterestExpense'  -- whose key collides on purpose
            group by all
        )
        select
            bool_and(of['Assets'] = of['Liabilities'] + of['StockholdersEquity']),
            bool_and(of['Assets'] = of['AssetsCurrent'] + of['PropertyPlantAndEquipmentNet']
                + of['Goodwill'] + of['OtherAssetsNoncurrent']),
            bool_and(of['CashAndCashEquivalentsPeriodIncreaseDecrease']
                = of['NetCashProvidedByUsedInOperatingActivities']
                + of['NetCashProvidedByUsedInInvestingActivities']
                + of['NetCashProvidedByUsedInFinancingActivities'])
        from columns
        """,
    )
    assert balanced == [(True, True, True)]


def test_filings_disagree_only_where_they_are_meant_to(once):
    disputed = query(
        once,
        """
        select cik, tag from stg_dera__facts join stg_dera__filings using (adsh)
        where not prevrpt
        group by cik, tag, ddate, qtrs, coreg, if(coreg is null, segments, null)
        having count(distinct value) > 1
        order by all
        """,
    )
    assert disputed == [
        (9000103, "Goodwill"),
        (9000103, "OtherAssetsNoncurrent"),
        (9000119, "CommonStockSharesOutstanding"),
        (9000119, "InterestExpense"),
    ]
