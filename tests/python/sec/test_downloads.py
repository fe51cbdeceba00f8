"""Quarters and 10-Ks from a local server that fails as the SEC does."""

import gzip
import io
import json
import time
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pyarrow as pa
import pytest

from builds import SAMPLE, build, query
from hardneg import download
from hardneg.dera.landing import land_dera
from hardneg.errors import UserError
from hardneg.sec import documents, throttle
from hardneg.sec.data_sets import download_quarters, quarters_to_download
from hardneg.sec.tenk_index import read_index
from hardneg.sec.throttle import BLOCK_SECONDS, REQUESTS_PER_SECOND  # as shipped
from hardneg.settings import Settings

ZIPS = "/files/dera/data/financial-statement-data-sets"
DOCUMENT = b"<html><body>Form 10-K" + b"<p>We make pumps.</p>" * 500 + b"</body></html><!-- end -->"
RATE_PAGE = b"<html><title>SEC.gov | Request Rate Threshold Exceeded</title>10-K</html>"
UNDECLARED_PAGE = b"<title>SEC.gov | Your Request Originates from an Undeclared Automated Tool"


def settings(workdir, **vars):
    return Settings.with_overrides({"workdir": str(workdir), **vars})


def serve_quarter(sec, name, sample="2024q1", more_filings=b""):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in (SAMPLE / "dera" / sample).iterdir():
            archive.writestr(file.name, file.read_bytes() + more_filings * (file.stem == "sub"))
    sec.files[f"{ZIPS}/{name}.zip"] = packed.getvalue()
    return f"{ZIPS}/{name}.zip"


def choice(cik, instance="doc_htm.xml"):
    """A row of `tenk_choices`. An agent filed it, so its number does not begin with its CIK."""
    adsh = f"0000000077-24-{cik:06}"
    return {"input": "tenk", "adsh": adsh, "cik": cik, "instance": instance, "error": None}


def document_path(cik, name="doc.htm"):
    return f"/Archives/edgar/data/{cik}/000000007724{cik:06}/{name}"


def serve_documents(sec, count):
    ciks = range(1, count + 1)
    sec.files |= {document_path(cik): DOCUMENT for cik in ciks}
    return [choice(cik) for cik in ciks]


def fetch(choices, workdir):
    table = pa.Table.from_pylist(choices)
    return documents.download_documents(table, settings(workdir, tenk="2024q1")).to_pylist()


def unpacked(row):
    return gzip.decompress(Path(row["path"]).read_bytes())


def cached(workdir):
    return sorted(path.name for path in (workdir / "cache").rglob("*") if path.is_file())


def answers(body, status=200, headers=None):
    return lambda handler: handler.reply(body, status, headers)


def stalls(handler):
    handler.reply(b"<html>", headers={"Content-Length": 100_000})
    time.sleep(1.5)


