"""A card says what made its rows, also when they come from two builds."""

import re
import shutil

import duckdb
import yaml

from builds import ROOT, SAMPLE, build, hardneg, query, try_build


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}


def test_the_mix_records_two_builds_and_that_record_builds_it_again(tmp_path_factory, tmp_path):
    seeds, workdir = tmp_path_factory.mktemp("seeds"), tmp_path_factory.mktemp("two")
    lines = (ROOT / "seeds/financebench_company_years.csv").read_text().splitlines()
    (seeds / "financebench_company_years.csv").write_text("\n".join(lines[:2]))
    formats = ["parquet", "flagembedding"]
    build(workdir, dera=SAMPLE / "dera", seeds=seeds, xbrl_max_negatives=5, formats=formats)
    printed = try_build(workdir, tenk=SAMPLE / "tenk", seeds=seeds, mix_driver_share=0.9).stdout

    mix = workdir / "export/mix"
    recorded = yaml.safe_load((mix / "vars.yml").read_bytes())
    assert (recorded["xbrl_max_negatives"], recorded["mix_driver_share"]) == (5, 0.9)
    assert (mix / "flagembedding").is_dir() and not (
        workdir / "export/items/flagembedding"
    ).exists()

    card = (mix / "README.md").read_text("utf-8")
    assert "Warning: mix_driver_share asks for" in printed and "too few `driver` rows" in card
    assert "is not hardneg's default recipe" in card
    assert "`financebench_company_years` was edited" in card and "No company that Fin" not in card

    [command] = re.findall(r"^hardneg (build .*)$", card, re.MULTILINE)
    folders = {"FOLDER_OF_DERA": SAMPLE / "dera", "FOLDER_OF_TENK": SAMPLE / "tenk"}
    words = [folders.get(word, word) for word in command.split()]
    result = hardneg(*words, "--workdir", tmp_path, cwd=mix)
    assert result.returncode == 0, result.stdout
    assert files_of(tmp_path / "export/mix") == files_of(mix)

    # As after a build of DERA that was killed.
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        warehouse.execute("delete from provenance where node like 'rebuilt%'")
    result = try_build(tmp_path, "--select", "mix_producers+", tenk=SAMPLE / "tenk")
    assert result.returncode == 0 and "export/mix is as it was" in result.stdout, result.stdout
    assert files_of(tmp_path / "export/mix") == files_of(mix)
    assert query(tmp_path, "select is_finished from builds where dataset = 'mix'") == [(False,)]


def test_a_selection_in_a_copied_folder_writes_there_and_only_what_is_true(sample, tmp_path):
    workdir = shutil.copytree(sample, tmp_path / "copy")
    original = (sample / "export/tatqa/README.md").stat()
    shutil.rmtree(workdir / "export/finqa")
    result = try_build(
        workdir, "--select", "finqa_export", "tatqa_export", qa_drop_shared_companies=True
    )
    assert "export/finqa is not written" in result.stdout
    assert "different qa_drop_shared_companies" in result.stdout
    assert not (workdir / "export/finqa").exists()
    # That var does not shape TAT-QA.
    assert str(workdir / "export/tatqa") in result.stdout
    assert (sample / "export/tatqa/README.md").stat().st_mtime_ns == original.st_mtime_ns
