"""From the bytes of a 10-K to its sections, and to all that it prints."""

from typing import NamedTuple

from hardneg.tenk import identity
from hardneg.tenk.blocks import Block, Span
from hardneg.tenk.document import read_document
from hardneg.tenk.facts import Fault, Tags
from hardneg.tenk.furniture import without_furniture
from hardneg.tenk.headings import body_style
from hardneg.tenk.items import item_spans
from hardneg.tenk.layout import read_page
from hardneg.tenk.lines import Line
from hardneg.tenk.sections import Section, sections_of
from hardneg.tenk.styles import Style
from hardneg.tenk.taxonomy import Taxonomy


class Filing(NamedTuple):
    inline_xbrl: identity.Identity
    header: identity.Identity
    cover: identity.Identity
    sections: list[Section]
    spans: list[Span]
    blocks: list[Block]
    """Without page numbers and running headers."""
    body: Style
    lines: list[Line]
    """Every paragraph and table row, with its facts."""
    notes: list[str]
    """The concept of each tagged note."""
    faults: list[Fault]


def parse(content: bytes, taxonomy: Taxonomy) -> Filing:
    """Raises `UnreadableError` for a file that is damaged or past a limit."""
    document = read_document(content)
    tags = Tags(document.resources)
    printed, transcript = read_page(document.tree, tags)
    blocks, page_numbers = without_furniture(printed)
    body = body_style(blocks)
    spans = item_spans(blocks, page_numbers, taxonomy)
    inline_xbrl, cover = identity.from_inline_xbrl(document), identity.from_cover(printed)
    return Filing(
        inline_xbrl=inline_xbrl,
        header=identity.from_header(document),
        cover=cover if inline_xbrl.cik else cover._replace(cik=identity.mentioned_cik(document)),
        sections=[section for span in spans for section in sections_of(span, body)],
        spans=spans,
        blocks=blocks,
        body=body,
        lines=transcript.lines(printed),
        notes=tags.notes,
        faults=tags.faults,
    )
