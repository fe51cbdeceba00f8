"""The vars of a build, as Python sees them."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from hardneg.machine import machine
from hardneg.project import DATASETS, DEFAULTS, INPUTS, PROJECT_DIR, REAL_WORKDIR, SAMPLE_WORKDIR

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

MEMORY_SHARE = 0.6
MEMORY_PER_CORE = 3 * 10**9


def default_vars() -> dict[str, Any]:
    return deepcopy(dict(DEFAULTS))


@dataclass(frozen=True)
class Settings:
    """Every var by name: `settings["seed"]`."""

    values: Mapping[str, Any]

    @classmethod
    def with_overrides(cls, overrides: Mapping[str, Any]) -> Self:
        """The project's defaults under the user's vars. Those and their seeds are checked."""
        # --help need not wait for these.
        from hardneg.seeds import edited_seeds, read_seed
        from hardneg.var_checks import check_items, check_vars

        defaults = default_vars()
        settings = cls({**defaults, **overrides})
        # These may hold a secret by mistake, which the general checks would repeat.
        if any(settings[name] for name in ("llm_base_url", "llm_key_variable", "llm_roles")):
            from hardneg.llm.endpoints import check_endpoints

            check_endpoints(settings)
        check_vars(overrides, defaults)
        edited_seeds(settings)
        check_items(settings["items_narrative"], read_seed("tenk_items", settings))
        if settings["companies"] is not None:
            from hardneg.companies.names import read_names

            # A card publishes the vars, so they hold the names and not the path of their file.
            return cls({**settings.values, "companies": read_names(settings["companies"])})
        return settings

    @classmethod
    def read(cls, table: "DuckDBPyRelation") -> Self:
        """From the `settings` model."""
        rows = table.select("name", "value").fetchall()
        return cls({name: json.loads(value) for name, value in rows})

    def rows(self) -> list[dict[str, Any]]:
        """For the `settings` model."""
        defaults = default_vars()
        return [
            {"name": name, "value": json.dumps(value), "is_default": value == defaults[name]}
            for name, value in self.values.items()
        ]

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    @property
    def is_sample(self) -> bool:
        return not any(self[name] for name in INPUTS)

    @property
    def datasets(self) -> list[str]:
        """Those that this build makes."""
        return [name for name, dataset in DATASETS.items() if any(map(self.source, dataset.inputs))]

    @property
    def cores(self) -> int:
        return int(self["cores"] or machine().cores)

    @property
    def memory_limit(self) -> str:
        # Left alone, DuckDB fills 80% of memory with cached blocks, for no gain in speed.
        default = min(MEMORY_SHARE * machine().memory, MEMORY_PER_CORE * self.cores)
        return str(self["memory_limit"] or f"{default:.0f}B")

    @property
    def workdir(self) -> Path:
        default = SAMPLE_WORKDIR if self.is_sample else REAL_WORKDIR
        return Path(str(self["workdir"] or default)).expanduser().absolute()

    @property
    def cache(self) -> Path:
        """Downloads and LLM replies: what a build cannot make again for free."""
        return self.workdir / "cache"

    @property
    def landing(self) -> Path:
        """Inputs as parsed. Anything here can be deleted and made again."""
        return self.workdir / "landing"

    def source(self, name: str) -> str | None:
        """What to read for an input: the user's value, the bundled sample, or nothing."""
        if self.is_sample:
            return str(PROJECT_DIR / "sample" / name)
        return str(self[name]) if self[name] else None
