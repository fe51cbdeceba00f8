"""The tables and the chart of a comparison."""

import duckdb
import lxml.html
import polars as pl
import pytest

from builds import query
from hardneg.evaluation.plan import Recipe
from hardneg.evaluation.results import store
from hardneg.evaluation.summary import summary
from hardneg.report.page import write_report


def put(
    workdir, arm, values, benchmark="tatqa", setup="one", per_document=1, weights="w", **recipe
):
    rows = [
        {"arm": arm, "seed": 0, "benchmark": benchmark, "metric": "ndcg@10", "query": number}
        | {"document": number // per_document, "kind": "ab"[number % 2], "value": float(value)}
        | {"weights": weights, "benchmark_version": "first"}
        for number, value in enumerate(values)
    ]
    store(workdir, pl.DataFrame(rows), Recipe(**recipe), setup)


def interval(workdir, benchmark="tatqa"):
    sql = "select difference, low, high from eval_intervals where benchmark = ?"
    [found] = query(workdir, sql, benchmark)
    return found


def test_an_interval_is_paired(tmp_path):
    put(tmp_path, "untrained", range(90))
    put(tmp_path, "default", range(3, 93))
    assert interval(tmp_path) == pytest.approx((3, 3, 3))


@pytest.mark.parametrize(("per_document", "half_width"), [(1, 0.98), (4, 1.96)])
def test_an_interval_counts_documents_not_queries(tmp_path, per_document, half_width):
    """The gains have a deviation of 10, over 400 documents or over 100."""
    put(tmp_path, "untrained", [0] * 400, per_document=per_document)
    put(tmp_path, "default", [0] * 200 + [20] * 200, per_document=per_document)
    assert interval(tmp_path) == pytest.approx((10, 10 - half_width, 10 + half_width), abs=0.15)


def test_the_outside_benchmarks_weigh_the_same(tmp_path):
    for benchmark, gain, size in (("tatqa", 2, 50), ("financebench", 8, 5), ("held_out", 50, 9)):
        put(tmp_path, "untrained", [0] * size, benchmark)
        put(tmp_path, "default", [gain] * size, benchmark)
    assert interval(tmp_path, "mean") == pytest.approx((5, 5, 5))


def test_arms_add_up_until_the_setup_changes(tmp_path):
    put(tmp_path, "untrained", [10, 20])
    put(tmp_path, "default", [0, 0])
    put(tmp_path, "default", [30, 50])
    assert query(tmp_path, "from eval_results") == [
        ("default", 0, "tatqa", "ndcg@10", 40),
        ("untrained", 0, "tatqa", "ndcg@10", 15),
    ]
    assert "+25.0 (+20.0, +30.0)" in summary(tmp_path)
    put(tmp_path, "in_batch", [1, 1], setup="another")
    assert query(tmp_path, "select arm from eval_results") == [("in_batch",)]


def test_training_settings_bear_only_on_trained_arms(tmp_path):
    put(tmp_path, "default", [30, 50], rows=64)
    put(tmp_path, "untrained", [10, 20])
    assert query(tmp_path, "select arm from eval_results") == [("default",), ("untrained",)]
    assert query(tmp_path, "select rows from eval_recipe") == [(64,)]
    put(tmp_path, "in_batch", [1, 1], rows=96)
    assert query(tmp_path, "select arm from eval_results") == [("in_batch",), ("untrained",)]
    assert query(tmp_path, "select rows from eval_recipe") == [(96,)]


def test_each_kind_of_question_has_its_own_mean(tmp_path):
    put(tmp_path, "untrained", [10, 50, 30])
    kinds = query(tmp_path, "select kind, questions, value from eval_kinds")
    assert kinds == [("a", 2, 20), ("b", 1, 50)]
    assert "a (2)" in summary(tmp_path)


def test_an_arm_that_is_trained_again_loses_its_other_scores(tmp_path):
    put(tmp_path, "default", [30], "tatqa")
    put(tmp_path, "default", [40], "finqa")
    assert len(query(tmp_path, "from eval_results")) == 2
    put(tmp_path, "default", [50], "finqa", weights="other")
    assert query(tmp_path, "select benchmark, value from eval_results") == [("finqa", 50)]


def test_bm25_joins_any_comparison(tmp_path):
    put(tmp_path, "untrained", [10], model="first")
    put(tmp_path, "bm25", [20], setup=None, model="second")
    assert query(tmp_path, "select arm from eval_results") == [("bm25",), ("untrained",)]
    assert query(tmp_path, "select model from eval_recipe") == [("first",)]


def test_the_tables_of_the_first_version_are_replaced(tmp_path):
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table eval_scores as select 'card' as arm, 1.0 as value")
    put(tmp_path, "untrained", [10])
    assert query(tmp_path, "select arm from eval_results") == [("untrained",)]


def test_the_report_draws_each_arm(tmp_path):
    put(tmp_path, "default", [30, 50], model="<b>tiny</b>")
    put(tmp_path, "untrained", [10, 20], model="<b>tiny</b>")
    write_report(tmp_path, tmp_path / "report.html")
    chart = lxml.html.parse(tmp_path / "report.html").getroot().get_element_by_id("eval")
    assert [row.text_content().split() for row in chart.iter("tr")] == [
        ["untrained", "15.0"],
        ["default", "40.0", "+25.0"],
    ]
    assert chart.find_class("interval")[0].get("style") == "left: 35.0%; width: 10.0%"
    assert chart.find(".//code").text == "<b>tiny</b>"
