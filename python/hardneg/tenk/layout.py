"""Reads an HTML tree as a browser lays it out: blocks of text, on pages."""

from lxml import etree

from hardneg.tenk import preformatted
from hardneg.tenk.blocks import BULLET, ITEM_LABEL, MARKER, Block, Kind, Run, block_of, tidy
from hardneg.tenk.facts import CONTINUATION, EXCLUDED, NUMBER, TEXT
from hardneg.tenk.placed import Typesetter
from hardneg.tenk.styles import Flow, Style, restyle
from hardneg.tenk.tables import Table, read_table
from hardneg.tenk.transcript import Transcript

# Looking a member up on its enum costs as much as the rest of an element's visit.
_INLINE, _BLOCK, _PLACED, _HIDDEN = Flow.INLINE, Flow.BLOCK, Flow.PLACED, Flow.HIDDEN
_WATCHED = frozenset(("li", "table", "tr", NUMBER, TEXT, CONTINUATION, EXCLUDED))


def read_blocks(tree: etree._Element, transcript: Transcript) -> list[Block]:
    """The blocks leave out rows of figures. All that is printed goes into the transcript."""
    transcript.tags.find_notes(tree)
    writer = _BlockWriter(transcript)
    runs = writer.runs
    table, table_element = Table({}, set()), tree
    entered = [tree.makeelement("none")]
    style, flow = Style(), _BLOCK
    parents: list[tuple[Style, Flow]] = []
    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            if flow is not _INLINE and (runs or flow is not _BLOCK):
                writer.close(flow)
            if element is entered[-1]:
                entered.pop()
                transcript.leave(len(runs))
            elif element is table_element:
                transcript.read_rows()
            style, flow = parents.pop()
            text = element.tail
        elif element in table.skipped or element in table.rows:
            if element in table.rows:
                writer.add_row(table.rows[element], style)
                transcript.add_rows(table_element, [element], len(writer.blocks) - 1)
            parents.append((style, flow))
            flow = _INLINE
            walk.skip_subtree()
            continue
        else:
            parents.append((style, flow))
            tag, text = str(element.tag), element.text
            size = element.get("size") if tag == "font" else None
            style, flow = restyle(style, tag, element.get("style"), element.get("align"), size)
            if flow is not _INLINE and (runs or flow is not _BLOCK):
                writer.open(flow, element, style)
            if flow is _HIDDEN:
                walk.skip_subtree()
                continue
            if tag not in _WATCHED:
                pass
            elif tag == "li":
                writer.marker = "•"
            elif tag == "table":
                table, table_element = read_table(element), element
                if table.is_all_figures:
                    writer.add_row("", style)
                    transcript.add_rows(element, list(table.rows), len(writer.blocks) - 1)
                    walk.skip_subtree()
            elif tag != "tr" or element in table.prose_rows:
                if tag == "tr":
                    transcript.add_rows(table_element, [element], len(writer.blocks))
                entered.append(element)
                transcript.enter(element, tag, len(runs))
        if text and (runs or not text.isspace()):
            runs.append((text, style))
    writer.end_block()
    return writer.blocks


class _BlockWriter:
    """Gathers runs of text until an element ends their block."""

    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.blocks: list[Block] = []
        self.runs: list[Run] = []
        self.page = 0
        self.marker = ""
        """A bullet or "(a)" from a cell of its own, waiting for its text."""
        self.typesetter = Typesetter()

    def open(self, flow: Flow, element: etree._Element, style: Style) -> None:
        if flow is _BLOCK:
            self.end_block()
        elif flow is Flow.SPACED:
            self._add_space()
        elif flow is _PLACED:
            if not self.typesetter.continues(self.runs, element, style):
                self.end_block()
        elif flow is not _HIDDEN:
            self.end_block()
            if flow is Flow.PAGE_BEFORE:
                self._turn_page()

    def close(self, flow: Flow) -> None:
        if flow is _BLOCK:
            self.end_block()
        elif flow is Flow.SPACED:
            if 0 < len(self.runs) < 4 and MARKER.fullmatch(tidy(self.runs[-1][0])):
                self._add_space()
        elif flow is not _HIDDEN and flow is not _PLACED:
            self.end_block()
            if flow is Flow.PAGE_AFTER:
                self._turn_page()

    def add_row(self, text: str, style: Style) -> None:
        self.marker = ""
        if text or not self.blocks or self.blocks[-1].kind is not Kind.FIGURES:
            kind = Kind.ROW if text else Kind.FIGURES
            self.blocks.append(Block(text, style, len(text), self.page, kind))

    def end_block(self) -> None:
        if self.runs and (self.runs[0][1].is_preformatted or self.typesetter.set_runs):
            for paragraph, is_table in preformatted.paragraphs(self.runs):
                if is_table:
                    text = "".join(text for text, _ in paragraph)
                    self.add_row(tidy(text), paragraph[0][1])
                    self.transcript.add_columns(text, self.blocks[-1])
                else:
                    self._add_paragraph(paragraph)
        elif self.runs:
            self._add_paragraph(self.runs)
        self.transcript.end_block(self.runs)
        self.runs.clear()
        self.typesetter.set_runs = 0

    def _add_paragraph(self, runs: list[Run]) -> None:
        text = tidy(runs[0][0] if len(runs) == 1 else "".join([text for text, _ in runs]))
        if len(text) < 7 and MARKER.fullmatch(text):
            self.marker = text if len(text) > 1 else "•"
        elif text:
            is_page_number = self.marker.startswith("(") and ITEM_LABEL.match(text)
            if self.marker and not (BULLET.match(text) or is_page_number):
                runs, text = [(f"{self.marker} ", runs[0][1]), *runs], f"{self.marker} {text}"
            self.marker = ""
            self.blocks.append(block_of(runs, text, self.page))
            self.transcript.add_paragraph(self.blocks[-1])

    def _add_space(self) -> None:
        if self.runs:
            self.runs.append((" ", self.runs[-1][1]))

    def _turn_page(self) -> None:
        self.marker = ""  # "(2)" at the foot of a page is its number
        # One break is often marked twice, by a rule and by CSS.
        if self.blocks and self.blocks[-1].page == self.page:
            self.page += 1
