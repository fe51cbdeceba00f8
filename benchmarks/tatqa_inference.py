"""Measures the inference of TAT-QA's evidence against the `mappings` that it is not shown.

python benchmarks/tatqa_inference.py tatqa_dataset_test_gold.json
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import duckdb

from hardneg.project import WAREHOUSE

ANSWER_KEYS = ("mappings", "facts", "consts", "tree_derivation")
"""What the gold test file has and the other splits lack."""

# The rules were written with the first half in view, and never the second.
HALVES = ("development", "held_out")


def measure(gold_file: Path, workdir: Path) -> dict[str, Counter[str]]:
    """Builds the file without its answer keys, and counts what shipped in each half of it."""
    pages = json.loads(gold_file.read_bytes())
    truth = {}
    for number, page in enumerate(pages):
        for question in page["questions"]:
            truth[question["uid"]] = HALVES[number % 2], _units(question["mappings"])
            for key in ANSWER_KEYS:
                question.pop(key, None)
    blind_file = workdir / "test.json"
    blind_file.write_text(json.dumps(pages), encoding="utf-8")
    build = ("-m", "hardneg", "build", "--workdir", workdir, "--tatqa", blind_file, "--", "--quiet")
    subprocess.run([sys.executable, *map(str, build)], check=True, stdout=subprocess.DEVNULL)
    with duckdb.connect(workdir / WAREHOUSE, read_only=True) as warehouse:
        shipped = warehouse.sql(
            "select meta_record_id, meta_gold_units, meta_negative_units from tatqa_triplets"
        ).fetchall()

    counts = {half: Counter(questions=sum(h == half for h, _ in truth.values())) for half in HALVES}
    for uid, positives, negatives in shipped:
        half, evidence = truth[uid]
        counts[half].update(
            rows=1,
            positives=len(positives),
            true_positives=len(evidence.intersection(positives)),
            negatives=len(negatives),
            false_negatives=len(evidence.intersection(negatives)),
        )
    return counts


def _units(mappings: list[dict[str, list[int]]]) -> set[str]:
    return {
        f"table_{span[0]}" if place == "table" else place.replace("paragraph", "text")
        for mapping in mappings
        for place, span in mapping.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gold_file", type=Path)
    with tempfile.TemporaryDirectory() as workdir:
        counts = measure(parser.parse_args().gold_file, Path(workdir))
    for half, count in counts.items():
        print(
            f"{half}: {count['rows']} of {count['questions']} questions ship;"
            f" {count['true_positives'] / count['positives']:.1%}"
            f" of {count['positives']} positives and"
            f" {count['false_negatives'] / count['negatives']:.2%}"
            f" of {count['negatives']} negatives are in the mappings"
        )


if __name__ == "__main__":
    main()
