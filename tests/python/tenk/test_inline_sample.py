import gzip
import subprocess
import sys

from builds import SAMPLE, query


def test_the_script_reproduces_the_sample(tmp_path):
    def files(root):
        paths = root.glob("ten?/*.gz")
        return {path.relative_to(root): gzip.decompress(path.read_bytes()) for path in paths}

    script = SAMPLE / "inline_source" / "render.py"
    subprocess.run([sys.executable, "-B", script, tmp_path], check=True)
    assert files(tmp_path) == files(SAMPLE)


def test_10qs_are_kept_with_their_periods_and_give_no_sections(sample):
    kept = """
        select source_file, ticker, fiscal_year, fiscal_period from tenk_files
        where is_kept and form = '10-Q' order by source_file
    """
    assert query(sample, kept) == [
        ("halvorsby-2025q1.htm.gz", "HLVB", 2025, "Q1"),
        ("juniper-flats-seed-2006q2.txt", None, 2006, "Q2"),
        ("pennywhistle-2025q2.htm.gz", "PNWR", 2025, "Q2"),
    ]
    assert query(sample, "select distinct form from tenk_sections") == [("10-K",)]


def test_every_year_of_a_company_is_kept(sample):
    years = "select fiscal_year from tenk_filings where cik = 9900105 order by fiscal_year"
    assert query(sample, years) == [(2023,), (2024,)]
