"""`hardneg push`, against a stand-in for the Hub."""

import pytest

from hub_server import Repository

CARD = b"---\ntags: [hardneg-finqa]\n---\n# FinQA\n"
PUSHED = "Upload hardneg's finqa export"
FILES = {"README.md": CARD, "full/train-00000.parquet": b"1", "beir/full/qrels/test.tsv": b"2"}


def write_export(workdir, files, dataset="finqa"):
    for name, content in files.items():
        path = workdir / "export" / dataset / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return workdir


@pytest.fixture
def workdir(tmp_path):
    return write_export(tmp_path / "work", {**FILES, ".DS_Store": b"", "full/secret.jsonl": b""})


def refusal(result):
    assert result.returncode != 0
    assert "Traceback" not in result.stdout
    return result.stdout


def test_a_new_repository_is_private_and_holds_the_export(push, hub, workdir):
    result = push(workdir, "finqa-hn")
    assert f"{hub.url}/datasets/me/finqa-hn (private)" in result.stdout
    assert "did not upload them: full/secret.jsonl\n" in result.stdout
    assert hub.repositories == {"me/finqa-hn": Repository(True, {".gitattributes": b"", **FILES})}


@pytest.mark.parametrize("lists_commits", [True, False])
def test_a_second_push_deletes_only_what_the_first_wrote(push, hub, workdir, lists_commits):
    stale = {"README.md": CARD, "full/train-00001.parquet": b"", "finqa_hn8.jsonl": b""}
    mine = {"LICENSE": b"1", "full/mine.parquet": b"2", "labels.tsv": b"3", "a.jsonl": b"4"}
    titles = {}
    if lists_commits:
        mine["hn8/train-00000.parquet"] = b"5"
        titles = dict.fromkeys(stale, f"{PUSHED} (part 2)") | dict.fromkeys(mine, "Add files")
    hub.repositories["me/data"] = Repository(True, stale | mine, titles)
    assert push(workdir, "me/data", "--public").returncode == 0
    assert hub.repositories["me/data"] == Repository(False, FILES | mine)


def test_a_card_that_the_owner_edited_is_not_overwritten(push, hub, workdir):
    files = {**FILES, "README.md": CARD + b"Cite me."}
    titles = dict.fromkeys(FILES, PUSHED) | {"README.md": "Update README.md"}
    hub.repositories["me/data"] = Repository(True, dict(files), titles)
    assert "owner's own README.md" in refusal(push(workdir, "me/data"))
    assert hub.repositories["me/data"].files == files


@pytest.mark.parametrize(
    ("is_private", "files", "cause"),
    [
        (False, {}, "is public. Add --public"),
        (True, {"mine.parquet": b"1"}, "something other than"),
        (True, {"README.md": b"# Mine"}, "owner's own README.md"),
    ],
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
