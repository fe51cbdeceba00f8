"""From a file as users keep it to the HTML tree of its 10-K."""

import gzip
import io
import re
import zlib
from typing import NamedTuple

from bs4.dammit import UnicodeDammit
from lxml import etree

MAX_BYTES = 500 * 10**6
"""Of a file, and of its content once unpacked. EDGAR accepts no submission above 200 MB."""
MAX_DEPTH = 2048
"""libxml2's limit on nested elements."""

_ENVELOPE_CHARS = 200_000  # a header lists every co-registrant
_ENVELOPE = re.compile(r"<document>\s*<type>([^\s<]*).{0,2000}?<text>", re.I | re.S)
_MARKUP = re.compile(r"<(?:html|body|div|p|font|pre|h[1-6])[\s>]", re.I)
_TEXT_TAG = re.compile(r"</?(?:table|caption|s|c|fn)>", re.I)


class Unreadable(Exception):
    """A file that gives no sections. `reason` is its name in `drops`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Document(NamedTuple):
    header: str
    """What stands before the document: EDGAR's header, or a browser's note of the address."""
    tree: etree._Element


def read_document(content: bytes) -> Document:
    text = UnicodeDammit(_unpacked(content), user_encodings=["utf-8", "cp1252"]).unicode_markup
    if not text or text.isspace():
        raise Unreadable("unreadable_file", "The file is empty.")
    header = text[:2000]
    if envelope := _ENVELOPE.search(text, 0, _ENVELOPE_CHARS):
        # A submission's first document is the form itself; exhibits follow.
        header = text[: envelope.end()]
        text = text[envelope.end() :].partition("</TEXT>")[0]
    if not _MARKUP.search(text, 0, _ENVELOPE_CHARS):
        text = _as_preformatted(text)
    return Document(header, _parse_html(text))


def _unpacked(content: bytes) -> bytes:
    if content.startswith(b"\x1f\x8b"):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise Unreadable("unreadable_file", f"The gzip is damaged: {error}") from None
    if len(content) > MAX_BYTES:
        raise Unreadable("over_limit", f"The file holds more than {MAX_BYTES // 10**6} MB.")
    return content


def _as_preformatted(text: str) -> str:
    """A plain-text filing as HTML. Its only tags are EDGAR's, for pages and tables."""
    escaped = _TEXT_TAG.sub("", text).replace("&", "&amp;").replace("<", "&lt;")
    return "<pre>" + re.sub("(?i)&lt;page>", "<hr>", escaped.replace("\f", "<hr>"))


def _parse_html(text: str) -> etree._Element:
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True, collect_ids=False
    )
    tree = etree.fromstring(text.encode(errors="replace"), parser)
    # Past its limit libxml2 stops reading, and returns the part that it has.
    if parser.error_log.filter_types([etree.ErrorTypes.ERR_RESOURCE_LIMIT]):
        raise Unreadable("over_limit", f"Elements are nested more than {MAX_DEPTH} deep.")
    if tree is None:
        raise Unreadable("unreadable_file", "The file holds no text.")
    return tree
