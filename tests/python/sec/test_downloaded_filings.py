import json
import shutil
from pathlib import Path

from builds import SAMPLE, build, query
from filings import PROSE, TEXT, html, item


def test_downloaded_filings_take_their_filer_from_dera(sec, tmp_path):
    quarter = Path(shutil.make_archive(tmp_path / "2024q1", "zip", SAMPLE / "dera" / "2024q1"))
    sec.files["/files/dera/data/financial-statement-data-sets/2024q1.zip"] = quarter.read_bytes()
    document = "/Archives/edgar/data/9000102/000900090024000230/kptx-20231231.htm"
    sec.files[document] = html(item("1", TEXT))
    document = "/Archives/edgar/data/9000103/000900010324000330/bmfs-20231230.htm"
    sec.files[document] = html("<p>Form 10-Q</p><p>Item 2. Management's Discussion</p>", TEXT)

    listed = {"0": {"cik_str": 9000103, "ticker": "BMFS", "title": "Brindlemoor"}}
    sec.files["/files/company_tickers.json"] = json.dumps(listed).encode()

    companies = ["BMFS", 9000102, 9000104]
    selection = ("--select", "+tenk_sections", "+tenk_funnel", "--exclude", "test_type:unit")
    workdir = build(
        tmp_path / "work", *selection, tenk="2024q1", tenq="2024q1", companies=companies
    )

    assert query(workdir, "select adsh, cik, company, fiscal_year, body from tenk_sections") == [
        ("0009000900-24-000230", 9000102, "KESTRELINE PUMP CORP /TX/", 2023, PROSE)
    ]
    quarterly = "select cik, form, fiscal_year, fiscal_period from tenk_files where input = 'tenq'"
    assert query(workdir, f"{quarterly} and is_kept") == [(9000103, "10-Q", 2024, "Q1")]
    assert query(workdir, "select row_id, reason from tenk_drops") == [
        ("0009000900-24-000430", "download_failed")
    ]
