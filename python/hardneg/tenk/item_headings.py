"""Finds every line that could be an Item's heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from hardneg.tenk.blocks import NO_ANSWER, Block, Kind
from hardneg.tenk.joins import continues, finishes_reference
from hardneg.tenk.taxonomy import Taxonomy, printed_number

MAX_TITLE_CHARS = 200

_NUMBER = r"(\d{1,2}|[Il]\b|[Il](?=[ABC]\b))(?: ?[.-]? ?\(?([A-Ca-c])(?:\)|\b|(?=[A-Z][a-z])))?"
_BEFORE_LABEL = (
    r"(?i:[•.] ?|table of contents |part [iv]+\W{0,4}(?:(?:other|financial) information\W{1,3})?)?"
)
_NUMBERED = re.compile(
    _BEFORE_LABEL
    + r"(?i:[il] ?t ?e ?m ?s?[ .:#–—-]{0,3}(?:no\. ?)?)"
    + _NUMBER
    + r"(?!\d|\.\d)(?: ?\([A-Z]\)|T\b)?"
    + r"(?:\.?(?:,? ?(?i:and|&|through) ?|, ?)(?i:item )?\d{1,2}[A-C]?\b)*"
    + r"[ .:–—‒―|_)-]*"
)
# What can stand for "Item 7." before a title: "7.", or "Item VII."
_OTHER_LABEL = re.compile(r"(?:item [a-z]{1,9}|(\d{1,2}[a-c]?))[ .:–—-]+", re.I)
_PART = re.compile(r"part (II?)\b", re.I)
_PAGE_REFERENCE = re.compile(r"[ .-]\d{1,3}$")
_TITLE_REST = re.compile(
    r"(?:.* )?(?:stockholder matters|purchases of equity securities|financial disclosure)\W*"
    r"|(?:(?:financial )?condition )?and results of operations?\W*",
    re.I,
)
_TITLE_END = re.compile(r"[.:] | [–—-] | (?=(?:None|Not|We|Our|The|There|As) [a-z]|None\.?$)")
_REFERENCE = re.compile(r"[,;”\"a-z]|\((?![Rr][Ee])")
_VERB = re.compile(r"\b(?:is|are|of this|above|below|herein|for (?:a|more|further|additional))\b")


@dataclass(frozen=True, slots=True)
class ItemHeading:
    item: str
    start: int
    """The index of its block."""
    end: int
    """The index after its last block: the title can stand in a second one."""
    is_titled: bool = True
    is_numbered: bool = True
    has_page: bool = False
    """It ends in a page number, as an entry in a table of contents does."""
    run_in: str = ""
    """Text of the Item that shares the heading's block."""


def numbered_headings(blocks: list[Block], taxonomy: Taxonomy) -> Iterator[ItemHeading]:
    part = "I"
    for index, block in enumerate(blocks):
        if taxonomy.is_quarterly and block.words < 12 and (named := _PART.match(block.text)):
            part = named[1].upper()
        label = _NUMBERED.match(block.text)
        if not label or (index and finishes_reference(blocks[index - 1], block)):
            continue
        if heading := _heading_at(blocks, index, label, part, taxonomy):
            yield heading


def _heading_at(
    blocks: list[Block], index: int, label: re.Match[str], part: str, taxonomy: Taxonomy
) -> ItemHeading | None:
    """The heading that opens with a label such as "Item 7.", unless it is a mention in prose."""
    title, end = blocks[index].text[label.end() :], index + 1
    if not title and end < len(blocks) and _is_title(blocks[end], taxonomy):
        title, end = blocks[end].text, end + 1
    if not (item := _item_named(label, title[: MAX_TITLE_CHARS + 1].lstrip("["), part, taxonomy)):
        return None
    known = taxonomy.opens_with_title(item, title.lstrip("["))
    run_in = _run_in(blocks[index], label.end(), known) if end == index + 1 else ""
    title = title.removesuffix(run_in)
    # A title can end in a remark: "(All amounts are in thousands)".
    words = title.partition("(")[0] if known and title.rstrip(".").endswith(")") else title
    is_mention = len(words) > MAX_TITLE_CHARS or _VERB.search(words)
    if is_mention or (not known and _REFERENCE.match(title)):
        return None
    return ItemHeading(
        item,
        start=index,
        end=end if run_in else _end_of_title(blocks, end),
        is_titled=bool(known),
        has_page=bool(_PAGE_REFERENCE.search(title[-5:])),
        run_in=run_in,
    )


def _item_named(label: re.Match[str], title: str, part: str, taxonomy: Taxonomy) -> str | None:
    number = label[1].lstrip("0") if label[1].isdigit() else "1"
    lettered = number + (label[2] or "").upper()
    if not (items := taxonomy.items_numbered(lettered) or taxonomy.items_numbered(number)):
        return None
    for item in items:
        if taxonomy.opens_with_title(item, title):
            return item
    # Where number and title disagree, the number is the typing error.
    titled = taxonomy.item_titled(title.rstrip(". "), exactly=True)
    if titled in taxonomy.known_by_title:
        return titled
    return items[0] if part == "I" else items[-1]


def title_headings(blocks: list[Block], taxonomy: Taxonomy) -> Iterator[ItemHeading]:
    """The lines that are an Item's title, without its usual label."""
    for index, block in enumerate(blocks):
        is_line = block.kind is Kind.PARAGRAPH and len(block.text) <= MAX_TITLE_CHARS
        if is_line and (block.style.marks or block.text.isupper()):
            label = _OTHER_LABEL.match(block.text)
            title = block.text[label.end() if label else 0 :]
            item = taxonomy.item_titled(title.rstrip(".: "), exactly=True)
            # The notes to the statements are numbered too.
            is_note = label and label[1] and label[1].upper() != printed_number(item or "")
            if item in taxonomy.known_by_title and not is_note:
                yield ItemHeading(item, index, index + 1, is_numbered=False)


def _is_title(block: Block, taxonomy: Taxonomy) -> bool:
    return len(block.text) <= MAX_TITLE_CHARS and bool(taxonomy.item_titled(block.text.lstrip("[")))


def _end_of_title(blocks: list[Block], end: int) -> int:
    """Past the second line of a long title."""
    if end == len(blocks) or len(blocks[end].text) > MAX_TITLE_CHARS / 2:
        return end
    last, block = blocks[end - 1], blocks[end]
    is_rest = not last.ends_sentence and _TITLE_REST.fullmatch(block.text)
    return end + 1 if is_rest or continues(last, block) else end


def _run_in(block: Block, title_start: int, title: re.Match[str] | None) -> str:
    """The prose after a heading such as "Item 3. Legal Proceedings. We are not a party to..."."""
    if block.kind is Kind.ROW:
        return ""
    if block.style.marks and title_start < block.lead < len(block.text):
        rest = block.after_lead().text
    elif title and (stop := _TITLE_END.match(block.text, title_start + title.end())):
        rest = block.text[stop.end() :]
    else:
        return ""
    is_text = rest.rstrip('”")').endswith((".", ":")) or len(rest) > MAX_TITLE_CHARS
    return rest if rest[:1].isupper() and (is_text or NO_ANSWER.match(rest)) else ""
