"""The local rephraser: questions made from headings by the seeds item_topics and item_frames."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from hardneg.items.phrases import Phrasebook, strip_heading
from hardneg.items.records import Brief, Question

MODEL = "rules"


class Topic(NamedTuple):
    """A heading that many filings have, with questions that a passage with `evidence` answers."""

    topic: str
    items: str
    heading: str
    evidence: str | None
    giveaways: str
    questions: str


class Frame(NamedTuple):
    """A shape of heading, whose one named group goes into the questions."""

    position: int
    items: str
    heading: str
    questions: str


class Draft(NamedTuple):
    style: str
    wordings: list[str]
    giveaways: str


RuleT = TypeVar("RuleT", Topic, Frame)


class QuestionWriter:
    def __init__(
        self, topics: Sequence[Topic], frames: Sequence[Frame], phrasebook: Phrasebook
    ) -> None:
        self._phrasebook = phrasebook
        self._topics = _by_item(topics)
        self._frames = _by_item(frames)

    def write_all(self, briefs: Iterable[Brief]) -> Iterator[Question]:
        for brief in briefs:
            if draft := self.write(brief):
                # SQL takes the first of equally good wordings, so each filing has its own order.
                wordings = sorted(draft.wordings, key=lambda text: zlib.crc32(text.encode()))
                origin = draft.style, "rephraser", MODEL, draft.giveaways
                for position, wording in enumerate(wordings):
                    yield Question(brief.passage_id, position, wording, *origin)

    def write(self, brief: Brief) -> Draft | None:
        """Returns None if no rule turns the heading into a question that a person would ask."""
        topics = self._topics_of(brief.item, brief.heading)
        for topic in topics:
            evidence = (topic.evidence or "").replace("{year}", str(brief.fiscal_year))
            if _has_evidence(evidence, brief.body):
                return Draft("topic", _fill(topic.questions, brief), topic.giveaways)
        return None if topics else self._frame(brief)

    def _topics_of(self, item: str, heading: str) -> list[Topic]:
        heading = (
            strip_heading(heading).lower().removeprefix("our ").removeprefix("accounting for ")
        )
        return [topic for topic in self._topics[item] if _pattern(topic.heading).fullmatch(heading)]

    def _frame(self, brief: Brief) -> Draft | None:
        prose = self._phrasebook.as_prose(brief.heading, brief.body, brief.company) or ""
        for frame in self._frames[brief.item]:
            if found := _pattern(frame.heading).fullmatch(prose):
                [(slot, text)] = found.groupdict().items()
                phrase = self._phrasebook.fit(slot, text, brief.body)
                if phrase is None:
                    return None
                wordings = _fill(frame.questions, brief, **{slot: phrase})
                return Draft("frame", wordings, _giveaways(slot, phrase))
        return None


def _giveaways(slot: str, phrase: str) -> str:
    """A passage on either half of "grants and government programs" answers in part."""
    parts = re.split(r",? (?:and|&) ", phrase.lower()) if slot == "topic" else [phrase.lower()]
    return " | ".join(re.sub(r"^(?:its|the) |s$", "", part) for part in parts)


def _by_item(rules: Sequence[RuleT]) -> defaultdict[str, list[RuleT]]:
    grouped = defaultdict(list)
    for rule in rules:
        for item in rule.items.split():
            grouped[item].append(rule)
    return grouped


@cache
def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I | re.S)


def _has_evidence(evidence: str, body: str) -> bool:
    """A pattern that opens with a look-ahead reads the whole passage from its start, once."""
    pattern = _pattern(evidence)
    return bool((pattern.match if evidence.startswith(("(?=", "(?!")) else pattern.search)(body))


def _fill(questions: str, brief: Brief, **slots: str) -> list[str]:
    name = brief.company
    owner = (
        name if name.endswith(("'s", "’s")) else f"{name}'" if name.endswith("s") else f"{name}'s"
    )
    values = {"company": name, "company_s": owner, "year": brief.fiscal_year, **slots}
    return [question.format(**values) for question in questions.split(" | ")]
