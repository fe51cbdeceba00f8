"""What a build does with whatever it finds in its work folder."""

import shutil

import duckdb
import pytest

from builds import SAMPLE, query
from hardneg.errors import UserError
from hardneg.ownership import claim_warehouse, dbt_folder
from hardneg.qa.finqa import FINQA
from hardneg.qa.inputs import input_files
from hardneg.report.page import write_report
from hardneg.settings import Settings
from hardneg.tenk.sources import list_files
from hardneg.workdir import prepare


def prepare_sample(workdir):
    prepare(Settings.with_overrides({"workdir": str(workdir)}))


def prepare_real(workdir, finqa=SAMPLE / "finqa"):
    prepare(Settings.with_overrides({"workdir": str(workdir), "finqa": str(finqa)}))


def write(path, text="kept"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_real_data_replaces_the_sample_and_nothing_else(sample, tmp_path):
    workdir = shutil.copytree(sample, tmp_path / "work")
    names = ["cache/reply", "export/notes.txt", "export/xbrl/page/mine.parquet", "export/my/a.tsv"]
    names += ["landing/dera/2025q1.zip", "report.html", ".lock", "warehouse.duckdb.tmp/notes"]
    others = [write(workdir / name) for name in [*names, "export/tatqa/README.md"]]
    with duckdb.connect(workdir / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table xbrl_my_picks as select 1")
    with pytest.raises(UserError, match="does not exist"):
        prepare_real(workdir, tmp_path / "absent")
    assert (workdir / "export/mix").exists()

    prepare_real(workdir)
    assert query(workdir, "show tables") == [("workdir",), ("xbrl_my_picks",)]
    assert all(path.read_text() == "kept" for path in others)
    exported = {path for path in workdir.glob("export/**/[!.]*") if path.is_file()}
    assert exported == {path for path in others if "export" in path.parts}


def test_a_database_of_the_users_is_not_taken_for_the_warehouse(tmp_path):
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table settings as select 'mine' as value")
    with pytest.raises(UserError, match="not a warehouse that hardneg made"):
        prepare_real(tmp_path)
    assert query(tmp_path, "show tables") == [("settings",)]


def test_a_warehouse_that_only_dbt_seed_has_filled_is_hardnegs(tmp_path):
    claim_warehouse(tmp_path)
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("create table stop_words as select 'a' as word")
    prepare_real(tmp_path)
    assert query(tmp_path, "from workdir") == [(False,)]


def test_a_users_dbt_folder_is_not_written_in(sample, tmp_path):
    write(tmp_path / "dbt/manifest.json")
    assert dbt_folder(tmp_path) == tmp_path / "dbt-hardneg"
    assert dbt_folder(sample) == sample / "dbt"


def test_a_report_replaces_only_a_report(sample, tmp_path):
    mine = write(tmp_path / "mine.html")
    with pytest.raises(UserError, match="not a report that hardneg wrote"):
        write_report(sample, mine)
    assert mine.read_text() == "kept"
    for _ in range(2):
        write_report(sample, tmp_path / "report.html")


def test_an_input_that_holds_a_work_folder_gives_only_the_users_files(sample, tmp_path):
    for workdir in (tmp_path, tmp_path / "build/sample"):
        shutil.copytree(sample, workdir, dirs_exist_ok=True)
        write_report(workdir, workdir / "report.html")
        write(workdir / "cache/finqa/train.json")
        write(workdir / f"eval/models/{'a' * 16}/model/config.json")
    names = ["a.json", "eval/b.json", "export/c.jsonl", "landing/finqa/d.json"]
    for name in (*names, "landing/tenk/e.htm"):
        write(tmp_path / name)
    assert [file.name for file in input_files(FINQA, str(tmp_path), tmp_path)] == names
    assert list(list_files(str(tmp_path)).files) == ["landing/tenk/e.htm"]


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
    write(tmp_path / "export/finqa/README.md", "tags: [hardneg-finqa]")
    with pytest.raises(UserError, match="holds real data"):
        prepare_sample(tmp_path)


def test_an_export_that_was_killed_in_mid_swap_comes_back(tmp_path):
    write(tmp_path / "export/.finqa.abcd_123.hardneg-scratch/old/notes")
    write(tmp_path / "export/.finqa.abcd_123.hardneg-scratch/new/notes", "half")
    scratch = write(tmp_path / "landing/dera/.2024q1.abcd_123.hardneg-scratch/new/num")
    prepare_real(tmp_path)
    assert [path.name for path in (tmp_path / "export").iterdir()] == ["finqa"]
    assert (tmp_path / "export/finqa/notes").read_text() == "kept"
    assert not scratch.exists()


def test_a_damaged_warehouse_is_named(tmp_path):
    (tmp_path / "warehouse.duckdb").write_bytes(b"not a database" * 1000)
    with pytest.raises(UserError, match="Delete it"):
        prepare_real(tmp_path)


def test_scratch_leaves_the_cache_and_nothing_else_does(tmp_path):
    scratch = write(tmp_path / "cache/dera/.2025q1.zip.abcd_123.hardneg-scratch/new").parent
    names = ("dera/2024q4.zip", ".git/new", ".my.download/new")
    kept = [write(tmp_path / "cache" / name) for name in names]
    prepare_real(tmp_path)
    assert not scratch.exists() and all(path.exists() for path in kept)


def test_a_bad_file_of_chunks_is_refused_before_any_download(tmp_path):
    chunks = write(tmp_path / "chunks.jsonl", '{"id": 1, "text": "a", "filing": "b"}\n' * 2)
    named = {"workdir": str(tmp_path / "work"), "tenk": "2025q1", "chunks": str(chunks)}
    with pytest.raises(UserError, match="line 2: the id '1' was used before"):
        prepare(Settings.with_overrides(named))
    assert not (tmp_path / "work").exists()


def test_an_empty_input_is_refused(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "train.json").touch()
    for name in ("folder", "train.json"):
        with pytest.raises(UserError, match=f"{name} is empty"):
            prepare_real(tmp_path / "work", tmp_path / name)
