"""Finds the headings within an Item."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from hardneg.tenk import wording
from hardneg.tenk.blocks import Block, Kind
from hardneg.tenk.styles import BOLD, Style

MAX_TITLE_WORDS = 26
MAX_RISK_WORDS = 200
"""A risk factor's heading is a sentence, or several."""
MAX_PLAIN_WORDS = 6
"""Of a heading with neither a style nor capitals to mark it."""
MIN_RUN_IN_BODY_WORDS = 12
"""Fewer words after a plain "Term:" are a list's entry."""
MAX_PLAIN_RISK_WORDS = 65
MAX_WORDS_PER_RISK = 700
"""With fewer styled headings than this implies, the risk factors' headings have no style."""

_LIST_ENDS = (";", ",", " and", " or")
_SENTENCE_OPENERS = ("We ", "Our ", "The ", "In ", "For ", "During ", "As ", "On ", "There ")
# The emphasis can stop a letter short, or before an abbreviation in brackets.
_RUN_IN_GAP = re.compile(r"[a-z]? ?(?:\([^ )]{2,12}\) ?)?(?:[.:]|[–—-]+) ?")


class Heading(NamedTuple):
    text: str
    style: Style
    is_run_in: bool = False


def body_style(blocks: list[Block]) -> Style:
    """The style of most of a filing's prose."""
    lengths: Counter[Style] = Counter()
    for block in blocks:
        if len(block.text) > 200 and block.is_uniform:
            lengths[block.style] += len(block.text)
    return max(lengths, key=lengths.__getitem__, default=Style())


def find_headings(blocks: list[Block], body: Style, *, are_risks: bool) -> dict[int, Heading]:
    """The heading that each block is or begins with, by the block's index."""
    max_words = MAX_RISK_WORDS if are_risks else MAX_TITLE_WORDS
    headings = {}
    for index, block in enumerate(blocks):
        if block.is_data or (block.kind is Kind.BULLET and not _is_lone_bullet(blocks, index)):
            continue
        if not _stands_out(block.style, body):
            heading = _plain_title(blocks, index) if block.style.size >= body.size - 1 else None
        elif block.is_uniform:
            heading = _styled_line(block, max_words)
        else:
            heading = _run_in(block, max_words)
        if (
            heading
            and wording.opens_like_title(heading.text)
            and not wording.is_aside(heading.text)
            and not _is_table_note(blocks, index, body)
        ):
            headings[index] = heading
    headings = _plain_run_ins(blocks, body) | headings
    if are_risks and _has_plain_risks(blocks, headings):
        headings |= _bulleted_risks(blocks) or _plain_risks(blocks, headings)
    remarks = _remarks(headings, len(blocks), are_risks)
    return {index: heading for index, heading in headings.items() if index not in remarks}


def _stands_out(style: Style, body: Style) -> bool:
    if style.size < body.size - 1 and not style.marks & BOLD:
        return False  # a footnote
    if style.marks & ~body.marks:
        return True
    return style.size >= body.size + 1 or (style.color != body.color and style.size >= body.size)


def _is_lone_bullet(blocks: list[Block], index: int) -> bool:
    """Some filers put a bullet before each heading. It then stands between paragraphs."""
    block, before = blocks[index], blocks[index - 1]
    if not block.is_uniform or index + 1 == len(blocks):
        return False
    # The section above can end in a list of its own, in plainer type.
    is_first = index == 0 or before.kind is Kind.PARAGRAPH or before.style.marks < block.style.marks
    return is_first and blocks[index + 1].kind is Kind.PARAGRAPH


def _is_table_note(blocks: list[Block], index: int, body: Style) -> bool:
    """A labelled line right under a table, in smaller type or as one of a row of such lines."""
    block = blocks[index]
    if block.style.marks & BOLD or not wording.has_note_label(block.text):
        return False
    start = index
    while (
        start and not blocks[start - 1].is_data and wording.has_note_label(blocks[start - 1].text)
    ):
        start -= 1
    if not (start and blocks[start - 1].is_data):
        return False
    is_listed = start < index and not block.style.marks and block.text[1].isdigit()
    return is_listed or block.style.size < body.size


def _styled_line(block: Block, max_words: int) -> Heading | None:
    text = block.text
    if block.words > max_words or text.endswith(_LIST_ENDS):
        return None
    # Size or color alone also marks a paragraph that was pasted in from elsewhere.
    is_paragraph = block.ends_sentence and block.words > 12 and not block.style.marks
    if is_paragraph and (max_words != MAX_RISK_WORDS or wording.is_several_sentences(text)):
        return None
    return Heading(text, block.style)


def _run_in(block: Block, max_words: int) -> Heading | None:
    """The emphasised opening of a paragraph, unless it is only the start of a sentence."""
    gap = _RUN_IN_GAP.match(block.text, block.lead)
    end = gap.end() if gap else block.lead
    text, rest = block.text[:end].rstrip(), block.text[end:].lstrip()
    if text.count(" ") >= max_words:
        return None
    is_label = text.endswith((":", "–", "—", " -"))
    is_closed = text.rstrip('”")').endswith((".", "?", "-"))
    if is_label or (is_closed and not rest.partition(" ")[0].islower()):
        return Heading(text, block.style, is_run_in=True)
    if block.words <= MAX_TITLE_WORDS and (block.text[-1].isalnum() or block.text[-1] in ")®™"):
        return Heading(block.text, block.style)
    is_apart = rest[:1].isupper() and block.text[end] == " "
    if is_apart and (wording.is_title_case(text) or rest.startswith(_SENTENCE_OPENERS)):
        return Heading(text, block.style, is_run_in=True)
    return None


