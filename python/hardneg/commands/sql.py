"""Run a query, or a named analysis, on the warehouse. With neither, list the analyses."""

import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.errors import UserError
from hardneg.invocation import add_workdir_argument
from hardneg.project import DATASETS


def configure(parser: ArgumentParser) -> None:
    add_workdir_argument(parser)
    parser.add_argument(
        "--format",
        choices=("table", "csv", "jsonl"),
        default="table",
        help="a table shows the first 200 rows, and the others all",
    )
    parser.add_argument("query", nargs="?", help="SQL, a .sql file, or an analysis's name")
    parser.add_argument(
        "parameters", nargs="*", metavar="NAME=VALUE", help="for each getvariable('NAME') in it"
    )


def run(arguments: Namespace) -> int:
    import duckdb

    from hardneg.audit.analyses import catalogue, find_query
    from hardneg.audit.results import WRITERS
    from hardneg.warehouse import connect, find_workdir, unfinished_warning

    if arguments.query is None:
        print(catalogue())
        return 0
    query = find_query(arguments.query)
    values = query.bind(arguments.parameters)
    workdir = find_workdir(arguments.workdir)
    with connect(workdir) as warehouse:
        if warning := unfinished_warning(warehouse):
            print(f"hardneg: {warning}", file=sys.stderr)
        try:
            WRITERS[arguments.format](query.run(warehouse, values))
        except duckdb.Error as error:
            raise UserError(_explain(str(error), workdir)) from None
    return 0


def _explain(error: str, workdir: Path) -> str:
    if "No files found" in error and "landing" in error:
        return (
            f"{error}\nThis view reads landing/ where the last build left it."
            " If the work folder has moved, build again."
        )
    missing = re.search(r"Table with name (\w+) does", error)
    if missing and missing[1] in (dataset.triplets for dataset in DATASETS.values()):
        return f"{workdir} has no {missing[1]}. Build its input, or name a --workdir."
    return error
