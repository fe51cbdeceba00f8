"""The calls and tokens that `llm: openai` would need, projected from the headings to rephrase."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from hardneg.items import prompts
from hardneg.items.records import Case, Passage
from hardneg.items.stages import read_briefs
from hardneg.llm.cache import ReplyCache
from hardneg.llm.endpoints import Endpoint
from hardneg.llm.messages import Answer, Request
from hardneg.settings import Settings
from hardneg.terminal import table_text

_TOKEN_CHARACTERS = 4.5
_QUERY = "A stand-in for a query, which runs to sixteen words or so and names the company and year."
_QUERY_TOKENS = 30
_VERDICT_TOKENS = 7
_QUOTE_TOKENS = 50

# What the published dataset's judges did: the shares of negatives that passes 1 and 2 deleted
# and that a reader of single passages flagged, and of flags on which two confirmers disagreed.
_DELETED_BY_PASS_1 = 0.082
_DELETED_BY_PASS_2 = 0.094
_FLAGGED_BY_PASS_3 = 0.216
_DISPUTED = 0.3

# Which of a filing's headings and siblings will be chosen is not known yet, but how many is.
_STAND_INS = """
    select positive_id, list(passage_id order by draw)[:$negatives]
    from (
        select passage_id as positive_id, filing_id
        from item_headings
        where is_kept
        qualify row_number() over (partition by filing_id order by lot) <= $rows
    )
    inner join (select passage_id, filing_id, lot as draw from item_headings) using (filing_id)
    where passage_id != positive_id
    group by positive_id
"""


class Load(NamedTuple):
    calls: float
    input_tokens: float
    output_tokens: float

    def times(self, share: float) -> "Load":
        return Load(*(share * figure for figure in self))


def project(warehouse: DuckDBPyConnection, settings: Settings) -> dict[str, Load]:
    """The whole job for each role. Only the rephraser's calls are exact."""
    count, max_words = settings["items_wordings"], settings["items_query_words"]
    briefs = read_briefs(warehouse.table("item_briefs"))
    texts = warehouse.sql("select passage_id, heading, body from item_passages").fetchall()
    passages = {row[0]: Passage(*row) for row in texts}
    limits = {
        "rows": settings["items_filing_rows"],
        "negatives": settings["items_judged_negatives"],
    }
    cases = [
        Case(_QUERY, "", passages[positive_id], [passages[at] for at in passage_ids])
        for positive_id, passage_ids in warehouse.execute(_STAND_INS, limits).fetchall()
    ]
    rephrasing = (prompts.rephrase_request(brief, count, max_words) for brief in briefs)
    batched = _load(map(prompts.pass_1_request, cases), _VERDICT_TOKENS * (limits["negatives"] + 1))
    readings = (prompts.pass_3_request(case, one) for case in cases for one in case.candidates)
    single = _load(readings, _QUOTE_TOKENS)
    left = (1 - _DELETED_BY_PASS_1) * (1 - _DELETED_BY_PASS_2)
    votes = single.times(_DELETED_BY_PASS_1 + left * _FLAGGED_BY_PASS_3)
    return {
        "rephraser": _load(rephrasing, _QUERY_TOKENS * count),
        "pass_1": batched,
        "pass_2": batched.times(1 - _DELETED_BY_PASS_1)._replace(calls=batched.calls),
        "pass_3": single.times(left),
        "confirmer_1": votes,
        "confirmer_2": votes,
        "confirmer_3": votes.times(_DISPUTED),
    }


def report(
    loads: Mapping[str, Load], endpoints: Mapping[str, Endpoint], settings: Settings
) -> Iterator[str]:
    def figures(load: Load, cached: int, cost: float | None) -> list[str]:
        return [*(f"{n:,.0f}" for n in (*load, cached)), "-" if cost is None else f"{cost:,.2f}"]

    with closing(ReplyCache(settings.cache)) as cache:
        cached = {role: cache.count(role, endpoints[role].model) for role in loads}
    costs = {role: _cost(load, endpoints[role]) for role, load in loads.items()}
    total = Load(*map(sum, zip(*loads.values(), strict=True)))
    known = [cost for cost in costs.values() if cost is not None]
    total_cost = sum(known) if len(known) == len(costs) else None
    rows = [
        [role, endpoints[role].model, *figures(load, cached[role], costs[role])]
        for role, load in loads.items()
    ]
    yield table_text(
        ["role", "model", "calls", "input tokens", "output tokens", "in the cache", "cost"],
        [*rows, ["total", "", *figures(total, sum(cached.values()), total_cost)]],
    )
    yield "\nThis is the whole job, before the cache, and without any reasoning tokens."
    if total_cost is None:
        yield "For a cost, set llm_input_price and llm_output_price, each for a million tokens."
    if total.calls > settings["max_llm_calls"]:
        yield f"One build stops at max_llm_calls, which is {settings['max_llm_calls']:,}."


def _load(requests: Iterable[Request[Answer]], reply_tokens: int) -> Load:
    sizes = [request.characters() for request in requests]
    return Load(len(sizes), sum(sizes) / _TOKEN_CHARACTERS, len(sizes) * reply_tokens)


def _cost(load: Load, endpoint: Endpoint) -> float | None:
    if endpoint.input_price is None or endpoint.output_price is None:
        return None
    cost = load.input_tokens * endpoint.input_price + load.output_tokens * endpoint.output_price
    return cost / 1e6