def cuts_short(handler):
    body = handler.server.files[handler.path]
    handler.reply(body[: len(body) // 2], headers={"Content-Length": len(body)})


def cuts_short_with_no_length(handler):
    body = handler.server.files[handler.path]
    handler.reply(body[: len(body) // 2], headers={})


FAULTS = {
    "blocks with 403": answers(RATE_PAGE, 403),
    "blocks with 429": answers(b"", 429),
    "blocks with 200": answers(RATE_PAGE),
    "fails": answers(b"", 503),
    "hangs up": lambda handler: None,
    "stalls": stalls,
    "cuts short": cuts_short,
    "cuts short with no length": cuts_short_with_no_length,
    "sends its error page": answers(b"<html><title>SEC.gov | Unavailable</title>10-K</html>"),
    "sends a proxy's error page": answers(b"<html><h1>Please sign in</h1></html>"),
    "sends nothing": answers(b""),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_passing_fault_is_retried(sec, tmp_path, monkeypatch, fault):
    monkeypatch.setattr(download, "TIMEOUT_SECONDS", 1 if fault == "stalls" else 30)
    choices, quarter = serve_documents(sec, 1), serve_quarter(sec, "2024q1")
    sec.faults = {document_path(1): [FAULTS[fault]], quarter: [FAULTS[fault]]}
    [row] = fetch(choices, tmp_path)
    [path] = download_quarters(["2024q1"], tmp_path / "cache")
    assert (unpacked(row), row["error"]) == (DOCUMENT, None)
    assert path.read_bytes() == sec.files[quarter]
    assert sec.paths == [document_path(1)] * 2 + [quarter] * 2
    assert {request.user_agent for request in sec.requests} == {"Test Suite tests@example.com"}


def test_a_lasting_fault_costs_one_filing_until_the_next_build(sec, tmp_path):
    choices = serve_documents(sec, 3)
    sec.faults[document_path(2)] = [cuts_short_with_no_length] * download.ATTEMPTS
    rows = fetch(choices, tmp_path)
    assert [row["path"] is None for row in rows] == [False, True, False]
    assert "breaks off" in rows[1]["error"]
    assert cached(tmp_path) == ["0000000077-24-000001.htm.gz", "0000000077-24-000003.htm.gz"]

    sec.requests.clear()
    assert [unpacked(row) for row in fetch(choices, tmp_path)] == [DOCUMENT] * 3
    assert sec.paths == [document_path(2)]


def test_a_compressed_reply_is_stored_as_the_document(sec, tmp_path):
    packed = answers(gzip.compress(DOCUMENT), headers={"Content-Encoding": "gzip"})
    sec.faults[document_path(1)] = [packed]
    assert unpacked(fetch([choice(1)], tmp_path)[0]) == DOCUMENT


def test_a_block_holds_every_worker(sec, tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "REQUESTS_PER_SECOND", 3)  # the block is known by the next turn
    choices = serve_documents(sec, 3)
    wait = [answers(b"", 429, {"Retry-After": 2})]
    sec.faults = dict.fromkeys(sec.files, wait)  # one list: whichever request comes first
    assert [unpacked(row) for row in fetch(choices, tmp_path)] == [DOCUMENT] * 3
    blocked, *later = sec.requests
    assert len(later) == 3
    assert min(request.at for request in later) >= blocked.at + 2


def test_turns_are_spaced_under_the_limit(monkeypatch):
    monkeypatch.setattr(throttle, "REQUESTS_PER_SECOND", REQUESTS_PER_SECOND)
    monkeypatch.setattr(throttle, "BLOCK_SECONDS", BLOCK_SECONDS)
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(throttle, "time", clock)
    gate = throttle.Throttle()
    for _ in range(11):
        gate.wait()
    assert 1 < clock.now < 1.5
    gate.block()
    gate.wait()
    assert clock.now > 600


def test_workers_share_one_limit(sec, tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "REQUESTS_PER_SECOND", 20)
    started = time.monotonic()
    fetch(serve_documents(sec, 11), tmp_path)
    assert sec.requests[-1].at >= started + 10 / 20


def test_a_block_that_never_lifts_stops_the_build(sec, tmp_path, monkeypatch):
    monkeypatch.setattr(throttle, "BLOCK_SECONDS", 0.5)
    sec.faults[document_path(1)] = [answers(RATE_PAGE, 403)] * 10
    with pytest.raises(UserError, match="blocked this address 3 times"):
        fetch([choice(1)], tmp_path)
    assert len(sec.requests) == 3


def test_an_outage_stops_the_build_early(sec, tmp_path):
    choices = serve_documents(sec, 200)
    sec.faults = {path: [answers(b"", 503)] * download.ATTEMPTS for path in sec.files}
    with pytest.raises(UserError, match=r"in a row have failed.*503"):
        fetch(choices, tmp_path)
    assert len(set(sec.paths)) < 100


def test_no_document_at_all_is_an_error(tmp_path):
    with pytest.raises(UserError, match=r"No 10-K could be downloaded.*404"):
        fetch([choice(1)], tmp_path)
    with pytest.raises(UserError, match="lists no 10-K in 2024q1"):
        fetch([], tmp_path)


def test_other_documents_are_found_through_the_submissions(sec, tmp_path):
    def page(cik, name):
        return {"accessionNumber": ["other", choice(cik)["adsh"]], "primaryDocument": ["x", name]}

    replies = {
        "CIK0000000001.json": {"filings": {"recent": page(1, "recent.htm"), "files": []}},
        "CIK0000000002.json": {
            "filings": {"recent": page(9, "x"), "files": [{"name": "old.json"}]}
        },
        "old.json": page(2, "older.htm"),
        "CIK0000000003.json": {"filings": {"recent": page(3, "renamed.htm")}},
        "CIK0000000004.json": {"filings": {"recent": page(4, "")}},
    }
    sec.files = {
        f"/submissions/{name}": json.dumps(body).encode() for name, body in replies.items()
    }
    for cik, name in enumerate(["recent.htm", "older.htm", "renamed.htm"], start=1):
        sec.files[document_path(cik, name)] = DOCUMENT
    sec.faults["/submissions/old.json"] = [answers(b"<html>Back soon</html>")]
    sec.faults[document_path(3)] = [answers(b"<Error><Code>AccessDenied</Code></Error>", 403)]
    choices = [choice(1, "a.xml"), choice(2, None), choice(3), choice(4, "a.xml")]
    *found, unlisted, garbled = fetch([*choices, choice(5) | {"adsh": "../x"}], tmp_path)
    assert [unpacked(row) for row in found] == [DOCUMENT] * 3
    assert "no primary document" in unlisted["error"]
    assert "not an accession number" in garbled["error"]
    assert len(cached(tmp_path)) == 3


@pytest.mark.parametrize("declared", ["", "Some Name", "name@example.com"])
def test_a_download_needs_a_name_and_an_address(sec, tmp_path, monkeypatch, declared):
    monkeypatch.setenv("SEC_USER_AGENT", declared)
    with pytest.raises(UserError, match="export SEC_USER_AGENT="):
        download_quarters(["2024q1"], tmp_path)
    assert not sec.requests


def test_a_refused_user_agent_is_not_retried(sec, tmp_path):
    sec.faults[serve_quarter(sec, "2024q1")] = [answers(UNDECLARED_PAGE, 403)]
    with pytest.raises(UserError, match="Set SEC_USER_AGENT"):
        download_quarters(["2024q1"], tmp_path)
    assert len(sec.requests) == 1


def test_quarters_download_once_and_then_need_no_network(sec, tmp_path, monkeypatch):
    serve_quarter(sec, "2023q4")
    serve_quarter(sec, "2024q1", sample="2024q4")
    wanted = settings(tmp_path, dera="2023Q4:2024Q1")
    landed = land_dera(wanted)
    assert landed["quarter"].to_pylist() == ["2023q4", "2024q1"]
    monkeypatch.delenv("SEC_USER_AGENT")
    assert land_dera(wanted) == landed
    assert len(sec.requests) == 2


def test_an_unpublished_quarter_is_named_before_the_others_download(sec, tmp_path):
    serve_quarter(sec, "2024q1")
    with pytest.raises(UserError, match=r"2024q2\.zip does not exist"):
        land_dera(settings(tmp_path, dera="2024q1:2024q2"))
    assert sec.paths == [f"{ZIPS}/2024q2.zip"]


def test_a_download_has_a_size_limit(sec, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 1000)
    with pytest.raises(UserError, match="over the limit of 1,000 bytes"):
        download.download(sec.url + serve_quarter(sec, "2024q1"), tmp_path / "cache" / "file")
    assert cached(tmp_path) == []


def test_ranges(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("2020q1").mkdir()
    assert quarters_to_download("2022Q4:2023q2") == ["2022q4", "2023q1", "2023q2"]
    assert quarters_to_download("2021q1") == ["2021q1"]
    assert quarters_to_download("2020q1") == quarters_to_download("data/2021q1") == []
    for source, cause in [("2024q2:2024q1", "backwards"), ("2008q4", "first"), ("2999q1", "ended")]:
        with pytest.raises(UserError, match=cause):
            quarters_to_download(source)


@pytest.mark.parametrize("limit", [0, -1, "5", 2.5])
def test_an_impossible_limit_is_refused_before_any_download(sec, tmp_path, limit):
    with pytest.raises(UserError, match="tenk_limit"):
        read_index(settings(tmp_path, tenk="2024q1", tenk_limit=limit))
    assert not sec.requests


def test_a_build_fetches_the_latest_10ks_and_leaves_the_landed_quarters(sec, tmp_path):
    landed = land_dera(settings(tmp_path, dera=str(SAMPLE / "dera")))
    serve_quarter(sec, "2024q3", more_filings=b"0009000555-24-000001\tcut short\n")
    serve_quarter(sec, "2024q4", sample="2024q4")
    folder = "/Archives/edgar/data"
    sec.files[f"{folder}/9000102/000900090024000230/kptx-20231231.htm"] = DOCUMENT
    sec.files[f"{folder}/9000103/000900010324000320/bmfs-20240928.htm"] = DOCUMENT

    selection = ("--select", "+tenk_downloads", "--exclude", "test_type:unit")
    build(tmp_path, *selection, tenk="2024q3:2024q4")

    fetched = "select cik, company, fiscal_year, form from tenk_downloads where path is not null"
    assert sorted(query(tmp_path, fetched)) == [
        (9000102, "KESTRELINE PUMP CORP /TX/", 2023, "10-K"),
        (9000103, "BRINDLEMOOR FLOW SYSTEMS INC/", 2024, "10-K"),
    ]
    errors = dict(query(tmp_path, "select adsh, error from tenk_downloads where path is null"))
    assert "cannot be read" in errors.pop("0009000555-24-000001")
    assert len(errors) == 7
    assert all("404" in error for error in errors.values())
    on_disk = {str(path) for path in (tmp_path / "landing" / "dera").iterdir() if path.is_dir()}
    assert on_disk == set(landed["folder"].to_pylist())
