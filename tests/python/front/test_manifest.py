"""A new export replaces the files of the last one, and no file of the user's."""

import pytest

from hardneg.errors import UserError
from hardneg.manifest import MANIFEST, check_replaceable, remove_export, replacing

FIRST = {"README.md": "hardneg-finqa", "full/train-00000.parquet": "1", "finqa_hn8.jsonl": "1"}
SECOND = {"README.md": "hardneg-finqa, again", "hn8/train-00000.parquet": "2"}
MINE = {"full/mine.parquet": "a", "mine/train-00000.parquet": "b", ".git/HEAD": "c"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def export(folder, files):
    with replacing(folder) as new:
        write(new, files)


def read(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "finqa"


@pytest.mark.parametrize("first_export", [export, write], ids=["listed", "version 0.1.0"])
def test_the_users_files_outlive_replacement_and_removal(folder, first_export):
    first_export(folder, FIRST)
    write(folder, MINE)
    (folder / ".git/refs").mkdir()
    export(folder, SECOND)
    assert read(folder) == SECOND | MINE
    remove_export(folder)
    assert read(folder) == MINE
    assert (folder / ".git/refs").is_dir()


def test_an_export_with_nothing_of_the_users_goes_whole(folder):
    export(folder, FIRST)
    remove_export(folder)
    assert not list(folder.parent.iterdir())


def test_an_edited_or_foreign_card_is_refused_in_advance(folder):
    write(folder, {"README.md": "my notes"})
    with pytest.raises(UserError, match=r"would replace README\.md"):
        check_replaceable(folder)
    (folder / "README.md").unlink()
    export(folder, FIRST)
    write(folder, {"README.md": "hardneg-finqa, and my notes"})
    with pytest.raises(UserError, match=r"would replace README\.md"):
        check_replaceable(folder)


def test_a_users_file_under_a_new_files_name_stops_the_export(folder):
    export(folder, FIRST)
    write(folder, {"hn8/train-00000.parquet": "mine"})
    with pytest.raises(UserError, match="would replace hn8/train"):
        export(folder, SECOND)
    assert read(folder) == FIRST | {"hn8/train-00000.parquet": "mine"}


def test_a_linked_export_folder_stays_a_link(folder, tmp_path):
    (tmp_path / "disk").mkdir()
    folder.symlink_to(tmp_path / "disk")
    export(folder, FIRST)
    assert folder.is_symlink() and read(tmp_path / "disk") == FIRST
