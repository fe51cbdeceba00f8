"""The JSON Lines files that the published FinQA dataset has."""

from itertools import groupby
from pathlib import Path

from hardneg.publish.formats import write_json_lines
from hardneg.publish.rows import Rows
from hardneg.settings import Settings

PUBLISHED_FILES = {"full": "finqa_hn_full", "hn8": "finqa_hn8"}


def write_published_files(rows: Rows, folder: Path, settings: Settings) -> None:
    """The published names hold train alone. A held-out split has files that bear its name."""
    if "parquet" not in settings["formats"]:
        return
    for config, stem in PUBLISHED_FILES.items():
        parts = rows.read(config, ["query", "document", "hard_negatives"])
        for split, own in groupby(parts, lambda part: part.split):
            suffix = "" if split == "train" else f"_{split}"
            write_json_lines(own, folder / f"{stem}{suffix}.jsonl")
