"""Lifts a phrase out of a heading so that it reads well in a question, or refuses to.

There is no parser of English here, only the patterns of the seed item_phrase_rules, so each check
refuses whatever it is unsure of.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_WORD = re.compile(r"[A-Za-z][A-Za-z&]*(?:\.[A-Za-z])*")
_NUMBERING = re.compile(r"^\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)] ", re.I)
_SENTENCE_END = re.compile(r"(?<!\.[A-Z])(?<!\bM[rs])(?<!\bDr)(?<!Inc)\. ")
_HALF_A_NAME = re.compile(r"\b(?=([A-Z][a-z]+ [a-z]+|[a-z]+ [A-Z][a-z]+)\b)")

_MAX_TOPIC_WORDS = 6
_STEM_LETTERS = 4

# The least that the weights of a phrase's words may sum to. "Economic conditions" falls short: it
# could not tell one passage from the rest.
_MIN_WEIGHT = 7.0


class PhraseRule(NamedTuple):
    """A row of the seed item_phrase_rules."""

    rule: str
    pattern: str
    replacement: str | None


class Phrasebook:
    """`weights` has the common words of filings, each in its usual case."""

    def __init__(self, rules: Sequence[PhraseRule], weights: Mapping[str, float]) -> None:
        def any_of(*names: str) -> str:
            return "|".join(rule.pattern for rule in rules if rule.rule in names) or "(?!)"

        def compiled(pattern: str, flags: int = 0) -> re.Pattern[str]:
            pattern = pattern.replace("{verb}", any_of("modal", "auxiliary"))
            return re.compile(pattern.replace("{modal}", any_of("modal")), flags)

        self._third_person = [
            (compiled(rule.pattern), rule.replacement or "")
            for rule in rules
            if rule.rule == "third_person"
        ]
        self._main_verb = compiled(any_of("main_verb"))
        self._clause_end = compiled(any_of("clause_end"))
        self._unsafe = compiled(any_of("unsafe"))
        self._not_a_topic = compiled(any_of("not_a_topic"), re.I)
        self._head_noun = compiled(any_of("head_noun"))
        self._needs_no_article = compiled(any_of("needs_no_article"))
        self._topic_end = compiled(any_of("topic_end")).pattern
        self._spellings = {term.lower(): term for term in weights}
        self._weights = {term.lower(): weight for term, weight in weights.items()}
        self._rare = max(weights.values())

    def as_prose(self, heading: str, body: str, company: str) -> str | None:
        """A heading's first sentence, cased as it would be in the middle of another."""
        text = _SENTENCE_END.split(strip_heading(heading))[0]
        text = text.replace(f"{company}’s", "our").replace(f"{company}'s", "our")
        if company.split()[0].lower() in text.lower().split():
            return None  # the question names the company already
        long_words = [word for word in _WORD.findall(text) if len(word) > 3]
        is_title = 2 * sum(map(str.islower, long_words)) <= len(long_words)
        try:
            text = _WORD.sub(lambda word: self._spell(word[0], body), text, 0 if is_title else 1)
        except KeyError:
            return None
        for pair in _HALF_A_NAME.findall(text):  # "United states", "exchange Act"
            if pair.title() in body and pair not in body and not pair.startswith("the "):
                text = text.replace(pair, pair.title())
        return None if is_title and re.search(r"\b[a-z]+ Act\b", text) else text

    def fit(self, slot: str, text: str, body: str) -> str | None:
        """`text` as an `action`, `noun`, `clause` or `topic` in a question about the company."""
        phrase = text if slot == "topic" else self._clause_end.split(text)[0].strip(" ,")
        for pattern, replacement in self._third_person:
            phrase = pattern.sub(replacement, phrase)
        verbs = len(self._main_verb.findall(phrase))
        if self._unsafe.search(phrase) or verbs != (1 if slot == "clause" else 0):
            return None
        weights = (self._weights.get(word, self._rare) for word in _WORD.findall(phrase.lower()))
        if sum(weights) < _MIN_WEIGHT:
            return None
        return self._with_article(phrase, body) if slot == "topic" else phrase

    def _with_article(self, topic: str, body: str) -> str | None:
        """Headings leave articles out, so the passage must show which one is meant."""
        head = self._head_noun.search(topic)
        is_short = 1 < len(topic.split()) <= _MAX_TOPIC_WORDS
        if not (head and is_short) or self._not_a_topic.search(topic):
            return None
        if head[1].lower()[:_STEM_LETTERS] not in body.lower():
            return None  # the title of a table, with the prose that follows it
        if topic.startswith(("its ", "the ")):
            return topic
        if topic.lower() in body.lower():
            pattern = rf"\b(our|its|company['’]s|the) ({re.escape(topic)})(?={self._topic_end})"
            if used := re.search(pattern, body, re.I):
                return f"{'the' if used[1].lower() == 'the' else 'its'} {used[2]}"
        return topic if head[1].islower() and self._needs_no_article.search(head[1]) else None

    def _spell(self, word: str, body: str) -> str:
        lower = word.lower()
        if lower in self._spellings:
            return self._spellings[lower]
        in_body = re.findall(rf"(?<=[a-z,] ){re.escape(word)}\b", body, re.I)
        if in_body:
            return lower if lower in in_body else str(in_body[0])
        if word.islower() or lower.removesuffix("s") in self._spellings:
            return lower
        raise KeyError(word)


def strip_heading(heading: str) -> str:
    return _NUMBERING.sub("", heading).strip(" .:-–—")
