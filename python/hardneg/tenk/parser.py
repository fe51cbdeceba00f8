"""From the bytes of a 10-K to its sections."""

from typing import NamedTuple

from hardneg.tenk import identity
from hardneg.tenk.document import read_document
from hardneg.tenk.furniture import without_furniture
from hardneg.tenk.headings import body_style
from hardneg.tenk.items import item_spans
from hardneg.tenk.layout import read_blocks
from hardneg.tenk.sections import Section, sections_of
from hardneg.tenk.taxonomy import Taxonomy


class Filing(NamedTuple):
    inline_xbrl: identity.Identity
    header: identity.Identity
    cover: identity.Identity
    sections: list[Section]


def parse(content: bytes, taxonomy: Taxonomy) -> Filing:
    """Raises `UnreadableError` for a file that is damaged or past a limit."""
    document = read_document(content)
    printed = read_blocks(document.tree)
    blocks, page_numbers = without_furniture(printed)
    body = body_style(blocks)
    spans = item_spans(blocks, page_numbers, taxonomy)
    inline_xbrl, cover = identity.from_inline_xbrl(document), identity.from_cover(printed)
    return Filing(
        inline_xbrl=inline_xbrl,
        header=identity.from_header(document),
        cover=cover if inline_xbrl.cik else cover._replace(cik=identity.mentioned_cik(document)),
        sections=[section for span in spans for section in sections_of(span, body)],
    )
