"""Reads an HTML tree as a browser lays it out: blocks of text, on pages."""

from lxml import etree

from hardneg.tenk import preformatted
from hardneg.tenk.blocks import BULLET, MARKER, Block, Kind, Run, block_of, tidy
from hardneg.tenk.styles import Flow, Style, restyle
from hardneg.tenk.tables import Rows, data_rows


def read_blocks(tree: etree._Element) -> list[Block]:
    writer = _BlockWriter()
    rows: Rows = {}
    open_elements = [(Style(), Flow.BLOCK)]
    walk = etree.iterwalk(tree, events=("start", "end"))
    for event, element in walk:
        if event == "end":
            flow = open_elements.pop()[1]
            if flow is not Flow.INLINE:
                writer.close(flow)
            if tail := element.tail:
                writer.runs.append((tail, open_elements[-1][0]))
            continue
        tag, get = element.tag, element.get
        size = get("size") if tag == "font" else None
        style, flow = entry = restyle(open_elements[-1][0], tag, get("style"), get("align"), size)
        open_elements.append(entry)
        if flow is not Flow.INLINE:
            writer.open(flow)
        if flow is Flow.HIDDEN:
            walk.skip_subtree()
            continue
        if tag == "table":
            rows = data_rows(element)
        elif tag == "tr" and element in rows:
            writer.add_row(rows[element], style)
            walk.skip_subtree()
            continue
        elif tag == "li":
            writer.marker = "•"
        if text := element.text:
            writer.runs.append((text, style))
    writer.end_block()
    return writer.blocks


class _BlockWriter:
    """Gathers runs of text until an element ends their block."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.runs: list[Run] = []
        self.page = 0
        self.marker = ""
        """A bullet or "(a)" from a cell of its own, waiting for its text."""

    def open(self, flow: Flow) -> None:
        if flow is Flow.SPACED:
            self._add_space()
        elif flow is not Flow.HIDDEN:
            self.end_block()
            if flow is Flow.PAGE_BEFORE:
                self._turn_page()

    def close(self, flow: Flow) -> None:
        if flow is Flow.SPACED:
            if len(self.runs) < 4 and MARKER.fullmatch(tidy(self.runs[-1][0]) if self.runs else ""):
                self._add_space()
        elif flow is not Flow.HIDDEN:
            self.end_block()
            if flow is Flow.PAGE_AFTER:
                self._turn_page()

    def add_row(self, text: str, style: Style) -> None:
        self.marker = ""
        if text or not self.blocks or self.blocks[-1].kind is not Kind.FIGURES:
            kind = Kind.ROW if text else Kind.FIGURES
            self.blocks.append(Block(text, style, len(text), self.page, kind))

    def end_block(self) -> None:
        if not self.runs:
            return
        runs, self.runs = self.runs, []
        if not runs[0][1].is_preformatted:
            self._add_paragraph(runs)
            return
        for paragraph, is_table in preformatted.paragraphs(runs):
            if is_table:
                self.add_row(tidy("".join(text for text, _ in paragraph)), paragraph[0][1])
            else:
                self._add_paragraph(paragraph)

    def _add_paragraph(self, runs: list[Run]) -> None:
        text = tidy(runs[0][0] if len(runs) == 1 else "".join([text for text, _ in runs]))
        if not text:
            return
        if len(text) < 7 and MARKER.fullmatch(text):
            self.marker = text if len(text) > 1 else "•"
            return
        if self.marker and not BULLET.match(text):
            runs, text = [(f"{self.marker} ", runs[0][1]), *runs], f"{self.marker} {text}"
        self.marker = ""
        self.blocks.append(block_of(runs, text, self.page))

    def _add_space(self) -> None:
        if self.runs:
            self.runs.append((" ", self.runs[-1][1]))

    def _turn_page(self) -> None:
        # One break is often marked twice, by a rule and by CSS.
        if self.blocks and self.blocks[-1].page == self.page:
            self.page += 1
