"""Keeps what a model computes for each text, so that no run computes it again."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from hardneg.errors import UserError
from hardneg.evaluation.plan import progress

Input = TypeVar("Input", str, tuple[str, str])

BLOCK = 256  # texts that are tokenised and saved together, and that a kill can cost


def kept_outputs(
    path: Path, inputs: Sequence[Input], compute: Callable[[list[Input]], NDArray[np.float32]]
) -> NDArray[np.float32]:
    """A row for each input. The name of `path` must differ with all else that they depend on."""
    keys = {item: hashlib.sha256(json.dumps(item).encode()).digest()[:16] for item in inputs}
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=60)) as kept:
            kept.execute("create table if not exists outputs (key blob primary key, value blob)")
            known = "select 1 from outputs where key = ?"
            new = [item for item, key in keys.items() if not kept.execute(known, [key]).fetchone()]
            new.sort(key=lambda item: len(str(item)))
            with progress("Running the model", "text", new) as bar:
                for start in range(0, len(new), BLOCK):
                    block = new[start : start + BLOCK]
                    rows = zip(map(keys.get, block), map(bytes, compute(block)), strict=True)
                    with kept:
                        kept.executemany("insert or ignore into outputs values (?, ?)", rows)
                    bar.update(len(block))
            values = bytearray()
            for item in inputs:
                found = kept.execute("select value from outputs where key = ?", [keys[item]])
                values += found.fetchone()[0]
    except sqlite3.DatabaseError as error:
        raise UserError(f"{path} cannot be used ({error}). It can be deleted.") from None
    return np.frombuffer(values, np.float32).reshape(len(inputs), -1)
