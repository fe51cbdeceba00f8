"""`hardneg push`, against a stand-in for the Hub."""

import pytest

from hub_server import Repository

CARD = b"---\ntags: [hardneg-finqa]\n---\n# FinQA\n"
FILES = {"README.md": CARD, "full/train-00000.parquet": b"1", "beir/full/qrels/test.tsv": b"2"}


def write_export(workdir, files, dataset="finqa"):
    for name, content in files.items():
        path = workdir / "export" / dataset / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return workdir


@pytest.fixture
def workdir(tmp_path):
    return write_export(tmp_path / "work", {**FILES, ".DS_Store": b""})


def refusal(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stdout
    return result.stdout


def test_a_new_repository_is_private_and_holds_the_export(push, hub, workdir):
    result = push(workdir, "finqa-hn")
    assert f"{hub.url}/datasets/me/finqa-hn (private)" in result.stdout
    assert hub.repositories == {"me/finqa-hn": Repository(True, {".gitattributes": b"", **FILES})}


def test_a_second_push_leaves_no_stale_shard_and_can_publish(push, hub, workdir):
    stale = {"README.md": CARD, "full/train-00001.parquet": b"", "old.jsonl": b""}
    hub.repositories["me/data"] = Repository(True, {**stale, "LICENSE": b"mine"})
    assert push(workdir, "me/data", "--public").returncode == 0
    assert hub.repositories["me/data"] == Repository(False, {**FILES, "LICENSE": b"mine"})


@pytest.mark.parametrize(
    ("is_private", "files", "cause"),
    [(False, {}, "is public. Add --public"), (True, {"mine.parquet": b"1"}, "would delete")],
)
def test_a_public_or_foreign_repository_is_left_alone(push, hub, workdir, is_private, files, cause):
    hub.repositories["me/data"] = Repository(is_private, dict(files))
    assert cause in refusal(push(workdir, "me/data"))
    assert hub.repositories["me/data"] == Repository(is_private, files)


@pytest.mark.parametrize(
    ("repo_id", "token", "cause"),
    [("me/data", "", "HF_TOKEN"), ("me/data", "hf_wrong", "401"), ("a/b/c", "hf_any", "a/b/c")],
)
def test_a_push_that_cannot_work_says_why(push, hub, workdir, repo_id, token, cause):
    assert cause in refusal(push(workdir, repo_id, HF_TOKEN=token))
    assert not hub.repositories


def test_one_of_several_exports_must_be_chosen(push, hub, workdir):
    card = CARD.replace(b"finqa", b"xbrl")
    write_export(workdir, {"README.md": card}, "xbrl")
    assert "--dataset from finqa, xbrl" in refusal(push(workdir, "me/data"))
    assert "no tatqa export" in refusal(push(workdir, "me/data", "--dataset", "tatqa"))
    assert push(workdir, "me/data", "--dataset", "xbrl").returncode == 0
    assert hub.repositories["me/data"].files == {".gitattributes": b"", "README.md": card}


def test_the_sample_is_refused(push, hub, built):
    assert "fictional sample" in refusal(push(built, "me/data"))
    assert not hub.repositories
