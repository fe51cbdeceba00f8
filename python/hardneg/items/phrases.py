"""Lifts a phrase out of a heading so that it reads well in a question, or refuses to.

With no parser of English, each check refuses whatever it is unsure of.
"""

import re
from collections.abc import Mapping

_WORD = re.compile(r"[A-Za-z][A-Za-z&]*(?:\.[A-Za-z])*")
_NUMBERING = re.compile(r"^\(?(?:\d{1,2}|[a-z]|[ivx]+)[.)] ", re.I)
_SENTENCE_END = re.compile(r"(?<!\.[A-Z])(?<!\bM[rs])(?<!\bDr)(?<!Inc)\. ")
_HALF_A_NAME = re.compile(r"\b(?=([A-Z][a-z]+ [a-z]+|[a-z]+ [A-Z][a-z]+)\b)")

_MODAL = r"may|might|could|can|cannot|will|would|must|should"
_FINITE = rf"{_MODAL}|is|are|was|were|has|have|had|do|does|did"
_FINITE_VERB = re.compile(rf"(?<!not )(?<!may )(?<!ght )(?<!uld )(?<!to )\b(?:{_FINITE})\b")
_CLAUSE_END = re.compile(
    rf";|, (?:\w+ of )?which\b| which (?=(?:{_MODAL})\b)"
    r"|, (?:including|such as|but|so|resulting|particularly|especially|making|causing|thereby)\b"
    r"|,? (?:and|or),? (?:as a result|therefore|thus|if|we|there|any|this|these|such)\b"
    rf"|,? and (?:{_MODAL}) (?!continue|in the future)|, (?:and|or) (?:our|the|it)\b"
    rf"| and (?:our|the|their|it) (?=.*\b(?:{_MODAL}|is|are)\b)"
)
_THIRD_PERSON = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"\b(?:our|the [Cc]ompany['’]s)\b", "its"),
        (r"(?<!of )\b(?:us|(?:the|its) [Cc]ompany)\b", "it"),
        (rf"\bwe (?=(?:{_MODAL})\b)", "it "),
        (r"\bwe are\b(?!.* and (?:are|have|do)\b)", "it is"),
        (r"\bwe have\b(?!.* and\b)", "it has"),
        (r"\bwe do\b(?!.* and\b)", "it does"),
    ]
]
# A first person that cannot be turned, a reference to something outside the phrase, a second
# clause, a word that every frame already implies, or a loose end.
_UNSAFE = re.compile(
    r"\b(?:we|us|you|your|ourselves|this|these|those|if|because|although|while|when|unless|but)\b"
    r"|\bsuch\b(?! as)|^(?:they|there|certain|other|general)\b|\b(?:risks?|factors|harm its"
    r"|its company|business,|results of operations)(?!\w)|[^\w ,.'’&/%-]| - "
    r"|\b(?:for|of|to|in|on|with|by|at|from|and|or|a|the)$|^[^,]*,(?![^,]*,)(?!.* (?:and|or) )"
)
_NOT_A_TOPIC = re.compile(
    r"^(?:an?|about|what|why|how|who|improved|increased)\b|\d|[,.].*[,.]"
    # A slogan of a strategy, such as "Delivering leading products".
    r"|^(?:deliver|build|driv|creat|lead|expand|grow|enabl|empower|mak|leverag|improv|accelerat"
    r"|maintain|increas|attract|pursu|strengthen|enhanc|continu)ing\b|\b(?:other|overview"
    r"|summary|certain|additional|selected|considerations?|information|matters|results|highlights"
    r"|key|description|definitions?|discussion|updates?|recent|total|fiscal|years?|trends?"
    r"|outlook|activity|reportable|business|company|liquidity|special|items|and\b.*\band)\b",
    re.I,
)
_HEAD_NOUN = re.compile(r"(\w+)(?: (?:of|for|in|on|to|with|from|under|by|at) .*)?$")
_NEEDS_NO_ARTICLE = re.compile(r"[^su]s$|(?:ing|tion|ity|ance|development|management|ship)$")
_PHRASE_END = rf"(?=\W*$|[,.]| \W| (?:{_FINITE}|\w+(?:s|ed)|of|in|to|for|and|with)\b)"
_MAX_TOPIC_WORDS = 6
_STEM_LETTERS = 4

# A sum of term weights. "Economic conditions" is too little to tell one passage from the rest.
_MIN_WEIGHT = 7.0


class Phrasebook:
    """`weights` has the common words of filings, each in its usual case."""

    def __init__(self, weights: Mapping[str, float]) -> None:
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
        phrase = text if slot == "topic" else _CLAUSE_END.split(text)[0].strip(" ,")
        for pattern, replacement in _THIRD_PERSON:
            phrase = pattern.sub(replacement, phrase)
        if _UNSAFE.search(phrase) or len(_FINITE_VERB.findall(phrase)) != (slot == "clause"):
            return None
        weights = (self._weights.get(word, self._rare) for word in _WORD.findall(phrase.lower()))
        if sum(weights) < _MIN_WEIGHT:
            return None
        return _with_article(phrase, body) if slot == "topic" else phrase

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


def _with_article(topic: str, body: str) -> str | None:
    """Headings leave articles out, so the passage must show which one is meant."""
    head = _HEAD_NOUN.search(topic)
    if not head or _NOT_A_TOPIC.search(topic) or not 1 < len(topic.split()) <= _MAX_TOPIC_WORDS:
        return None
    if head[1].lower()[:_STEM_LETTERS] not in body.lower():
        return None  # the title of a table, with the prose that follows it
    if topic.startswith(("its ", "the ")):
        return topic
    if topic.lower() in body.lower():
        pattern = rf"\b(our|its|company['’]s|the) ({re.escape(topic)}){_PHRASE_END}"
        if used := re.search(pattern, body, re.I):
            return f"{'the' if used[1].lower() == 'the' else 'its'} {used[2]}"
    return topic if head[1].islower() and _NEEDS_NO_ARTICLE.search(head[1]) else None
