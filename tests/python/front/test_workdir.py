"""What a build does with whatever it finds in its work folder."""

import shutil

import duckdb
import pytest

from builds import SAMPLE, query
from hardneg.errors import UserError
from hardneg.settings import Settings
from hardneg.workdir import prepare


def prepare_sample(workdir):
    prepare(Settings.with_overrides({"workdir": str(workdir)}))


def prepare_real(workdir, finqa=SAMPLE / "finqa"):
    prepare(Settings.with_overrides({"workdir": str(workdir), "finqa": str(finqa)}))


def write(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("kept")
    return path


def test_real_data_replaces_the_sample_and_nothing_else(sample, tmp_path):
    workdir = shutil.copytree(sample, tmp_path / "work")
    others = [write(workdir / "cache/reply"), write(workdir / "export/notes.txt")]
    with pytest.raises(UserError, match="does not exist"):
        prepare_real(workdir, tmp_path / "absent")
    assert (workdir / "export/xbrl").exists()

    prepare_real(workdir)
    assert query(workdir, "show tables") == [("workdir",)]
    assert [path.name for path in (workdir / "export").iterdir()] == ["notes.txt"]
    assert all(path.exists() for path in others)


def test_a_build_that_stored_nothing_does_not_claim_the_folder(tmp_path):
    prepare_real(tmp_path)
    prepare_sample(tmp_path)
    assert query(tmp_path, "from workdir") == [(True,)]


def test_the_sample_replaces_neither_real_tables_nor_real_exports(tmp_path):
    prepare_real(tmp_path)
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table finqa_records as select 1")
    with pytest.raises(UserError, match="holds real data"):
        prepare_sample(tmp_path)
    (tmp_path / "warehouse.duckdb").unlink()
    write(tmp_path / "export/finqa/README.md")
    with pytest.raises(UserError, match="holds real data"):
        prepare_sample(tmp_path)


def test_an_export_that_was_killed_in_mid_swap_comes_back(tmp_path):
    write(tmp_path / "export/.finqa.abcd_123/old/README.md")
    write(tmp_path / "export/.finqa.abcd_123/new/README.md").write_text("half")
    scratch = write(tmp_path / "landing/dera/.2024q1.abcd_123/new/num")
    prepare_real(tmp_path)
    assert [path.name for path in (tmp_path / "export").iterdir()] == ["finqa"]
    assert (tmp_path / "export/finqa/README.md").read_text() == "kept"
    assert not scratch.exists()


def test_a_damaged_warehouse_is_named(tmp_path):
    (tmp_path / "warehouse.duckdb").write_bytes(b"not a database" * 1000)
    with pytest.raises(UserError, match="Delete it"):
        prepare_real(tmp_path)


def test_scratch_leaves_the_cache_and_nothing_else_does(tmp_path):
    scratch = write(tmp_path / "cache/dera/.2025q1.zip.abcd_123/new").parent
    names = ("dera/2024q4.zip", ".git/new", ".my.download/notes")
    kept = [write(tmp_path / "cache" / name) for name in names]
    prepare_real(tmp_path)
    assert not scratch.exists() and all(path.exists() for path in kept)


def test_an_empty_input_is_refused(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "train.json").touch()
    for name in ("folder", "train.json"):
        with pytest.raises(UserError, match=f"{name} is empty"):
            prepare_real(tmp_path / "work", tmp_path / name)
