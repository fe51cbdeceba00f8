"""Print the LLM calls, tokens and cost of a 10-K build with `llm: openai`, and spend nothing."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from hardneg.errors import UserError
from hardneg.invocation import add_var_arguments, requested_vars, run_dbt
from hardneg.project import WAREHOUSE
from hardneg.settings import Settings

_FREE_STAGES = ("--quiet", "--select", "+item_briefs", "--exclude-resource-type", "test unit_test")


def configure(parser: ArgumentParser) -> None:
    add_var_arguments(parser)


def run(arguments: Namespace) -> int:
    import duckdb

    from hardneg.items.estimate import project, report
    from hardneg.llm.endpoints import read_endpoints

    overrides = {"llm_model": "(unnamed)", **requested_vars(arguments), "llm": "openai"}
    settings = Settings.with_overrides(overrides)
    if settings.source("tenk") is None:
        raise UserError("Only the 10-K dataset calls a language model. Name its input with --tenk.")
    endpoints = read_endpoints(settings)
    for folder in (settings.cache, settings.landing):
        folder.mkdir(parents=True, exist_ok=True)
    # A warehouse of its own leaves the last build's tables whole. Downloads and parsing are shared.
    with TemporaryDirectory(prefix=".estimate.", dir=settings.workdir) as scratch:
        for folder in (settings.cache, settings.landing):
            Path(scratch, folder.name).symlink_to(folder, target_is_directory=True)
        if not run_dbt({**overrides, "workdir": scratch}, _FREE_STAGES):
            return 1
        from hardneg.adapter.runner import release_warehouse

        release_warehouse()
        with duckdb.connect(Path(scratch, WAREHOUSE), read_only=True) as warehouse:
            loads = project(warehouse, settings)
    if not loads["rephraser"].calls:
        raise UserError("The input has no heading to rephrase. A build's drops table says why.")
    print(*report(loads, endpoints, settings), sep="\n")
    return 0
