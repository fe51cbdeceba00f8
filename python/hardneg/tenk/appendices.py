"""Gives back to its Item the text that a filer prints elsewhere, often after the signatures."""

import re
from collections.abc import Iterator
from itertools import takewhile

from hardneg.tenk.blocks import Block, Kind, Span
from hardneg.tenk.taxonomy import CONTROLS, DISCUSSION, STATEMENTS, Taxonomy

STUB_WORDS = 250
"""An Item this short only points to where its text is."""

_SIGNATURES = re.compile(r"signatures?\W*", re.I)
_AUDIT_REPORT = re.compile(
    r"reports? of (?:the )?independent (?:registered|auditor|certified|public|accountant)"
    r"|opinions? on the (?:consolidated )?financial statements"
    r"|independent (?:auditor|registered)[^.]* report",
    re.I,
)
_STATEMENT_TITLE = re.compile(
    r"(?:notes to (?:the )?)?(?:consolidated )?(?:balance sheet|financial statements)", re.I
)
_EXACT_STATEMENT_TITLE = re.compile(
    r"notes to (?:the )?(?:consolidated )?financial statements"
    r"|consolidated (?:balance sheets|statements of (?:income|operations|earnings))",
    re.I,
)
_EXHIBITS = re.compile(r"(?:\(?\w\W+){0,2}(?:index (?:to|of) )?exhibits?(?: index)?\W*", re.I)


def with_appendices(spans: list[Span], taxonomy: Taxonomy) -> list[Span]:
    """Also ends an Item at the signatures."""
    if taxonomy.is_quarterly:
        return [Span(item, list(takewhile(_is_unsigned, blocks))) for item, blocks in spans]
    words = sum(block.words for span in spans if span.item == DISCUSSION for block in span.blocks)
    lacks_discussion = words < STUB_WORDS
    result = []
    for span in spans:
        is_early = taxonomy.order[span.item] <= taxonomy.order[DISCUSSION]
        is_whole = is_early or (span.item == STATEMENTS and not lacks_discussion)
        if is_whole and span is not spans[-1]:
            result.append(span)
            continue
        turns = [(0, span.item), *_turns(span, taxonomy, lacks_discussion=lacks_discussion)]
        ends = [start for start, _ in turns[1:]] + [len(span.blocks)]
        for (start, item), end in zip(turns, ends, strict=True):
            if item:
                result.append(Span(item, span.blocks[start:end]))
    return result


def _turns(span: Span, taxonomy: Taxonomy, *, lacks_discussion: bool) -> Iterator[tuple[int, str]]:
    """Each block at which the text turns to another Item, or to none."""
    item = span.item
    for index, block in enumerate(span.blocks):
        if not _is_title(block):
            continue
        opens_prose = any(after.words > 30 for after in span.blocks[index + 1 : index + 9])
        # The auditor's report opens the statements, except the one on internal control.
        is_audit_report = opens_prose and item != CONTROLS and _AUDIT_REPORT.match(block.text)
        if _SIGNATURES.fullmatch(block.text):
            turn = ""
        elif item == STATEMENTS and _EXHIBITS.fullmatch(block.text):
            turn = span.item
        elif opens_prose and lacks_discussion and taxonomy.opens_with_title(DISCUSSION, block.text):
            turn = DISCUSSION
        elif is_audit_report or _opens_statements(block.text, after=item):
            turn = STATEMENTS
        else:
            continue
        if turn != item:
            item = turn
            yield index, item


def _opens_statements(title: str, after: str) -> bool:
    """MD&A has headings such as "Balance Sheet Review", so only a statement's own title ends it."""
    if after == DISCUSSION:
        return bool(_EXACT_STATEMENT_TITLE.fullmatch(title))
    return not after and bool(_STATEMENT_TITLE.match(title))


def _is_unsigned(block: Block) -> bool:
    return not (_is_title(block) and _SIGNATURES.fullmatch(block.text))


def _is_title(block: Block) -> bool:
    is_line = block.kind is Kind.PARAGRAPH and len(block.text) <= 120
    return is_line and (bool(block.style.marks) or block.style.is_centered or block.text.isupper())
