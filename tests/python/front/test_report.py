"""`hardneg report`."""

import shutil

import duckdb
import lxml.html
import pytest

from builds import ROOT, hardneg, query
from hardneg.errors import UserError
from hardneg.project import DATASETS
from hardneg.report.charts import histogram
from hardneg.report.page import write_report

MARKUP = '<script>alert(1)</script><img src="x"> </pre> & {{ 7 * 7 }}'


@pytest.fixture(scope="module")
def page(sample_build, sample):
    result = hardneg("report", cwd=sample_build[0])
    assert result.returncode == 0, result.stdout
    return lxml.html.parse(sample / "report.html").getroot()


def test_each_dataset_has_its_funnel_charts_rows_and_drops(page, sample):
    for name in DATASETS:
        section = page.get_element_by_id(name)
        stages = section.xpath(".//figure[@class='funnel']//tr[td]")
        assert [(row[0].text.strip(), row[1].text, row[3].text) for row in stages] == [
            (stage, f"{entered:,}", f"{kept:,}")
            for stage, entered, kept in query(
                sample, f"select stage, entered, kept from {name}_funnel order by position"
            )
        ]
        assert len(section.find_class("histogram")) >= 4
        assert section.find_class("triplet")
        assert section.xpath(".//article[@class='drop']/pre")


def test_an_xbrl_row_marks_its_answer_and_names_its_axes(page, sample):
    for row in page.get_element_by_id("xbrl").find_class("triplet"):
        row_id, _, config = row.find_class("note")[0].text.split(" · ")
        [(answer, document, axes)] = query(
            sample,
            "select meta_answer_line, document, negative_axes from xbrl_triplets"
            " where row_id = ? and config = ?",
            *(row_id, config),
        )
        assert [mark.text.strip() for mark in row.iter("mark")] == [answer.strip()]
        assert row.find(".//pre").text_content() == document
        assert [tag.tail.strip() for tag in row.xpath(".//span[@class='tag']")] == axes


def test_the_page_needs_nothing_outside_itself(page):
    assert not page.xpath("//script | //link | //*[@src]")
    targets = {f"#{name}" for name in page.xpath("//@id")}
    assert set(page.xpath("//@href")) <= targets


def test_the_page_names_no_folder_of_this_machine(page, sample):
    text = page.text_content()
    assert "of num.txt in 2024q4" in text
    assert str(ROOT) not in text and str(sample) not in text


def test_filing_text_stays_text(sample, tmp_path):
    shutil.copy(sample / "warehouse.duckdb", tmp_path)
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("update finqa_triplets set query = $1, document = [$1]", [MARKUP])
        warehouse.execute("update finqa_drops set subject = ?", [MARKUP])
    write_report(tmp_path, tmp_path / "out.html")
    section = lxml.html.parse(tmp_path / "out.html").getroot().get_element_by_id("finqa")
    assert not section.xpath("//script | //img")
    assert section.find_class("query")[0].text == MARKUP
    assert section.xpath(".//details/pre")[0].text == MARKUP
    assert section.xpath(".//article[@class='drop']/pre")[0].text.startswith(MARKUP)


def test_a_report_needs_a_dataset_and_overwrites_only_html(sample, tmp_path):
    duckdb.connect(tmp_path / "warehouse.duckdb").close()
    with pytest.raises(UserError, match="holds no dataset"):
        write_report(tmp_path, tmp_path / "report.html")
    with pytest.raises(UserError, match="must name an"):
        write_report(sample, tmp_path / "warehouse.duckdb")


def test_a_histogram_counts_every_value_and_is_not_stretched_by_an_outlier():
    chart = histogram("", [*range(200), 10**6])
    assert (chart.width, len(chart.bins), chart.has_tail) == (10, 20, True)
    assert [bin.size for bin in chart.bins] == [10] * 19 + [11]
    assert histogram("", [-0.1, 0.15], 0.05).bins[::5] == [(-0.1, 1), (0.15, 1)]
