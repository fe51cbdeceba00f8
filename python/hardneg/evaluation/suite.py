"""Which benchmarks a comparison uses."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Benchmark, financebench, finqa, tatqa
from hardneg.evaluation.exports import shards
from hardneg.evaluation.held_out import held_out
from hardneg.evaluation.plan import BENCHMARKS, OUTSIDE_BENCHMARKS, Split

FOR_TUNING = ("held_out", "tatqa")


def load_suite(
    workdir: Path, split: Split, names: Sequence[str] | None, paths: Mapping[str, str | None]
) -> list[Benchmark]:
    """The benchmarks that are named. By default, naming any path means that none is downloaded."""
    allowed = BENCHMARKS if split == "test" else FOR_TUNING
    if names is None:
        given = [name for name, path in paths.items() if path is not None]
        names = given or [name for name in OUTSIDE_BENCHMARKS if name in allowed]
        if shards(workdir, "xbrl", "section", split):
            names = ["held_out", *names]
        else:
            print(f"{workdir} has no XBRL {split} split, so no held-out company is scored.")
    for name in names:
        if name not in allowed:
            raise UserError(f"{name} is kept for the final test, and cannot be tuned on.")
    cache = workdir / "cache"
    loaders = {
        "held_out": lambda: held_out(workdir, split),
        "financebench": lambda: [financebench(paths["financebench"], cache)],
        "tatqa": lambda: [tatqa(paths["tatqa"], split, cache)],
        "finqa": lambda: [finqa(paths["finqa"], cache)],
    }
    return [benchmark for name in names for benchmark in loaders[name]()]
