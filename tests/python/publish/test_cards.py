"""The generated cards, against the warehouse and the files beside them."""

import hashlib
import re

import pytest
import yaml
from huggingface_hub import DatasetCard

from builds import ROOT, SAMPLE, query
from collisions import positives, train_batches
from hardneg.settings import Settings

LICENCES = {"xbrl": "cc0-1.0", "items": "other", "finqa": "mit", "tatqa": "cc-by-4.0"}


@pytest.fixture(params=LICENCES)
def folder(request, built):
    return built / "export" / request.param


@pytest.fixture
def card(folder):
    return DatasetCard.load(folder / "README.md")


def test_the_configs_list_every_shard_and_one_default(card, folder):
    assert card.data["license"] == LICENCES[folder.name]
    configs = card.data["configs"]
    assert [config["default"] for config in configs] == [True] + [False] * (len(configs) - 1)
    listed = [folder.glob(files["path"]) for config in configs for files in config["data_files"]]
    assert sorted(file for files in listed for file in files) == sorted(folder.rglob("*.parquet"))


def test_the_example_and_schema_are_those_of_the_first_row(card, folder):
    [row] = next(train_batches(folder / card.data["configs"][0]["config_name"], 1))
    lines = card.text.split("## Example")[1].split("## Schema")[0].splitlines()
    for text in (row["query"], positives(row)[0], row["hard_negatives"][0]):
        assert {f"    {line}" for line in text.splitlines() if line} <= set(lines)
    schema = card.text.split("## Schema")[1].split("## Statistics")[0]
    assert re.findall(r"^\| `(\w+)` \| `.+` \| \S.* \|$", schema, re.MULTILINE) == list(row)


def test_the_funnel_has_every_stage_and_reason(card, folder, built):
    stages = "select stage, entered, dropped, kept from funnel where dataset = ?"
    reasons = "select stage, reason, dropped from drop_counts where dataset = ?"
    for row in query(built, stages, folder.name):
        assert re.search(r"\| `{}` \| [a-z -]+ \| {:,} \| {:,} \| {:,} \|".format(*row), card.text)
    for row in query(built, reasons, folder.name):
        assert "| `{}` | `{}` | {:,} | ".format(*row) in card.text
    for (reason,) in query(built, "select reason from drop_reasons where dataset = ?", folder.name):
        assert f"`{reason}`" in card.text


def test_the_vars_build_again_and_no_path_is_published(card, folder, built, export_vars):
    settings = Settings.with_overrides(yaml.safe_load((folder / "vars.yml").read_bytes()))
    for name, value in (export_vars | {"ntuple_tokenizer": "words.json"}).items():
        assert settings[name] == value
    published = card.content + (folder / "inputs.sha256").read_text("utf-8")
    assert str(built.parent) not in published
    assert str(ROOT) not in published


@pytest.mark.parametrize(("dataset", "source"), [("items", "tenk"), ("finqa", "finqa")])
def test_the_checksums_are_those_of_the_input_files(built, dataset, source):
    lines = (built / "export" / dataset / "inputs.sha256").read_text("utf-8").splitlines()
    assert lines
    for checksum, name in (line.split("  ", 1) for line in lines):
        assert hashlib.sha256((SAMPLE / source / name).read_bytes()).hexdigest() == checksum


def test_the_overlap_counts_the_train_rows_in_each_benchmarks_years(built):
    folder = built / "export/xbrl"
    years = [row["meta_ddate"].year for [row] in train_batches(folder / "section", 1)]
    card = (folder / "README.md").read_text("utf-8")
    own = f"{min(years)} to {max(years)}"
    for name, first, last in query(built, "from benchmark_periods"):
        inside = sum(first <= year <= last for year in years)
        assert f"| {name} | {first} to {last} | {own} | {inside:,} of {len(years):,} |" in card
