"""Score the configured 10-K judge on a file of labelled siblings."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.invocation import requested_vars
from hardneg.project import INPUTS, REAL_WORKDIR
from hardneg.settings import Settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="JSON Lines, as docs/llm.md describes")
    parser.add_argument("--split", help="only the queries with this `split`")
    parser.add_argument(
        "--workdir", type=Path, metavar="DIR", help="for its cache; default: ./build"
    )
    parser.add_argument("--vars", default="{}", metavar="YAML", help="such as '{llm: openai}'")
    parser.set_defaults(**dict.fromkeys(INPUTS))


def run(arguments: Namespace) -> int:
    from hardneg.items.calibration import calibrate, read_labelled, report

    settings = Settings.with_overrides({"workdir": str(REAL_WORKDIR), **requested_vars(arguments)})
    queries = read_labelled(arguments.file, arguments.split)
    print(*report(*calibrate(queries, settings)), sep="\n")
    return 0
