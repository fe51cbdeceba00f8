"""A folder is replaced whole or not at all."""

import pytest

from hardneg import files


@pytest.fixture(params=["exchange", "two renames"])
def target(request, tmp_path, monkeypatch):
    if request.param == "two renames":
        monkeypatch.setattr(files.sys, "platform", "darwin")
    (tmp_path / "data").mkdir()
    (tmp_path / "data/old").touch()
    return tmp_path / "data"


def names(folder):
    return sorted(path.name for path in folder.rglob("*"))


def test_the_old_folder_stands_until_the_new_one_is_whole(target):
    with files.atomic_path(target) as folder:
        folder.mkdir()
        (folder / "new").touch()
        assert names(target) == ["old"]
    assert names(target.parent) == ["data", "new"]


def test_an_interruption_leaves_the_old_folder(target):
    with pytest.raises(KeyboardInterrupt), files.atomic_path(target) as folder:
        folder.mkdir()
        (folder / "new").touch()
        raise KeyboardInterrupt
    assert names(target.parent) == ["data", "old"]
