"""Build the datasets whose input is named, or the sample."""

from argparse import ArgumentParser, Namespace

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
    from hardneg.stopping import stop_on_signals

    stop_on_signals()
    return 0 if run_dbt(requested_vars(arguments), arguments.dbt_arguments) else 1
