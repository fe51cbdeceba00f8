"""From the bytes of a 10-K to its sections, and to all that it prints."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from hardneg.tenk import identity
from hardneg.tenk.blocks import Block, Span
from hardneg.tenk.document import Document, read_document, read_file
from hardneg.tenk.facts import Fault, Tags
from hardneg.tenk.furniture import without_furniture
from hardneg.tenk.headings import body_style
from hardneg.tenk.items import item_spans
from hardneg.tenk.layout import read_blocks
from hardneg.tenk.lines import Line
from hardneg.tenk.sections import Section, sections_of
from hardneg.tenk.sources import with_later_parts
from hardneg.tenk.styles import Style
from hardneg.tenk.taxonomy import STATEMENTS, Taxonomy
from hardneg.tenk.transcript import Transcript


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


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """A parse makes many objects and no cycles, and looking for them is a tenth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_no_garbage_collection()
def parse(content: bytes, taxonomy: Taxonomy, later_parts: Sequence[bytes] = ()) -> Filing:
    """Raises `UnreadableError` for a file that is damaged or past a limit."""
    document = read_document(content)
    inline_xbrl = identity.from_inline_xbrl(document)
    later = [read_document(part) for part in (*later_parts, *map(str.encode, document.later_parts))]
    tags = Tags("".join(part.resources for part in (document, *later)))
    transcript = Transcript(tags, tables=0)
    printed = read_blocks(document.tree, transcript)
    blocks, page_numbers = without_furniture(printed)
    body = body_style(blocks)
    spans = item_spans(blocks, page_numbers, taxonomy)
    cover = identity.from_cover(printed)
    filing = Filing(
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
    for part in later:
        _append(filing, part, tags)
    return filing


def parse_file(path: Path) -> Filing:
    """For use outside a build, where nothing but the file says whether it is a 10-K or a 10-Q."""
    content, *later_parts = map(read_file, with_later_parts(path))
    filing = parse(content, Taxonomy.from_seed_file(), later_parts)
    form = filing.inline_xbrl.form or filing.header.form or filing.cover.form or ""
    if form.upper().startswith(("10-Q", "10Q")):
        return parse(content, Taxonomy.from_seed_file("tenq_items"), later_parts)
    return filing


def _append(filing: Filing, part: Document, tags: Tags) -> None:
    """A later part gives lines but no sections. It is where filers put their statements."""
    transcript = Transcript(tags, tables=max((line.table or 0 for line in filing.lines), default=0))
    printed = read_blocks(part.tree, transcript)
    blocks, _ = without_furniture(printed)
    filing.blocks.extend(blocks)
    filing.spans.append(Span(STATEMENTS, blocks))
    filing.lines.extend(transcript.lines(printed))
