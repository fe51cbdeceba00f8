"""Finding and reading FinQA and TAT-QA files."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from builds import SAMPLE
from hardneg import download
from hardneg.errors import UserError
from hardneg.qa.finqa import FINQA
from hardneg.qa.inputs import MIRROR_VARIABLE, split_of
from hardneg.qa.landing import land
from hardneg.qa.tatqa import TATQA
from hardneg.settings import Settings

FILES = {
    "finqa": SAMPLE / "finqa" / "dev.json",
    "tatqa": SAMPLE / "tatqa" / "tatqa_dataset_dev.json",
}
both_sources = pytest.mark.parametrize("source", [FINQA, TATQA], ids=lambda source: source.name)


@pytest.fixture(autouse=True)
def mirror(tmp_path, monkeypatch):
    """The folder that a loopback server offers in GitHub's place."""
    folder = tmp_path / "mirror"
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.setenv(MIRROR_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0)
        yield folder
        server.shutdown()


@pytest.fixture
def read(tmp_path):
    def read(source, named, **vars):
        overrides = {source.name: str(named), "workdir": str(tmp_path / "work"), **vars}
        return land(source, Settings.with_overrides(overrides)).to_pylist()

    return read


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return path


def as_lines(text):
    return "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in json.loads(text))


@pytest.mark.parametrize(
    ("path", "split"),
    [
        ("train.json", "train"),
        ("DEV.JSON", "validation"),
        ("FinQADevSet.json", "validation"),
        ("tatqa_dataset_test_gold.json", "test"),
        ("testset.json", "test"),
        ("train_and_test.json", "test"),
        ("validation/part-0.jsonl", "validation"),
        ("test/train.json", "train"),
        ("latest.json", "train"),
    ],
)
def test_the_name_gives_the_split(path, split):
    assert split_of(Path(path)) == split


@pytest.mark.parametrize(
    ("folder", "split"),
    [("test", "test"), ("FinQA_dev_set", "validation"), ("my-test-run", "train")],
)
def test_a_folder_named_for_a_split_keeps_it(read, tmp_path, monkeypatch, folder, split):
    file = write(tmp_path / folder / "finqa.json", FILES["finqa"].read_bytes())
    monkeypatch.chdir(file.parent)
    for named in (file.parent, file, ".", file.name):
        assert {row["split"] for row in read(FINQA, named)} == {split}


@both_sources
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: as_lines(text).encode("utf-8-sig"),
    ],
    ids=["windows", "powershell", "json-lines"],
)
def test_a_file_saved_another_way_gives_the_same_rows(read, tmp_path, source, save):
    clean = FILES[source.name]
    saved = write(tmp_path / "Zoë's data" / clean.name, save(clean.read_text(encoding="utf-8")))
    write(saved.parent / "__MACOSX" / f"._{clean.name}", b"\0\5")
    # The checksum is that of the file's bytes.
    rows, expected = (
        [{**row, "checksum": None} for row in read(source, path)] for path in (saved.parent, clean)
    )
    assert rows == expected


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"table": "none"}, "table: Input should be a valid list"),
        ({"qa": {"question": " ", "gold_inds": {"text_0": ""}}}, "qa.question"),
        ({"qa": {"question": "why?", "gold_inds": {}}}, "qa.gold_inds"),
        ({"pre_text": ["half a \ud800 pair"]}, "pre_text.0"),
        ({"post_text": ["many"] * 2_001}, "at most 2000 items"),
        ({"text_retrieved_all": [{"ind": "text_0", "score": float("nan")}]}, "finite"),
    ],
)
def test_a_malformed_record_costs_only_itself(read, tmp_path, change, problem):
    first, second = json.loads(FILES["finqa"].read_bytes())
    bad, good = read(FINQA, write(tmp_path / "dev.json", [first | change, second]))
    assert problem in bad["problem"]
    assert (good["problem"], good["record_id"]) == (None, second["id"])


def test_a_broken_line_costs_only_itself(read, tmp_path):
    lines = '{"id": "cut sh\n7\n' + as_lines(FILES["finqa"].read_text(encoding="utf-8"))
    rows = read(FINQA, write(tmp_path / "dev.jsonl", lines.encode()))
    assert [row["problem"] is None for row in rows] == [False, False, True, True]
    assert "not JSON" in rows[0]["problem"]


def test_a_malformed_question_spares_the_others_on_its_page(read, tmp_path):
    (page,) = json.loads(FILES["tatqa"].read_bytes())
    page["questions"].insert(0, None)
    rows = read(TATQA, write(tmp_path / "dev.json", [page]))
    assert [row["problem"] is None for row in rows] == [False, True, True]


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[]",
        b"a,b\n1,2\n",
        b'[{"id": ',
        b"PK\3\4\xff",
        b"[" * 10**5,
        FILES["tatqa"].read_bytes(),
    ],
    ids=["empty", "no-records", "csv", "cut-short", "zip", "deep", "tatqa"],
)
def test_another_kind_of_file_is_refused(read, tmp_path, data):
    with pytest.raises(UserError, match=r"train\.json is not FinQA"):
        read(FINQA, write(tmp_path / "train.json", data))


def test_a_missing_path_and_a_folder_without_json_are_named(read, tmp_path):
    with pytest.raises(UserError, match=r"gone\.json is not a file or folder"):
        read(FINQA, tmp_path / "gone.json")
    with pytest.raises(UserError, match=r"holds no \.json"):
        read(FINQA, tmp_path)


def test_shared_companies_cannot_be_found_from_train_alone(read):
    with pytest.raises(UserError, match="needs dev or test"):
        read(FINQA, SAMPLE / "finqa" / "train.json", qa_drop_shared_companies=True)


@both_sources
def test_splits_are_downloaded_once(read, mirror, source):
    served = [
        write(mirror / source.upstream / path.name, path.read_bytes())
        for path in (SAMPLE / source.name).iterdir()
    ]
    downloaded = read(source, "Train, dev,test")
    assert sorted(downloaded, key=str) == sorted(read(source, SAMPLE / source.name), key=str)
    for path in served:
        path.unlink()
    assert read(source, "train,dev,test") == downloaded


def test_an_error_page_is_not_cached(read, mirror):
    served = write(mirror / FINQA.upstream / "dev.json", b"<html>Sign in</html>")
    with pytest.raises(UserError, match="not JSON"):
        read(FINQA, "dev")
    write(served, FILES["finqa"].read_bytes())
    assert len(read(FINQA, "dev")) == 2
