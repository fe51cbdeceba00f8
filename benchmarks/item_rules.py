"""CPU time of the Item dataset's rules at 7,239 filings, beside one bare pass over the words.

    python benchmarks/item_rules.py FOLDER_OF_10KS [--filings 7239] [--empty 0.35] [--tries 1]

The parsed filings are copied up to the size asked. A share of the copies is left empty, since
many of the original's filings gave no text: the default brings the rows near its 12,000. With one
try, a filing gives up to 3 rows of 12 negatives, as on the `openai` back end; `--tries 3` is the
default of `llm: local`.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner
from dbt_common.events.base_types import EventMsg

from hardneg.project import PROJECT_DIR, WAREHOUSE

# Each copy follows some common words with a stop word of its own, or all would be duplicates.
COPY = """
    create table copies as
    select
        filings.* replace (
            filing_id || copy as filing_id,
            'No.' || copy || ' ' || company as company,
            cik + copy * 10000000 as cik
        ),
        filing_id as original_id,
        word
    from tenk_filings as filings, (
        select word, row_number() over (order by word) as copy from stop_words
    )
    order by copy, filing_id
    limit $filings
"""
REPLACE = """
    create table copied_sections as
    select
        copies.filing_id, item, position, heading, level,
        body.replace(' the ', ' the ' || word || ' ').replace(', ', ', ' || word || ' ') as body
    from copies
    inner join tenk_sections on copies.original_id = tenk_sections.filing_id
    where
        item in ('1', '1A', '1C', '2', '3', '7', '7A')
        and md5_number_lower(copies.filing_id) / 2 ** 64 >= {empty};
    create or replace view tenk_sections as from copied_sections;
    create or replace table tenk_filings as from copies;
    delete from tenk_funnel
"""
FLOOR = r"select sum(len(regexp_extract_all(lower(body), '[\pL\pN]+'))) from tenk_sections"
PYTHON_MODELS = re.compile(r"item_questions|item_\w+_verdicts|items_export")


def build(vars: dict[str, Any], *selection: str) -> Counter[str]:
    """CPU milliseconds by node. Nodes run one at a time, so the process's clock is theirs."""
    spent: Counter[str] = Counter()

    def clock(event: EventMsg) -> None:
        if sign := {"NodeStart": -1, "NodeFinished": 1}.get(event.info.name):
            node = event.data.node_info.node_name
            spent[node] += sign * round(1000 * time.process_time())

    project, scratch = str(PROJECT_DIR), f"{vars['workdir']}/dbt"
    arguments = ["build", "--quiet", "--threads", "1", "--vars", json.dumps(vars)]
    arguments += ["--project-dir", project, "--profiles-dir", project]
    arguments += ["--target-path", scratch, "--log-path", scratch]
    arguments += ["--indirect-selection", "cautious", "--exclude", "test_type:unit"]
    if not dbtRunner(callbacks=[clock]).invoke([*arguments, "--select", *selection]).success:
        raise SystemExit("The build failed.")
    return spent


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tenk", type=Path)
    parser.add_argument("--filings", type=int, default=7239)
    parser.add_argument("--empty", type=float, default=0.35)
    parser.add_argument("--tries", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as workdir:
        vars = {"workdir": workdir, "tenk": str(arguments.tenk.resolve())}
        parse = [
            "--",
            "--quiet",
            "--select",
            "+tenk_sections",
            "+tenk_funnel",
            "resource_type:seed",
        ]
        command = [sys.executable, "-m", "hardneg", "build", "--vars", json.dumps(vars), *parse]
        subprocess.run([*command, "--exclude", "test_type:unit", "test_type:data"], check=True)
        with duckdb.connect(Path(workdir, WAREHOUSE)) as warehouse:
            warehouse.execute(COPY, {"filings": arguments.filings})
            warehouse.execute(REPLACE.format(empty=arguments.empty))
            start = time.process_time()
            warehouse.execute(FLOOR).fetchall()
            floor = time.process_time() - start
        selection = (
            "settings",
            "drop_reasons",
            "path:models/datasets/items",
        )
        spent = build({**vars, "items_local_tries": arguments.tries}, *selection)
        DuckDBConnectionManager.close_all_connections()  # type: ignore[no-untyped-call]
        with duckdb.connect(Path(workdir, WAREHOUSE)) as warehouse:
            warehouse.sql("from items_funnel order by position").show()
    for node, milliseconds in spent.most_common(16):
        print(f"{milliseconds / 1000:6.1f}  {node}")
    aside = sum(time for node, time in spent.items() if PYTHON_MODELS.match(node)) / 1000
    rules = spent.total() / 1000 - aside
    print(f"Rules and tests: {rules:.1f} CPU s, {rules / floor:.1f} times the floor ({floor:.1f}).")
    print(f"Local rephraser, local judge and export: {aside:.1f} CPU s.")


if __name__ == "__main__":
    main()
