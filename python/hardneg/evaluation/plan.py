"""What every arm of a comparison shares."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

Split = Literal["validation", "test"]

ARMS = (
    "untrained",
    "bm25",
    "in_batch",
    "card",
    "stock_mining",
    "stock_mining_our_queries",
    "default",
)
OUTSIDE_BENCHMARKS = ("financebench", "tatqa", "finqa")
BENCHMARKS = ("held_out", *OUTSIDE_BENCHMARKS)
HEADLINE = "ndcg@10"


@dataclass(frozen=True)
class Recipe:
    """The model and how it is trained. Arms differ in their rows alone."""

    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    rows: int = 1536
    batch_size: int = 32
    learning_rate: float = 1e-4
    max_tokens: int = 256

    @property
    def steps(self) -> int:
        return self.rows // self.batch_size

    @property
    def untrained(self) -> "Recipe":
        """The settings that bear on a model that is only scored."""
        return Recipe(self.model, max_tokens=self.max_tokens)

    @property
    def identity(self) -> str:
        """Differs with any setting, and once a model in a local folder is written again."""
        files = sorted(Path(self.model).glob("*")) if Path(self.model).is_dir() else []
        return digest(asdict(self), [(file.name, file.stat().st_mtime_ns) for file in files])


def digest(*parts: object) -> str:
    """A name for kept work, from everything that the work depends on."""
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()[:16]
