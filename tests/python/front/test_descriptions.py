"""Every reason has an explanation, and everything in `dbt docs` a description."""

import csv
import json
import re

import duckdb
import pyarrow.parquet as pq
import pytest

from builds import ROOT, query

LEDGER = ("drops", "funnel", "drop_counts", "drop_reasons", "tenk_sections")
# The QA evidence models name a unit's `role`. Every role but these becomes a reason.
KEPT_ROLES = {"gold", "header", "unsure"}
# The first is compiled only with --companies. The second says why a chunk may answer a query.
NO_DROPS = {"known_filers", "filing_withheld"}


@pytest.fixture(scope="module")
def nodes(sample):
    manifest = json.loads((sample / "dbt" / "manifest.json").read_bytes())
    return {
        node["name"]: node
        for node in manifest["nodes"].values()
        if node["resource_type"] in ("model", "seed")
    }


def outcomes(expression):
    """The texts that an expression can give, as opposed to those that it tests for."""
    match expression:
        case {"class": "CONSTANT"}:
            yield from re.findall(r"^'(\w+)'$", sql_of(expression))
        case {"class": "CASE", "case_checks": checks, "else_expr": otherwise}:
            yield from outcomes([*(check["then_expr"] for check in checks), otherwise])
        case {"class": "COMPARISON" | "LAMBDA"}:
            return
        case dict():
            yield from outcomes(list(expression.values()))
        case list():
            for part in expression:
                yield from outcomes(part)


def sql_of(expression):
    statement = parse("select 1")
    statement["statements"][0]["node"]["select_list"] = [{**expression, "alias": ""}]
    [(sql,)] = duckdb.execute("select json_deserialize_sql(?)", [json.dumps(statement)]).fetchall()
    return sql.removeprefix("SELECT ")


def parse(sql):
    [(tree,)] = duckdb.execute("select json_serialize_sql(?)", [sql]).fetchall()
    assert not json.loads(tree)["error"], tree
    return json.loads(tree)


def columns_named(pattern, tree):
    if isinstance(tree, dict) and "class" in tree and re.fullmatch(pattern, tree.get("alias", "")):
        yield tree
    elif isinstance(tree, dict | list):
        for part in tree.values() if isinstance(tree, dict) else tree:
            yield from columns_named(pattern, part)


def test_the_seeds_explain_exactly_the_reasons_that_the_sql_can_give(sample, nodes):
    given = set()
    for name, node in nodes.items():
        if node.get("language") == "sql" and name not in NO_DROPS:
            pattern = r"(\w+_)?reason|fault" + ("|role" if name.endswith("_evidence") else "")
            given.update(outcomes(list(columns_named(pattern, parse(node["compiled_code"])))))
    explained = query(sample, "select reason from drop_reasons where len(explanation) > 10")
    assert given - KEPT_ROLES == {reason for (reason,) in explained}


def test_drop_reasons_holds_each_seed_row_and_none_twice(sample):
    seeded = {
        (row["dataset"], row["reason"])
        for seed in ROOT.glob("seeds/**/*_drop_reasons.csv")
        for row in csv.DictReader(seed.read_text(encoding="utf-8").splitlines())
        if row["dataset"] != "any"
    }
    held = query(sample, "select dataset, reason from drop_reasons")
    assert len(held) == len(set(held)) and seeded <= set(held)


def test_every_model_and_seed_is_described(nodes):
    assert [name for name, node in nodes.items() if not node["description"].strip()] == []


def test_every_published_column_is_described(sample, nodes):
    triplets = {"xbrl": "xbrl", "items": "item", "finqa": "finqa", "tatqa": "tatqa", "mix": "mix"}
    published = {
        (table, column)
        for table in (*LEDGER, *(f"{prefix}_triplets" for prefix in triplets.values()))
        for column, *_ in query(sample, f"describe {table}")
    } | {
        (f"{prefix}_triplets", column)
        for dataset, prefix in triplets.items()
        for shard in (sample / "export" / dataset).glob("*/train-*.parquet")
        for column in pq.read_schema(shard).names
    }
    described = {
        (table, name)
        for table, node in nodes.items()
        for name, column in node["columns"].items()
        if column["description"].strip()
    }
    assert sorted(published - described) == []
