"""The parser against the model-labelled answer key, and against the list of filers."""

import csv
import json
import re
from collections import defaultdict
from statistics import mean

import pytest

from builds import build, query

pytestmark = pytest.mark.real_data


@pytest.fixture(scope="module")
def workdir(real_data, tmp_path_factory):
    selection = ("--select", "+tenk_sections", "--exclude", "test_type:unit")
    return build(tmp_path_factory.mktemp("work"), *selection, tenk=real_data / "tenk")


def letters(text):
    return re.sub("[^a-z0-9]+", "", (text or "").lower())


def test_scores(real_data, workdir):
    lines = (real_data / "keys" / "tenk_probes.jsonl").read_text(encoding="utf-8").splitlines()
    probes = [json.loads(line) for line in lines]
    sql = "select source_file, item, heading, body from tenk_sections where source_file in ?"
    filings = defaultdict(list)
    for file, item, heading, body in query(workdir, sql, [probe["file"] for probe in probes]):
        filings[file].append((item, letters(heading), letters(f"{heading or ''} {body}")))
    marks = defaultdict(list)
    for probe in probes:
        text, found = letters(probe["text"]), filings[probe["file"]]
        if probe["kind"] in ("heading", "not_heading"):
            group = probe["kind"]
            is_right = (text in {heading for _, heading, _ in found}) == (group == "heading")
        else:
            group, items = "item", {item for item, _, whole in found if text in whole}
            is_right = bool(items) and items <= {probe["item"], probe.get("also_item")}
        marks["cross_reference" if probe.get("hard") else group].append(is_right)
    scores = {group: mean(rights) for group, rights in marks.items()}
    floors = {"item": 0.99, "heading": 0.98, "not_heading": 0.98, "cross_reference": 0.9}
    assert all(scores[group] >= floor for group, floor in floors.items()), scores


def test_nearly_every_filing_has_subjects_to_ask_about(workdir):
    sql = """
        select count(*) from (
            select filing_id from tenk_sections
            where item in ('1', '1A', '7') and heading is not null
                and len(regexp_extract_all(body, '\\S+')) >= 50
            group by filing_id having count(*) >= 5
        )
    """
    [(yielding,)] = query(workdir, sql)
    [(filings,)] = query(workdir, "select count(*) from tenk_filings")
    assert yielding >= 0.95 * filings


def test_filers(real_data, workdir):
    with (real_data / "keys" / "tenk_filings.tsv").open(encoding="utf-8") as file:
        key = {row["file"]: row for row in csv.DictReader(file, delimiter="\t")}
    found = query(workdir, "select source_file, cik, company, fiscal_year, form from tenk_filings")
    assert {file: form for file, *_, form in found} == {file: key[file]["form"] for file in key}
    assert [file for file, cik, *_ in found if cik and key[file]["cik"] not in (str(cik), "")] == []
    assert mean(str(year) == key[file]["fiscal_year"] for file, _, _, year, _ in found) >= 0.99
    names = [(letters(company), letters(key[file]["company"])) for file, _, company, *_ in found]
    assert mean(bool(name) and name[:4] == right[:4] for name, right in names) >= 0.98
