"""The XBRL dataset from two real quarters, and from Apple's 2024 annual report."""

import zipfile
from collections import Counter

import duckdb
import pytest

from builds import build, query
from collisions import repeats_a_positive, shows_a_fact, train_batches
from xbrl_rows import GROUPS, check_row, exported, pages

pytestmark = pytest.mark.real_data

INCOME, CASH_FLOWS = "Consolidated Statements of Income", "Consolidated Statements of Cash Flows"


@pytest.fixture(scope="module")
def quarters(tmp_path_factory, real_data):
    return build(tmp_path_factory.mktemp("quarters"), dera=real_data / "dera")


@pytest.fixture(scope="module")
def apple(tmp_path_factory, real_data):
    workdir = build(tmp_path_factory.mktemp("apple"), dera=real_data / "dera-unpacked")
    return pages(exported(workdir, "page"))


def page_lines(workdir, *header):
    title = "{} - {}\n{}\n{}".format(*header)
    [(lines,)] = query(workdir, "select lines from xbrl_page_texts where header = ?", title)
    return lines


@pytest.mark.parametrize(("config", "negatives"), [("section", 6), ("page", 5)])
def test_each_config_is_large_and_has_every_axis(quarters, config, negatives):
    files = str(quarters / f"export/xbrl/{config}/*.parquet")
    [(rows, queries, mean, axes)] = duckdb.execute(
        "select count(*), count(distinct query), avg(len(hard_negatives)),"
        " list_distinct(flatten(list(negative_axes))) from read_parquet(?)",
        [files],
    ).fetchall()
    assert rows == queries >= 80_000
    assert mean >= negatives
    assert set(axes) == {a for a, group in GROUPS.items() if (config, group) != ("page", "window")}


@pytest.mark.parametrize("config", ["section", "page"])
def test_rows_hold_when_read_from_their_text(quarters, config):
    rows = exported(quarters, config, "validation")
    assert 0.28 < Counter(row["meta_query_style"] for row in rows)["card"] / len(rows) < 0.38
    for row in rows:
        check_row(row)


@pytest.mark.parametrize("config", ["section", "page"])
def test_no_batch_shows_the_fact_of_another_row(quarters, config):
    columns = ["document", "hard_negatives", "meta_value"]
    batches = train_batches(quarters / "export/xbrl" / config, 128, columns)
    assert {len(shows_a_fact(batch)) for batch in batches} == {0}
    assert query(quarters, "select distinct share_of_batches from xbrl_collisions") == [(0,)]


def test_the_mix_has_every_xbrl_kind_and_clean_batches(quarters):
    kinds = dict(query(quarters, "select meta_kind, count(*) from mix_triplets group by all"))
    assert kinds.keys() == {"line", "statement"}
    assert min(kinds.values()) > 1000
    assert ("item_triplets",) not in query(quarters, "show tables")
    for batch in train_batches(quarters / "export" / "mix" / "default", 128):
        assert not repeats_a_positive(batch)


def test_every_answer_is_a_row_of_num(quarters, real_data, tmp_path):
    with zipfile.ZipFile(real_data / "dera/2010q2.zip") as archive:
        num = archive.extract("num.txt", tmp_path)
    [(rows, found)] = duckdb.execute(
        """
        with num as (from read_csv($num, sep = '\t', types = {value: 'decimal(28, 4)'}))
        select count(*), count(num.adsh)
        from read_parquet($rows)
        left join num
            on (meta_adsh, meta_tag, meta_qtrs, meta_uom) = (adsh, tag, qtrs, uom)
            and meta_value = value
            and strftime(meta_ddate, '%Y%m%d') = ddate::text
            and meta_segments is not distinct from segments
            and meta_coreg is not distinct from coreg
        where meta_adsh in (select adsh from num)
        """,
        {"num": num, "rows": str(quarters / "export/xbrl/section/*.parquet")},
    ).fetchall()
    assert rows == found > 30_000


def test_fords_cash_flows_open_and_close_on_the_right_balances(quarters):
    header = ("FORD MOTOR CO", CASH_FLOWS, "Three months ended March 31, 2010", "Consolidated")
    assert {
        "Cash and cash equivalents at January 1: $20,894,000,000",
        "Cash and cash equivalents at March 31: $24,356,000,000",
        "Principal payments on other debt: -$8,506,000,000",
    } <= set(page_lines(quarters, *header))
    headers = query(
        quarters, "select header from xbrl_page_texts where header like 'FORD MOTOR CO -%'"
    )
    assert not [text for (text,) in headers if "Cash Flows\nAs of" in text]
    assert not [text for (text,) in headers if "Sheets\nAs of March 31, 2009" in text]


def test_lines_that_exist_only_as_slices_are_on_the_page(quarters):
    period = "Three months ended March 31, 2010"
    visa = page_lines(quarters, "VISA INC.", INCOME, period, "Consolidated")
    assert "Basic earnings per share (Class A Common Stock): $0.97" in visa
    assert len(page_lines(quarters, "SEMPRA ENERGY", INCOME, period, "Consolidated")) > 20


def test_apples_statements_have_their_filed_values(apple):
    year = "Year ended September 28, 2024"
    assert {
        "Net sales: $391,035,000,000",
        "Diluted (in dollars per share): $6.08",
        "Basic (in shares): 15,343,783,000",
    } <= set(apple["APPLE INC", INCOME, year, "Consolidated"])
    iphone = apple["APPLE INC", INCOME, year, "Product or service: iPhone"]
    assert iphone == ["Net sales: $201,183,000,000"]
    cash_flows = apple["APPLE INC", CASH_FLOWS, year, "Consolidated"]
    assert cash_flows[0].endswith("beginning balances: $30,737,000,000")
    assert cash_flows[-2].endswith("ending balances: $29,943,000,000")


def test_apple_has_no_invented_page(apple):
    balance_dates = {period for _, title, period, _ in apple if "Balance" in title}
    assert balance_dates <= {"As of September 28, 2024", "As of about the end of September 2023"}
    assert not [part for *_, part in apple if "Equity" in part and "Securities" not in part]
    assert all(len(lines) >= 9 for (*_, part), lines in apple.items() if part == "Consolidated")
