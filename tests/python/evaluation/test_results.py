"""The tables and the chart of a comparison."""

import lxml.html
import pyarrow as pa
import pytest

from builds import query
from hardneg.evaluation.plan import Recipe
from hardneg.evaluation.results import store
from hardneg.evaluation.summary import summary
from hardneg.report.page import write_report


def put(workdir, arm, values, benchmark="tatqa", setup="one", per_document=1, **recipe):
    rows = [
        {"arm": arm, "seed": 0, "benchmark": benchmark, "metric": "ndcg@10"}
        | {"query": number, "document": number // per_document, "value": float(value)}
        for number, value in enumerate(values)
    ]
    store(workdir, pa.Table.from_pylist(rows), Recipe(**recipe), setup, {benchmark: "first"})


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


def test_the_two_outside_benchmarks_weigh_the_same(tmp_path):
    for benchmark, gain, size in (("tatqa", 2, 50), ("financebench", 8, 5)):
        put(tmp_path, "untrained", [0] * size, benchmark)
        put(tmp_path, "default", [gain] * size, benchmark)
    assert interval(tmp_path, "financebench+tatqa") == pytest.approx((5, 5, 5))


def test_arms_add_up_until_the_setup_changes(tmp_path):
    put(tmp_path, "untrained", [10, 20])
    put(tmp_path, "default", [0, 0])
    put(tmp_path, "default", [30, 50])
    assert query(tmp_path, "from eval_results") == [
        ("default", 0, "tatqa", "ndcg@10", 40),
        ("untrained", 0, "tatqa", "ndcg@10", 15),
    ]
    assert "+25.0 (+20.0, +30.0)" in summary(tmp_path)
    put(tmp_path, "card", [1, 1], setup="another")
    assert query(tmp_path, "select arm from eval_results") == [("card",)]


def test_training_settings_bear_only_on_trained_arms(tmp_path):
    put(tmp_path, "default", [30, 50], rows=64)
    put(tmp_path, "untrained", [10, 20])
    assert query(tmp_path, "select arm from eval_results") == [("default",), ("untrained",)]
    assert query(tmp_path, "select rows from eval_recipe") == [(64,)]
    put(tmp_path, "card", [1, 1], rows=96)
    assert query(tmp_path, "select arm from eval_results") == [("card",), ("untrained",)]
    assert query(tmp_path, "select rows from eval_recipe") == [(96,)]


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
