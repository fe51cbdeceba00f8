"""The XBRL dataset from the sample, and from a generated quarter."""

import random
import shutil
from collections import Counter

import pytest
from datasets import load_dataset

from builds import ROOT, SAMPLE, build, query
from xbrl_rows import BUDGETS, check_row, exported, header, lines, pages


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sample"), dera=SAMPLE / "dera")


@pytest.mark.parametrize("config", ["section", "page"])
def test_every_row_holds_when_read_from_its_text(sample, config):
    rows = exported(sample, config)
    assert len(rows) > 100
    for row in rows:
        check_row(row)


def test_the_export_loads_with_section_as_its_default(sample, tmp_path):
    folder = str(sample / "export/xbrl")
    default = load_dataset(folder, cache_dir=tmp_path)
    assert set(default) == {"train", "validation", "test"}
    assert max(len(lines(text)) for text in default["train"]["document"]) == 9
    page = load_dataset(folder, "page", cache_dir=tmp_path)
    assert max(len(lines(text)) for text in page["train"]["document"]) > 9


def test_the_answer_lies_anywhere_in_its_window(sample):
    rows = exported(sample, "section")
    places = Counter(lines(row["document"]).index(row["meta_answer_line"]) for row in rows)
    assert set(places) == set(range(9))
    assert max(places.values()) < len(rows) / 3


def test_train_shows_no_held_out_company(sample):
    held_out = exported(sample, "page", "test") + exported(sample, "page", "validation")
    names = {header(row["document"])[0] for row in held_out}
    assert names
    assert not names & {company for company, *_ in pages(exported(sample, "page", "train"))}


def test_yen_and_share_counts_have_no_dollar_sign(sample):
    rows = exported(sample, "section")
    signs = {(row["meta_uom"], row["meta_answer_line"].rpartition(": ")[2]) for row in rows}
    assert {uom for uom, _ in signs} >= {"USD", "JPY", "shares"}
    assert all(("$" in value) == (uom == "USD") for uom, value in signs)


def test_the_counts_are_those_of_the_drops(sample):
    counted = query(sample, "select stage, reason, dropped from drop_counts order by all")
    assert len(counted) > 10
    sql = "select stage, reason, count(*) from drops group by all order by all"
    assert counted == query(sample, sql)


def test_row_order_and_cores_change_nothing(sample, tmp_path):
    shuffled = shutil.copytree(SAMPLE / "dera", tmp_path / "dera")
    for file in shuffled.glob("*/[ps]*.txt"):
        first, *rows = file.read_text(encoding="utf-8").splitlines(keepends=True)
        random.Random(0).shuffle(rows)
        file.write_text(first + "".join(rows), encoding="utf-8")
    again = build(tmp_path / "again", dera=shuffled, cores=1)
    for config in ("section", "page"):
        assert exported(again, config) == exported(sample, config)


@pytest.mark.parametrize("seed", [1, 2])
def test_negatives_obey_any_budgets(seed, tmp_path):
    draw = random.Random(seed)
    budgets = {group: draw.randint(0, 3) for group in BUDGETS} | {"period": draw.randint(2, 4)}
    most, max_jaccard = draw.randint(3, 6), draw.choice([0.1, 0.3])
    workdir = build(
        tmp_path,
        dera=SAMPLE / "dera",
        seed=seed,
        xbrl_rows=120,
        xbrl_min_negatives=2,
        xbrl_max_negatives=most,
        xbrl_max_jaccard=max_jaccard,
        **{f"xbrl_{group}_negatives": budget for group, budget in budgets.items()},
    )
    rows = exported(workdir, "section")
    assert len(rows) == 120
    for row in rows:
        check_row(row, budgets, 2, most, max_jaccard)


def test_no_fund_or_shell_floods_the_rows(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from xbrl_skew import write_quarter

    quarter = write_quarter(tmp_path / "2025q1", skewed=True, filers=80, slices=1_000)
    workdir = build(tmp_path, dera=quarter, xbrl_rows=2_000)
    rows = Counter(row["meta_cik"] - 9_500_000 for row in exported(workdir, "page"))
    assert rows.total() == 2_000
    assert max(rows.values()) < 2 * 2_000 / 70
    assert max(rows) < 70, "the last ten filers are the shells"
    assert query(workdir, "select count(*) from drops where reason = 'cloned_statement'") == [(90,)]
