"""How a model that the user chose is named in what hardneg publishes."""

import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath
from typing import Any

_PATH_VARS = ("model", "retriever", "llm_model", "ntuple_tokenizer", "miner", "teacher", "chunks")
# llama.cpp and vLLM name a model by its path on the server, which need not exist on this machine.
_PATH = re.compile(r"^([/~.]|file:)|^[a-z]:/|\\|\.(gguf|bin|safetensors|llamafile)$", re.IGNORECASE)


def public_name(model: str) -> str:
    """A provider's or the Hub's name as it stands, and only the last part of a path."""
    is_path = _PATH.search(model) or Path(model).exists()
    # This class parts a path at either kind of slash.
    return (PureWindowsPath(model).name or "local") if is_path else model


def without_paths(values: Mapping[str, Any]) -> dict[str, Any]:
    """Vars to publish, with each model or file under its public name, in `llm_roles` too."""
    published = dict(values)
    for name, value in values.items():
        if isinstance(value, Mapping):
            published[name] = without_paths(value)
        elif value and name in _PATH_VARS:
            published[name] = public_name(str(value))
    return published
