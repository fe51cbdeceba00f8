"""A build for the user's own companies and inputs."""

import shutil

import duckdb
import pytest

from builds import SAMPLE, query, try_build
from hardneg.build import Build
from hardneg.provenance import Node
from hardneg.settings import Settings
from hardneg.summary import empty_split_warnings

MICROSOFT = 789019
IN_TEST = 9900101
ROASTER = 9900105


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """One of the sample's filers takes the CIK of a company that FinanceBench asks about."""
    quarters = shutil.copytree(SAMPLE / "dera", tmp_path_factory.mktemp("in") / "dera")
    for path in quarters.glob("*/sub.txt"):
        path.write_text(path.read_text().replace("\t9000101\t", f"\t{MICROSOFT}\t"))
    workdir = tmp_path_factory.mktemp("work")
    result = try_build(
        workdir, dera=quarters, tenk=SAMPLE / "tenk", companies=f"kpmp, HLVB, {IN_TEST}"
    )
    assert result.returncode == 0, result.stdout
    return workdir, result.stdout


def test_only_they_are_asked_about_and_they_are_trained_on(built):
    def asked(table):
        return set(query(built[0], f"select meta_cik, split from {table}"))

    assert asked("xbrl_triplets") == {(MICROSOFT, "train")}
    assert asked("item_triplets") == {(IN_TEST, "train")}
    named = {(cik, "train") for cik in (MICROSOFT, IN_TEST, ROASTER)}
    assert {(ROASTER, "train")} <= asked("filing_triplets") <= named
    assert {(MICROSOFT, "train"), (ROASTER, "train")} <= asked("mix_triplets") <= named


def test_others_are_still_peers(built):
    peers = query(built[0], "select distinct unnest(negative_ciks) from mix_triplets")
    assert (9000103,) in peers


@pytest.mark.parametrize("dataset", ["xbrl", "filings", "mix"])
def test_the_card_says_that_financebench_is_spoiled(built, dataset):
    card = (built[0] / "export" / dataset / "README.md").read_text()
    assert "FinanceBench is spoiled" in card
    assert "open questions ask about" not in card


def test_the_build_says_why_nothing_is_held_out(built):
    assert "xbrl has no validation or test rows. A company that --companies names" in built[1]


@pytest.mark.parametrize(
    ("filled", "vars", "advice"),
    [
        ({"train", "test"}, {}, "raise validation_share."),
        ({"test"}, {}, "no train rows. Name its companies"),
        ({"train", "test"}, {"validation_share": 0}, None),
    ],
)
def test_an_empty_split_comes_with_advice(filled, vars, advice):
    warnings = empty_split_warnings("xbrl", filled, Settings.with_overrides(vars))
    assert [advice in warning for warning in warnings] == [True] * bool(advice)


def test_a_build_says_when_it_goes_without_an_input_of_the_last():
    warehouse, graph = duckdb.connect(), {"settings": Node([], "python", True, {})}
    both = {"tenk": str(SAMPLE / "tenk"), "tenq": str(SAMPLE / "tenq")}
    assert Build(warehouse, both, graph).notes == []
    [note] = Build(warehouse, {"tenk": both["tenk"]}, graph).notes
    assert "filings was last built with --tenq too" in note
