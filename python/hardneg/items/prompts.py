"""What each role is asked, and the answer that it must give."""

import hashlib
import re
from functools import cache
from typing import Any, Self

from pydantic import ValidationInfo, create_model, field_validator, model_validator

from hardneg.items.records import Brief, Case, Passage
from hardneg.llm.messages import Answer, Request

MIN_QUOTE_WORDS = 3

_REPHRASE = """\
You write search queries for training a retriever on 10-K filings. You are given a passage with \
its heading, and the headings of the passages around it.

Write as many different queries as `count` asks for, the best first. Each one must:
- be something that an analyst or investor would really ask, in the given `style`;
- be answered by this passage, and by none of those that the other headings suggest: ask about \
the specific risk, product, obligation or event, never about its broad category;
- name the `company` as given, and the `fiscal_year` in digits;
- use everyday words in place of the passage's own wherever the meaning allows, so that matching \
keywords will not find the passage;
- ask for a figure only if the passage states it, and never give away the answer;
- make sense alone, with no mention of "the passage" or "this section";
- have no more than `max_words` words."""

_CRITERIA = {
    "answers": """\
A passage answers the query if a reader who had only that passage would learn what the query asks, \
in whole or in a substantial part.""",
    "same_subject": """\
A passage is on the query's subject if it discusses the same specific risk, obligation, programme, \
product or transaction, even briefly, from another angle, or less well than some other passage. \
Sharing the company, the year, the Item or a broad theme is not enough: a passage on the strength \
of the economy is not on the subject of a query about limits on sending dividends abroad.""",
}

_READ_ALL = """\
Read to the very end: the sentence that matters is often the last. If you remain unsure, \
say true."""

_PASS_1 = f"""\
You check training data for a retriever. You are given a query, the `positive` passage that it \
was written for, and numbered passages from the same filing.

{_CRITERIA["answers"]}

Say in `positive_is_relevant` whether the positive answers the query. Then judge each numbered \
passage on its own: true if it also answers the query. {_READ_ALL}"""

_PASS_2 = f"""\
You check training data for a retriever. You are given a query, the `positive` passage that it \
was written for, and numbered passages from the same filing.

{_CRITERIA["same_subject"]}

Say in `query_is_vague` whether the query is so general that several passages would answer it \
about equally well. Then judge each numbered passage on its own: true if it is on the query's \
subject. {_READ_ALL}"""

_ONE_PASSAGE = """\
You check training data for a retriever. You are given a query and one passage from a filing.{lead}

{criterion}

Copy into `quote`, word for word and with no ellipsis, the one unbroken span of the passage that \
best meets that test, or leave it empty if none does. Then say in `is_relevant` whether the \
passage meets the test. {read_all}"""

_PASS_3 = _ONE_PASSAGE.format(lead="", criterion=_CRITERIA["same_subject"], read_all=_READ_ALL)

_CONFIRM = {
    name: _ONE_PASSAGE.format(
        lead=" Another reader flagged it, and is often wrong: decide for yourself.",
        criterion=criterion,
        read_all=_READ_ALL,
    )
    for name, criterion in _CRITERIA.items()
}


class Queries(Answer):
    queries: list[str]

    @field_validator("queries")
    @classmethod
    def _has_some(cls, queries: list[str]) -> list[str]:
        tidy = [" ".join(query.split()) for query in queries if query.strip()]
        if not tidy:
            raise ValueError("it holds no query")
        return list(dict.fromkeys(tidy))


class Reading(Answer):
    quote: str
    is_relevant: bool


class Vote(Reading):
    @model_validator(mode="after")
    def _quotes_the_passage(self, info: ValidationInfo) -> Self:
        quote = _bare_words(self.quote)
        passage = _bare_words(info.context["passage"]) if info.context else []
        is_quoted = len(quote) >= MIN_QUOTE_WORDS and " ".join(quote) in " ".join(passage)
        if self.is_relevant and not is_quoted:
            raise ValueError("its quote is not in the passage")
        return self


def _bare_words(text: str) -> list[str]:
    """Models straighten quotation marks and dashes, and close a span with a full stop."""
    return re.findall(r"\w+", text.casefold())


@cache
def _checklist(row_field: str, count: int) -> type[Answer]:
    """A required field for each passage: asked for a list of numbers, models keep it short."""
    fields: dict[str, Any] = dict.fromkeys([row_field, *_passage_names(count)], (bool, ...))
    return create_model("Checklist", __base__=Answer, **fields)


def _passage_names(count: int) -> list[str]:
    return [f"passage_{number}" for number in range(1, count + 1)]


def _batched(instructions: str, row_field: str, case: Case) -> Request[Answer]:
    names = _passage_names(len(case.candidates))
    passages = {name: passage.body for name, passage in zip(names, case.candidates, strict=True)}
    data = {"query": case.query, "positive": case.positive.body, **passages}
    return Request(instructions, data, _checklist(row_field, len(names)))


def rephrase_request(brief: Brief, count: int, max_words: int) -> Request[Queries]:
    data = {
        "company": brief.company,
        "fiscal_year": brief.fiscal_year,
        "item": brief.item,
        "heading": brief.heading,
        "passage": brief.body,
        "other_headings": brief.sibling_headings,
        "style": brief.instruction,
        "count": count,
        "max_words": max_words,
    }
    return Request(_REPHRASE, data, Queries)


def pass_1_request(case: Case) -> Request[Answer]:
    return _batched(_PASS_1, "positive_is_relevant", case)


def pass_2_request(case: Case) -> Request[Answer]:
    return _batched(_PASS_2, "query_is_vague", case)


def pass_3_request(case: Case, passage: Passage) -> Request[Reading]:
    return Request(_PASS_3, {"query": case.query, "passage": passage.body}, Reading)


def vote_request(case: Case, passage: Passage) -> Request[Vote]:
    return Request(_CONFIRM[case.criterion], {"query": case.query, "passage": passage.body}, Vote)


@cache
def prompt_version(role: str) -> str:
    """A digest of the role's instructions, which changes whenever they do."""
    prompts = {"rephraser": _REPHRASE, "pass_1": _PASS_1, "pass_2": _PASS_2, "pass_3": _PASS_3}
    instructions = prompts.get(role, "".join(_CONFIRM.values()))
    return hashlib.sha256(instructions.encode()).hexdigest()[:8]
