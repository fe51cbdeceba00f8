"""Build the datasets whose input is named, or the sample."""

import os
import signal
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from types import FrameType

from hardneg.invocation import add_var_arguments, requested_vars, run_dbt


def configure(parser: ArgumentParser) -> None:
    add_var_arguments(parser)
    parser.add_argument(
        "dbt_arguments",
        nargs="*",
        metavar="-- dbt arguments",
        help="such as --select MODEL+, --quiet, or --log-level info for dbt's own output",
    )


def run(arguments: Namespace) -> int:
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    return 0 if run_dbt(requested_vars(arguments), arguments.dbt_arguments) else 1


def _stop(number: int, frame: FrameType | None) -> None:
    """Exits at once, which every write is made to survive.

    dbt would wait for its running Python models, and those would go on downloading and paying.
    """
    import psutil

    os.write(2, b"\nhardneg: Stopped. Downloads and LLM replies are kept for the next build.\n")
    for worker in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    os._exit(128 + number)
