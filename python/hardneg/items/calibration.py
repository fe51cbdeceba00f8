"""Scores the configured judge on a file of labelled siblings."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from hardneg.errors import UserError
from hardneg.items import local_judge, passes
from hardneg.items.records import Case, Passage, Verdict
from hardneg.llm.budget import Budget
from hardneg.llm.client import Client
from hardneg.llm.endpoints import is_local, read_endpoints
from hardneg.records import read_records
from hardneg.seeds import read_seed
from hardneg.settings import Settings


class Sibling(BaseModel):
    heading: str | None = None
    text: str
    label: Literal["answers", "same_subject", "negative"]


class LabelledQuery(BaseModel):
    query: str
    company: str = ""
    heading: str | None = None
    positive: str
    candidates: list[Sibling] = Field(min_length=1)
    split: str | None = None


def read_labelled(path: Path, split: str | None) -> list[LabelledQuery]:
    queries = (query for _, query in read_records(path, LabelledQuery))
    chosen = [query for query in queries if split in (None, query.split)]
    if not chosen:
        raise UserError(f"{path} has no query" + (f" in the split {split}." if split else "."))
    return chosen


def calibrate(
    queries: Sequence[LabelledQuery], settings: Settings
) -> tuple[dict[int, str], dict[str, set[int]]]:
    """Each sibling's label, and the siblings that each pass deletes when it is shown them all."""
    labels, cases = as_cases(queries)
    if is_local(settings):
        threshold = settings["items_local_similarity"]
        verdicts = local_judge.judge_locally(cases, read_term_weights(settings), threshold)
        return labels, {local_judge.ROLE: _deleted(verdicts)}
    client = Client(read_endpoints(settings), settings.cache, Budget(settings["max_llm_calls"]))
    return labels, _run_passes(client, cases)


def as_cases(queries: Sequence[LabelledQuery]) -> tuple[dict[int, str], list[Case]]:
    """Each sibling's label by its id, and the queries as a judge is given them."""
    ids = count()
    labels: dict[int, str] = {}
    cases = []
    for query in queries:
        siblings = {next(ids): sibling for sibling in query.candidates}
        labels |= {at: str(sibling.label) for at, sibling in siblings.items()}
        candidates = [
            Passage(at, sibling.heading, sibling.text) for at, sibling in siblings.items()
        ]
        positive = Passage(next(ids), query.heading, query.positive)
        cases.append(Case(query.query, query.company, positive, candidates))
    return labels, cases


def read_term_weights(settings: Settings | None = None) -> dict[str, float]:
    return {row["term"]: row["weight"] for row in read_seed("item_term_weights", settings)}


def report(labels: dict[int, str], deleted: dict[str, set[int]]) -> Iterator[str]:
    relevant = {at for at, label in labels.items() if label != "negative"}
    answers = {at for at, label in labels.items() if label == "answers"}
    negatives = labels.keys() - relevant
    yield f"{len(relevant)} relevant siblings and {len(negatives)} negatives (95% intervals)"
    for name, flagged in deleted.items():
        yield f"\n{name}"
        yield f"  precision          {_share(flagged & relevant, flagged)}"
        yield f"  recall             {_share(flagged & relevant, relevant)}"
        yield f"  recall of answers  {_share(flagged & answers, answers)}"
        yield f"  negatives kept     {_share(negatives - flagged, negatives)}"
    pairs = list(combinations([name for name in deleted if name.startswith("pass")], 2))
    if pairs:
        yield "\nOverlap of deletions (Jaccard)"
    for first, second in pairs:
        both, either = deleted[first] & deleted[second], deleted[first] | deleted[second]
        yield f"  {first} and {second}  {_share(both, either)}"


def _run_passes(client: Client, cases: list[Case]) -> dict[str, set[int]]:
    first = _deleted(passes.run_pass_1(client, cases))
    second = _deleted(passes.run_pass_2(client, cases))
    readings = passes.run_pass_3(client, cases)
    flags = {reading.passage_id for reading in readings if reading.verdict}
    flagged_cases = [
        case._replace(candidates=[one for one in case.candidates if one.passage_id in flags])
        for case in cases
    ]
    decisions = [vote for vote in passes.run_panel(client, flagged_cases) if vote.role == "panel"]
    third = (_deleted(readings) - flags) | _deleted(decisions)
    return {
        "pass_1": first,
        "pass_2": second,
        "unconfirmed pass_3": _deleted(readings),
        "pass_3": third,
        "all": first | second | third,
    }


def _deleted(verdicts: Iterable[Verdict]) -> set[int]:
    """As in a build, a failed judgement deletes."""
    return {
        verdict.passage_id
        for verdict in verdicts
        if verdict.verdict is not False and verdict.passage_id != verdict.positive_id
    }


def _share(part: set[int], whole: set[int]) -> str:
    """With Wilson's interval."""
    hits, total, z = len(part), len(whole), 1.96
    if not total:
        return "0/0"
    centre = (hits + z**2 / 2) / (total + z**2)
    spread = z * math.sqrt(hits * (total - hits) / total + z**2 / 4) / (total + z**2)
    return (
        f"{hits}/{total} = {hits / total:.0%} ({abs(centre - spread):.0%} to {centre + spread:.0%})"
    )
