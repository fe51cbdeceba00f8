"""The `hardneg` command."""

import argparse
import os
import pkgutil
import sys
from importlib import import_module

from hardneg import commands
from hardneg.errors import UserError


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="hardneg",
        description="Build hard-negative training data for financial retrievers from SEC filings.",
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        command = import_module(f"{commands.__name__}.{found.name}")
        subparser = subparsers.add_parser(
            found.name, help=command.__doc__, description=command.__doc__
        )
        command.configure(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args()
    try:
        sys.exit(arguments.run(arguments))
    except UserError as error:
        sys.exit(f"hardneg: {error}")
    except BrokenPipeError:
        # As under `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except OSError as error:
        sys.exit(f"hardneg: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
