"""Small filings with inline XBRL, for the tests of facts and chunks."""

from filings import TAXONOMY, html, item
from hardneg.tenk.chunks import chunks_of
from hardneg.tenk.parser import parse

YEAR = "<xbrli:startDate>2023-10-01</xbrli:startDate><xbrli:endDate>2024-09-28</xbrli:endDate>"
UNITS = (
    '<xbrli:unit id="usd"><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unit>'
    '<xbrli:unit id="each"><xbrli:divide>'
    "<xbrli:unitNumerator><xbrli:measure>iso4217:USD</xbrli:measure></xbrli:unitNumerator>"
    "<xbrli:unitDenominator><xbrli:measure>xbrli:shares</xbrli:measure></xbrli:unitDenominator>"
    "</xbrli:divide></xbrli:unit>"
)


def context(name, period=YEAR, members=""):
    return (
        f'<xbrli:context id="{name}"><xbrli:entity><xbrli:segment>{members}</xbrli:segment>'
        f"</xbrli:entity><xbrli:period>{period}</xbrli:period></xbrli:context>"
    )


def number(shown, **given):
    tag = {"name": "us-gaap:Revenues", "contextRef": "year", "unitRef": "usd", **given}
    tag.setdefault("format", "ixt:num-dot-decimal")
    attributes = " ".join(f'{name}="{value}"' for name, value in tag.items() if value is not None)
    return f"<ix:nonFraction {attributes}>{shown}</ix:nonFraction>"


def note(concept, *content, attributes=""):
    return f'<ix:nonNumeric name="{concept}" {attributes}>{"".join(content)}</ix:nonNumeric>'


def document(*content, contexts="", hidden=""):
    resources = f"<ix:resources>{context('year')}{contexts}{UNITS}</ix:resources>"
    header = f"<ix:header><ix:hidden>{hidden}</ix:hidden>{resources}</ix:header>"
    return html(f'<div style="display:none">{header}</div>', item("8", *content))


def filing(*content, **header):
    return parse(document(*content, **header), TAXONOMY)


def chunks(*content, size=215, **header):
    return chunks_of(filing(*content, **header), size)


def facts(*content, **header):
    return [fact for chunk in chunks(*content, **header) for fact in chunk.facts]
