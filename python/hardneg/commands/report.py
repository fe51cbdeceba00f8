"""Write report.html: one page of funnels, mixes, histograms and sample rows."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.invocation import add_workdir_argument
from hardneg.project import REPORT


def configure(parser: ArgumentParser) -> None:
    add_workdir_argument(parser)
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help=f"default: {REPORT} in the work folder"
    )


def run(arguments: Namespace) -> int:
    from hardneg.report.page import write_report
    from hardneg.warehouse import find_workdir

    workdir = find_workdir(arguments.workdir)
    output = (arguments.output or workdir / REPORT).expanduser().absolute()
    write_report(workdir, output)
    print(f"Wrote {output}")
    return 0
