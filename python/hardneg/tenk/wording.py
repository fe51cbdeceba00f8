"""What the words of a line say about it, whatever its style."""

import re

from hardneg.tenk.blocks import ENUMERATOR

_ENUMERATOR = re.compile(rf"(?:•|{ENUMERATOR}) ")
_MINOR_WORD = re.compile(
    r"a|about|an|and|as|at|between|by|compared|ended|for|from|in|into|of|on|or|our|per|that|the|to"
    r"|under|vs\.?|with"
)
_VERB = re.compile(
    r"\b(?:may(?! \d)|might|could|can|cannot|will|would|are|is|has|have|do|does|faces?)\b"
    r"|\bwe(?! [a-z]+$)\b",
    re.I,
)
_CATEGORY = re.compile(
    r"(?:\S{1,4} )?(?:(?:\w+ ){0,2}(?:risks?|factors) (?:factors? |and uncertainties )?"
    r"(?:relat|associat|specific|regard|concern|pertain|affect|applicab|inherent|particular|of the)"
    r"|(?:[\w,&/’'-]+ ){1,9}risk(?:s| factors?)\W*$|(?:risk factors? )?summary\b)",
    re.I,
)
_PREAMBLE = re.compile(
    r"carefully (?:\w+ ){0,2}(?:consider|read|review)|(?:consider|read) carefully|you should"
    r"|described below|discussed below|set forth below|following risk"
    r"|not (?:presently|currently) known|invest\w+ in .{0,60} (?:degree of risk|involves)",
    re.I,
)
_ASIDE = re.compile(
    r"(?:see|refer to|please|not applicable|not required)\b|(?:none|n/a)\W*$|\([^)]*\)$"
    r"|notes?:|/s/|[*†]|(?:figure|fig\.|table|chart) \d|sources?:"
    r"|(?:the following \w+ \w+|below (?:is|are)) |for [^.]*, (?:please )?see ",
    re.I,
)
_CHAPTER = re.compile(
    r"(?:financial condition, )?liquidity(?:,| and| &) capital res\w+.{0,30}"
    r"|critical accounting .{0,60}|(?:consolidated )?results? of operations?\W*",
    re.I,
)
_DISCLAIMER = re.compile(
    r"forward.looking (?:\w+ ){0,2}(?:statements?|information|disclosures?)|safe harbor", re.I
)
_SUMMARY = re.compile(r"(?:\S{1,4} )?(?:risk(?: factors?)? )?summary\b", re.I)
_PLAIN_TITLE = r"(?:\(?\w\) )?([A-Z][A-Za-z&,/()’' -]{4,70}"
_PLAIN_RUN_IN = re.compile(rf"{_PLAIN_TITLE}+)[.:] (?=[A-Z])")
_DASHED_RUN_IN = re.compile(rf"{_PLAIN_TITLE}?)(?: ?(?:--|[–—]) ?| - )(?=[A-Z])")
_DASH = re.compile("[-–—]")
_ABBREVIATION = re.compile(r"\b(?:\w{1,3}|corp|prof|messe?rs)$", re.I)
_NOTE_LABEL = re.compile(r"\(\w{1,2}\)|\[\w{1,2}\]|[*†‡]|\d ?[A-Z]")
_FOOTNOTE = re.compile(r"(?:\(\w\)|\[\w\]|\d) ?[A-Z][a-z]*(?: \S+){4,}\.$")
_PERIOD_TITLE = re.compile(r"^(?:results|comparison)\b|\b(?:19|20)\d\d\W*$", re.I)
_SENTENCE_BREAK = re.compile(r"[a-z)”]{2}[.?] [A-Z]")
_REFERS_BACK = re.compile(
    r"(?:in addition|additionally|also|further(?:more)?|moreover|however|accordingly|consequently"
    r"|therefore|as (?:such|a result(?! of)|discussed)|for (?:example|instance)"
    r"|finally|this|such)\b|.{0,40}\b(?:these|the foregoing|the above)\b",
    re.I,
)


def opens_like_title(text: str) -> bool:
    """A title can open with a number, or with a brand in lower case, but not with a small word."""
    label = _ENUMERATOR.match(text)
    first, _, rest = text[label.end() if label else 0 :].partition(" ")
    if first[:1].islower() and first.islower():
        return not _MINOR_WORD.fullmatch(first) and (not rest or is_title_case(rest))
    return len(text) > 1 and any(map(str.isalpha, text))


def is_title_case(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha() and len(word.rstrip(".)")) > 1]
    return bool(words) and all(_MINOR_WORD.fullmatch(word) for word in words if word.islower())


def opening_title(text: str) -> str | None:
    """The "Gross Profit.", "Suppliers:" or "Competition --" before a paragraph's first sentence."""
    match = _PLAIN_RUN_IN.match(text)
    if title := match and _as_title(match):
        return title
    match = _DASH.search(text, 0, 80) and _DASHED_RUN_IN.match(text)
    return _as_title(match) if match else None


def _as_title(match: re.Match[str]) -> str | None:
    if not is_title_case(match[1]):
        return None
    is_cut = _VERB.search(match[1]) or (match[0].endswith(". ") and _ABBREVIATION.search(match[1]))
    return None if is_cut else match[0].rstrip()


def has_label(text: str) -> bool:
    return bool(_ENUMERATOR.match(text))


def is_outline_entry(text: str) -> bool:
    """As "(a) Evaluation of controls." is, whose full stop ends no sentence."""
    label = _ENUMERATOR.match(text)
    return label is not None and text[label.end()].isupper() and not _VERB.search(text)


def opens_chapter(text: str) -> bool:
    """One of the main parts that the SEC asks of an MD&A."""
    return bool(_CHAPTER.fullmatch(text))


def is_disclaimer(text: str) -> bool:
    return bool(_DISCLAIMER.search(text)) and not is_sentence(text)


def is_sentence(text: str) -> bool:
    words = text.count(" ") + 1
    is_long = words >= 8 and text.endswith(".") and not _PERIOD_TITLE.search(text)
    return is_long or (words >= 5 and bool(_VERB.search(text)))


def is_several_sentences(text: str) -> bool:
    return bool(_SENTENCE_BREAK.search(text))


def is_aside(text: str) -> bool:
    """A pointer, a note or a figure's caption. Filers often set these in italics."""
    label = _ENUMERATOR.match(text)
    return bool(_ASIDE.match(text) or (label and _ASIDE.match(text, label.end())))


def has_note_label(text: str) -> bool:
    return bool(_NOTE_LABEL.match(text))


def is_footnote(text: str) -> bool:
    return bool(_FOOTNOTE.match(text)) and not is_title_case(text)


def is_risk_category(text: str) -> bool:
    # "Our plants expose us to several risks." ends as a category does.
    is_statement = text.endswith(".") and "risk" not in text[:12].lower() and text.count(" ") > 4
    return bool(_CATEGORY.match(text)) and not is_statement and not _VERB.search(text)


def is_risk_summary(text: str) -> bool:
    return bool(_SUMMARY.match(text))


def is_risk_preamble(text: str) -> bool:
    """The advice that opens Item 1A, which is often styled like the risk factors below it."""
    return bool(_PREAMBLE.search(text))


def stands_alone(text: str) -> bool:
    """One sentence that needs none before it."""
    return is_sentence(text) and not (is_several_sentences(text) or _REFERS_BACK.match(text))
