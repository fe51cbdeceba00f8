"""Keeps a benchmark's companies out of training, and says when a model has met them."""

import json
from collections.abc import Sequence
from pathlib import Path

from hardneg.evaluation.benchmarks import ACROSS, Benchmark
from hardneg.evaluation.mix import companies_in_mix
from hardneg.evaluation.plan import KEPT
from hardneg.files import atomic_path

BANNED = "hardneg-companies.json"
RECORD = "hardneg-training.json"
"""In a folder that `hardneg train` wrote: how the model was made, and from which companies."""


def banned_companies(workdir: Path, benchmarks: Sequence[Benchmark]) -> set[int]:
    """Those of these benchmarks, and of any that arms were trained for here before.

    So an arm keeps its rows, and is not trained again, when a later run scores other benchmarks.
    """
    path = workdir / KEPT / BANNED
    banned = set(json.loads(path.read_bytes()) if path.exists() else [])
    banned.update(*(benchmark.companies for benchmark in benchmarks))
    with atomic_path(path) as scratch:
        scratch.write_text(json.dumps(sorted(banned)))
    for name, count in _shared(companies_in_mix(workdir), benchmarks).items():
        print(
            f"The mix holds {count} of the companies of {name}. The arms leave them out,"
            " but that benchmark is spoiled for a model that is trained on the whole mix."
        )
    return banned


def trained_companies(model: str) -> set[int]:
    path = Path(model).expanduser() / RECORD
    return set(json.loads(path.read_bytes())["companies"]) if path.is_file() else set()


def say_if_spoiled(model: str, benchmarks: Sequence[Benchmark]) -> None:
    for name, count in _shared(trained_companies(model), benchmarks).items():
        print(f"{name} is spoiled: {model} was trained on {count} of its companies.")


def _shared(companies: set[int], benchmarks: Sequence[Benchmark]) -> dict[str, int]:
    return {
        benchmark.name.removesuffix(ACROSS): len(shared)
        for benchmark in benchmarks
        if (shared := companies & benchmark.companies)
    }
