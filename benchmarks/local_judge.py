"""Chooses the local judge's weights and threshold on the `tune` half of a labelled file.

    python benchmarks/local_judge.py LABELLED_FILE

The `test` half is never read: `hardneg calibrate LABELLED_FILE --split test` scores the choice.
"""

import sys
from itertools import product
from pathlib import Path
from statistics import mean

from hardneg.items.calibration import as_cases, read_labelled, read_term_weights
from hardneg.items.local_judge import Mix, score_locally

WEIGHTS = [step / 10 for step in range(11)]
# The judge errs toward deleting: its threshold is the lowest that keeps this share of negatives.
KEPT = 0.6


def main(path: str) -> None:
    labels, cases = as_cases(read_labelled(Path(path), "tune"))
    term_weights = read_term_weights()

    def scores(mix: Mix) -> tuple[list[float], list[float]]:
        scored = [(labels[at], score) for _, at, score in score_locally(cases, term_weights, mix)]
        relevant = [score for label, score in scored if label != "negative"]
        return relevant, [score for label, score in scored if label == "negative"]

    def area_under_curve(mix: Mix) -> float:
        return mean(high > low for high, low in product(*scores(mix)))

    best = max(map(Mix._make, product(WEIGHTS, repeat=2)), key=area_under_curve)
    relevant, negatives = scores(best)
    threshold = next(
        step / 100 for step in range(300) if mean(one < step / 100 for one in negatives) >= KEPT
    )
    print(f"ROC AUC {area_under_curve(Mix(0, 0)):.3f} against the positive alone")
    print(f"ROC AUC {area_under_curve(best):.3f} with {best}")
    print(f"items_local_similarity: {threshold}")
    print(f"caught {sum(one >= threshold for one in relevant)}/{len(relevant)}")
    print(f"kept {sum(one < threshold for one in negatives)}/{len(negatives)}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
