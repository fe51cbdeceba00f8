import json
import shutil

import pytest


@pytest.fixture
def workdir(sample, tmp_path):
    """A copy of the built sample, for a comparison to write into."""
    return shutil.copytree(sample, tmp_path / "work", ignore=shutil.ignore_patterns("dbt"))


@pytest.fixture
def financebench_file(tmp_path):
    """Three fictional questions in FinanceBench's layout. The last needs two pages."""
    pages = ["Kestreline pumps revenue", "Tallowmere bottling capex", "Quillbrook springs debt"]
    asked = {"Kestreline revenue?": [0], "Tallowmere capex?": [1], "Quillbrook debt?": [2, 0]}
    records = [
        {"question": question, "evidence": [{"evidence_text_full_page": pages[n]} for n in needed]}
        for question, needed in asked.items()
    ]
    path = tmp_path / "financebench_open_source.jsonl"
    path.write_text("\r\n".join(map(json.dumps, records)), encoding="utf-8-sig")
    return path