def _plain_title(blocks: list[Block], index: int) -> Heading | None:
    """A line that only its wording and its place above prose mark as a heading."""
    block, text = blocks[index], blocks[index].text
    if len(text) > 600 or text.endswith((*_LIST_ENDS, "%")):
        return None
    if text.isupper():
        is_title = block.words <= MAX_TITLE_WORDS * (2 if block.ends_sentence else 1)
    elif block.words > MAX_TITLE_WORDS:
        return None
    elif block.kind is Kind.BULLET:
        is_title = block.ends_sentence and wording.is_title_case(text)
    else:
        is_title = wording.is_title_case(text) or _is_phrase_between_paragraphs(blocks, index)
    return Heading(text, block.style) if is_title and _leads_to_prose(blocks, index) else None


def _plain_run_ins(blocks: list[Block], body: Style) -> dict[int, Heading]:
    """Titles that open their paragraphs in the body's type. One alone is more often a name."""
    found = {
        index: Heading(title, block.style, is_run_in=True)
        for index, block in enumerate(blocks)
        if block.kind is Kind.PARAGRAPH
        and block.style == body
        and (title := wording.opening_title(block.text))
        and block.words - title.count(" ") > MIN_RUN_IN_BODY_WORDS
        and not wording.is_aside(title)
    }
    return found if len(found) > 1 else {}


def _is_phrase_between_paragraphs(blocks: list[Block], index: int) -> bool:
    block = blocks[index]
    if block.text.endswith(":") or index + 1 == len(blocks):
        return False
    follows_sentence = index == 0 or blocks[index - 1].ends_sentence
    if block.ends_sentence:
        # In a list, the entry before or after it has a label too.
        is_listed = any(wording.has_label(blocks[i].text) for i in (index - 1, index + 1) if i >= 0)
        if is_listed or not (follows_sentence and wording.is_outline_entry(block.text)):
            return False
    max_words = MAX_PLAIN_WORDS * (2 if follows_sentence else 1)
    return block.words <= max_words and _is_prose(blocks[index + 1])


def _leads_to_prose(blocks: list[Block], index: int) -> bool:
    """A heading can stand above a table or a sub-heading. In a list, short lines go on."""
    follows_sentence = index == 0 or blocks[index - 1].ends_sentence
    following = [block for block in blocks[index + 1 : index + 9] if not block.is_data]
    if follows_sentence and following and following[0].kind is Kind.BULLET:
        return not blocks[index].text.endswith(":")
    if follows_sentence and following and wording.opens_chapter(blocks[index].text):
        return True
    return any(map(_is_prose, following[: 3 if follows_sentence else 2]))


def _is_prose(block: Block) -> bool:
    is_sentence = block.words > 3 and (block.ends_sentence or block.text.endswith(":"))
    return block.kind is Kind.PARAGRAPH and (is_sentence or block.words > 25)


def _has_plain_risks(blocks: list[Block], headings: dict[int, Heading]) -> bool:
    """The categories are often in bold though the risk factors are not."""
    styled = sum(not wording.is_risk_category(heading.text) for heading in headings.values())
    return sum(block.words for block in blocks) > MAX_WORDS_PER_RISK * (styled + 0.5)


def _bulleted_risks(blocks: list[Block]) -> dict[int, Heading]:
    """Risk factors set as a list, each bullet opening with an emphasised sentence."""
    return {
        index: heading
        for index, block in enumerate(blocks)
        if block.kind is Kind.BULLET
        and block.style.marks
        and not block.is_uniform
        and (heading := _run_in(block, MAX_RISK_WORDS))
        and wording.is_sentence(heading.text)
    }


def _plain_risks(blocks: list[Block], headings: dict[int, Heading]) -> dict[int, Heading]:
    """Lone sentences, each above a longer paragraph."""
    found: dict[int, Heading] = {}
    for index, (block, following) in enumerate(pairwise(blocks)):
        if (
            block.kind is following.kind is Kind.PARAGRAPH
            and not headings.keys() & {index, index + 1}
            and index - 1 not in found
            and block.words <= min(MAX_PLAIN_RISK_WORDS, following.words)
            and block.text[-1] not in ":;,"
            and wording.stands_alone(block.text)
            and not wording.is_aside(block.text)
        ):
            found[index] = Heading(block.text, block.style)
    return found


def _remarks(headings: dict[int, Heading], block_count: int, are_risks: bool) -> set[int]:
    """The emphasised lines that are no headings: footnotes, advice, sentences that head nothing."""
    remarks = set()
    for place, (index, heading) in enumerate(sorted(headings.items())):
        text, below = heading.text, headings.get(index + 1)
        if are_risks:
            if wording.is_risk_category(text):
                continue
            is_remark = place < 5 and wording.is_risk_preamble(text)
            has_sub_point = below is not None and _is_sub_point(below.text)
        else:
            is_remark, has_sub_point = not heading.is_run_in and wording.is_footnote(text), False
        heads_nothing = index + 1 == block_count or (below is not None and not has_sub_point)
        is_statement = text.endswith(".") and wording.is_sentence(text) and not heading.is_run_in
        if is_remark or (is_statement and heads_nothing):
            remarks.add(index)
    return remarks


def _is_sub_point(text: str) -> bool:
    return text.count(" ") < MAX_PLAIN_WORDS and not wording.is_risk_category(text)
