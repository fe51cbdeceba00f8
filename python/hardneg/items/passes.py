"""The `openai` back end: the rephraser, the three judging passes and the panel of confirmers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from hardneg.items import prompts
from hardneg.items.records import Brief, Case, Passage, Question, Verdict
from hardneg.llm.client import Client
from hardneg.llm.endpoints import CONFIRMERS
from hardneg.llm.messages import Answer, Reply, Request

Pass = Callable[[Client, Sequence[Case]], list[Verdict]]
Pair = tuple[Case, Passage]


def rephrase(
    client: Client, briefs: Sequence[Brief], count: int, max_words: int
) -> Iterator[Question]:
    requests = [prompts.rephrase_request(brief, count, max_words) for brief in briefs]
    for brief, reply in zip(briefs, client.ask("rephraser", requests), strict=True):
        queries: list[str | None] = [*reply.answer.queries[:count]] if reply.answer else [None]
        for position, query in enumerate(queries):
            origin = _origin(client, "rephraser", reply, is_billed=position == 0)
            yield Question(brief.passage_id, position, query, brief.style, **origin)


def run_pass_1(client: Client, cases: Sequence[Case]) -> list[Verdict]:
    """Does the positive answer the query, and does each negative?"""
    return _run_batched(client, "pass_1", prompts.pass_1_request, "answers", "answers", cases)


def run_pass_2(client: Client, cases: Sequence[Case]) -> list[Verdict]:
    """Is the query vague, and is each negative on its subject?"""
    return _run_batched(client, "pass_2", prompts.pass_2_request, "vague", "same_subject", cases)


def run_pass_3(client: Client, cases: Sequence[Case]) -> list[Verdict]:
    """Is a negative, read on its own, on the query's subject?"""
    return _run_singly(client, "pass_3", prompts.pass_3_request, _pairs(cases))


def run_panel(client: Client, cases: Sequence[Case]) -> list[Verdict]:
    """Each vote, and the majority's decision as the role `panel`. One failed vote fails it."""
    pairs = _pairs(cases)
    ballots: list[list[Verdict]] = [[] for _ in pairs]
    for role in CONFIRMERS:
        undecided = [index for index, votes in enumerate(ballots) if not _is_decided(votes)]
        votes = _run_singly(client, role, prompts.vote_request, [pairs[at] for at in undecided])
        for index, vote in zip(undecided, votes, strict=True):
            ballots[index].append(vote)
    # The last vote is always the deciding one: it failed, seconded the first, or broke a tie.
    unbilled: dict[str, Any] = {"calls": 0, "input_tokens": 0, "output_tokens": 0}
    decisions = [votes[-1]._replace(role="panel", model=None, **unbilled) for votes in ballots]
    return [vote for votes in ballots for vote in votes] + decisions


def _is_decided(votes: list[Verdict]) -> bool:
    verdicts = [vote.verdict for vote in votes]
    return None in verdicts or 2 in (verdicts.count(True), verdicts.count(False))


def _pairs(cases: Sequence[Case]) -> list[Pair]:
    return [(case, passage) for case in cases for passage in case.candidates]


def _run_batched(
    client: Client,
    role: str,
    make_request: Callable[[Case], Request[Answer]],
    row_criterion: str,
    criterion: str,
    cases: Sequence[Case],
) -> list[Verdict]:
    verdicts = []
    replies = client.ask(role, [make_request(case) for case in cases])
    for case, reply in zip(cases, replies, strict=True):
        passages = [case.positive, *case.candidates]
        answers = reply.answer.model_dump().values() if reply.answer else [None] * len(passages)
        for passage, answer in zip(passages, answers, strict=True):
            is_row = passage is case.positive
            verdicts.append(
                Verdict(
                    case.positive.passage_id,
                    passage.passage_id,
                    criterion=row_criterion if is_row else criterion,
                    verdict=answer,
                    **_origin(client, role, reply, is_billed=is_row),
                )
            )
    return verdicts


def _run_singly(
    client: Client,
    role: str,
    make_request: Callable[[Case, Passage], Request[prompts.Reading]],
    pairs: Sequence[Pair],
) -> list[Verdict]:
    replies = client.ask(role, [make_request(*pair) for pair in pairs])
    return [
        Verdict(
            case.positive.passage_id,
            passage.passage_id,
            criterion=case.criterion,
            verdict=reply.answer.is_relevant if reply.answer else None,
            quote=(reply.answer.quote or None) if reply.answer else None,
            **_origin(client, role, reply, is_billed=True),
        )
        for (case, passage), reply in zip(pairs, replies, strict=True)
    ]


def _origin(client: Client, role: str, reply: Reply[Answer], is_billed: bool) -> dict[str, Any]:
    """The columns that say where an answer came from. One row of each call is billed for it."""
    origin = {
        "role": role,
        "model": client.endpoints[role].name,
        "prompt_version": prompts.prompt_version(role),
        "error": reply.error,
    }
    usage = {"calls": 1, "input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens}
    return origin | usage if is_billed else origin
