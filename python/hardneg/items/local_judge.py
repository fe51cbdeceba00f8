"""The local judge: one pass that deletes whatever resembles the positive or the query.

Its term weights are a seed, not counted in the build, so a verdict depends on the three texts
alone and the error measured on a labelled file is that of every build's judge.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hardneg.items.records import Case, Passage, Verdict

ROLE = "local_judge"
MODEL = "tf-idf"

# On the held-out half of the labelled file, at the default threshold (docs/figures.md). A test
# measures them again.
MEASURED_RECALL = (43, 46)
MEASURED_KEPT = (79, 122)

_WORD = re.compile(r"[a-z]{2,}")

Vector = dict[str, float]


class Mix(NamedTuple):
    """What two signals weigh beside a passage's cosine with the positive."""

    query_cosine: float
    query_cover: float


TUNED = Mix(0.1, 0.6)  # by benchmarks/local_judge.py


class _Terms(dict[str, tuple[str, float]]):
    """Each word's singular and weight, worked out when it is first met."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self._rare = max(weights.values())

    def __missing__(self, word: str) -> tuple[str, float]:
        stem = re.sub(r"ies$", "y", word).removesuffix("s")
        # A word and its plural weigh as the commoner of the two.
        forms = (word, stem, f"{stem}s", f"{stem.removesuffix('y')}ies")
        self[word] = stem, min(self._weights.get(form, self._rare) for form in forms)
        return self[word]


def judge_locally(
    cases: Sequence[Case], weights: Mapping[str, float], threshold: float
) -> Iterator[Verdict]:
    for positive_id, passage_id, score in score_locally(cases, weights, TUNED):
        yield Verdict(
            positive_id, passage_id, ROLE, "similar", score >= threshold, MODEL, score=score
        )


def score_locally(
    cases: Sequence[Case], weights: Mapping[str, float], mix: Mix
) -> Iterator[tuple[int, int, float]]:
    """The positive's id, the candidate's id and the score, for each candidate."""
    terms = _Terms(weights)

    def vectorize(text: str, company: str) -> Vector:
        """Of unit length, and without the company's name, which says nothing of the subject."""
        counts = Counter(map(terms.__getitem__, _WORD.findall(text.lower())))
        for word in _WORD.findall(f"{company.lower()} fiscal"):
            del counts[terms[word]]
        vector = {
            stem: (1 + math.log(n)) * weight for (stem, weight), n in counts.items() if weight
        }
        length = math.hypot(*vector.values())
        return {stem: value / length for stem, value in vector.items()}

    @lru_cache(maxsize=1024)  # a filing's cases come together, and share their passages
    def vectorize_passage(passage: Passage, company: str) -> Vector:
        return vectorize(f"{passage.heading or ''} " * 2 + passage.body, company)

    for case in cases:
        positive = vectorize_passage(case.positive, case.company)
        query = vectorize(f"{case.positive.heading or ''} {case.query}", case.company)
        for passage in case.candidates:
            score = _score(query, positive, vectorize_passage(passage, case.company), mix)
            yield case.positive.passage_id, passage.passage_id, score


def _score(query: Vector, positive: Vector, passage: Vector, mix: Mix) -> float:
    """The passage's cosines with positive and query, and the share of the query that it covers."""
    score = sum(positive[stem] * passage[stem] for stem in positive.keys() & passage.keys())
    for stem in query.keys() & passage.keys():
        score += query[stem] * (mix.query_cosine * passage[stem] + mix.query_cover * query[stem])
    return round(score, 6)
