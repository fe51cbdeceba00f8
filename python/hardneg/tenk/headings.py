"""Finds the headings within an Item."""

import re
from collections import Counter
from typing import NamedTuple

from hardneg.tenk.blocks import ENUMERATOR, Block, Kind
from hardneg.tenk.styles import Style

MAX_TITLE_WORDS = 25
MAX_RISK_WORDS = 130
"""A risk factor's heading is a sentence, or several."""
MAX_PLAIN_WORDS = 12
MAX_PLAIN_RISK_WORDS = 55

_ENUMERATOR = re.compile(rf"{ENUMERATOR} ")
_MINOR_WORDS = frozenset(
    "a about an and as at between by for from in into of on or our per the to under vs with".split()
)
_NOT_A_HEADING = re.compile(
    r"(?:see|refer to|please|source:|notes?:|none\b|not applicable|n/a\b|/s/)|[*†]|\(\d\) .*\.$",
    re.I,
)
_RUN_IN_GAP = re.compile(r" ?(?:[.:]|[–—-]+) ?")
_SENTENCE_BREAK = re.compile(r"[a-z)”]{2}[.?] [A-Z]")
_RISK_WORDS = re.compile(r"\b(?:may|could|might|risks?|if|cannot|depend\w*|subject|no|not)\b", re.I)


class Heading(NamedTuple):
    text: str
    style: Style
    is_run_in: bool = False


def body_style(blocks: list[Block]) -> Style:
    """The style of most of a filing's prose."""
    lengths: Counter[Style] = Counter()
    for block in blocks:
        if block.is_uniform and block.kind is Kind.PARAGRAPH:
            lengths[block.style] += len(block.text)
    return max(lengths, key=lengths.__getitem__, default=Style())


def find_headings(blocks: list[Block], body: Style, *, are_risks: bool) -> dict[int, Heading]:
    """The heading that each block is or begins with, by the block's index."""
    max_words = MAX_RISK_WORDS if are_risks else MAX_TITLE_WORDS
    headings = {}
    for index, block in enumerate(blocks):
        if _NOT_A_HEADING.match(block.text):
            continue
        if block.kind is Kind.BULLET:
            is_title = _stands_out(block.style, body) and _is_lone_bullet(blocks, index)
            heading = _styled_line(block, max_words) if is_title else None
        elif not _stands_out(block.style, body):
            heading = _plain_title(block, blocks[index + 1 : index + 3])
        elif block.is_uniform:
            heading = _styled_line(block, max_words)
        else:
            heading = _run_in(block, max_words)
        if heading:
            headings[index] = heading
    if are_risks and _lacks_headings(blocks, headings):
        headings |= _plain_risks(blocks, headings)
    return headings


def _stands_out(style: Style, body: Style) -> bool:
    if style.marks & ~body.marks:
        return True
    return style.size >= body.size + 1 or (style.color != body.color and style.size >= body.size)


def _is_lone_bullet(blocks: list[Block], index: int) -> bool:
    """Some filers put a bullet before each heading. It then stands between paragraphs."""
    neighbours = blocks[max(index - 1, 0) : index] + blocks[index + 1 : index + 2]
    is_alone = all(block.kind is Kind.PARAGRAPH for block in neighbours)
    return is_alone and blocks[index].is_uniform and index + 1 < len(blocks)


def _styled_line(block: Block, max_words: int) -> Heading | None:
    text = block.text
    if block.words > (max_words if block.ends_sentence else max(max_words, 40)):
        return None
    if text.endswith((";", ",")) or not _opens_like_title(text):
        return None
    if not block.style.marks and block.ends_sentence and block.words > MAX_PLAIN_WORDS:
        is_risk = max_words == MAX_RISK_WORDS and not _SENTENCE_BREAK.search(text)
        return Heading(text, block.style) if is_risk else None
    return Heading(text, block.style)


def _run_in(block: Block, max_words: int) -> Heading | None:
    """The emphasised opening of a paragraph, unless it is only the start of a sentence."""
    end = block.lead
    if gap := _RUN_IN_GAP.match(block.text, end):
        end = gap.end()
    text, rest = block.text[:end].rstrip(), block.text[end:].lstrip()
    if text.count(" ") >= max_words or not _opens_like_title(text):
        return None
    is_closed = text.rstrip('”")').endswith((".", ":", "?", "–", "—", "-"))
    if block.words <= MAX_PLAIN_WORDS and not is_closed and not block.ends_sentence:
        return Heading(block.text, block.style)
    opens_sentence = not rest[:1].islower() or not rest.partition(" ")[0].islower()
    if is_closed and (opens_sentence or text.endswith((":", "–", "—", " -"))):
        return Heading(text, block.style, is_run_in=True)
    if rest[:1].isupper() and block.text[end] == " " and _is_title_case(text):
        return Heading(text, block.style, is_run_in=True)
    return None


def _plain_title(block: Block, following: list[Block]) -> Heading | None:
    """A line that only its capitals and its place above a paragraph mark as a heading."""
    text = block.text
    if len(text) > 600 or not _opens_like_title(text):
        return None
    if text.isupper():
        is_title = block.words <= (60 if block.ends_sentence else MAX_TITLE_WORDS)
    else:
        is_short = block.words <= MAX_PLAIN_WORDS and text[-1] not in ";,"
        is_title = is_short and (_is_title_case(text) or (block.words <= 6 and text[-1].isalpha()))
    if is_title and any(b.kind is Kind.PARAGRAPH and b.words > 15 for b in following):
        return Heading(text, block.style)
    return None


def _opens_like_title(text: str) -> bool:
    label = _ENUMERATOR.match(text)
    first = text[label.end() if label else 0 :].partition(" ")[0]
    return not first.islower() and sum(map(str.isalpha, text[:60])) >= 2


def _is_title_case(text: str) -> bool:
    words = [word for word in text.split() if word[0].isalpha() and word not in _MINOR_WORDS]
    return bool(words) and not any(map(str.islower, words))


def _lacks_headings(blocks: list[Block], headings: dict[int, Heading]) -> bool:
    return sum(block.words for block in blocks) > 700 * (len(headings) + 1)


def _plain_risks(blocks: list[Block], headings: dict[int, Heading]) -> dict[int, Heading]:
    """Where risk factors have no style: lone sentences about a risk, above a longer paragraph."""
    found: dict[int, Heading] = {}
    for index, (block, following) in enumerate(zip(blocks, blocks[1:], strict=False)):
        if (
            block.kind is following.kind is Kind.PARAGRAPH
            and index not in headings
            and index + 1 not in headings
            and index - 1 not in found
            and block.words <= min(MAX_PLAIN_RISK_WORDS, following.words)
            and block.text[-1] not in ":;,"
            and _RISK_WORDS.search(block.text)
            and not _SENTENCE_BREAK.search(block.text)
        ):
            found[index] = Heading(block.text, block.style)
    return found
