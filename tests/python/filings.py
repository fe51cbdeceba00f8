"""Small 10-K documents for the parser's tests."""

from hardneg.tenk.parser import parse
from hardneg.tenk.taxonomy import Taxonomy

TAXONOMY = Taxonomy.from_seed_file()
PROSE = (
    "We make pumps for farms and sell them through dealers in twelve states. Most of them are "
    "built to order at our plant in Ohio, and the rest are bought from a supplier that we have "
    "used for years. Sales are highest in the spring."
)
TEXT = f"<p>{PROSE}</p>"
PAGE_BREAK = '<hr style="page-break-after:always">'
TITLES = {
    "1": "Business",
    "1A": "Risk Factors",
    "2": "Properties",
    "3": "Legal Proceedings",
    "7": "Management's Discussion and Analysis",
    "8": "Financial Statements",
    "15": "Exhibits",
}


def item(number, *content):
    return f"<p><b>Item {number}. {TITLES[number]}</b></p>{''.join(content)}"


def table(*rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return f"<table>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def html(*content):
    return f"<html><body>{''.join(content)}</body></html>".encode()


def sections(*content):
    return parse(html(*content), TAXONOMY).sections


def outline(number, *content):
    """The (level, heading) of each heading in one Item, in a filing set in plain type."""
    found = sections(item(number, *content), item("15", TEXT * 9))
    return [(section.level, section.heading) for section in found if section.heading]


def paragraphs(*content):
    return [text for s in sections(item("1", *content)) for text in s.body.split("\n\n")]
