"""From a file as users keep it to the HTML tree of its filing."""

import email
import gzip
import io
import logging
import re
import zlib
from pathlib import Path
from typing import NamedTuple

from bs4.dammit import UnicodeDammit
from lxml import etree

MAX_FILE_BYTES = 500 * 10**6
"""Once unpacked. A full submission holds every exhibit and picture."""
MAX_DOCUMENT_CHARS = 150 * 10**6
"""Of the filing within the file."""
MAX_DEPTH = 2048
"""libxml2's limit on nested elements."""

_HEAD_CHARS = 200_000  # EDGAR's header lists every co-registrant
_ENVELOPE = re.compile(r"<document>\s*<type>.{0,2000}?<text>", re.I | re.S)
_MARKUP = re.compile(r"<(?:html|body|div|p|font|pre|h[1-6])[\s>]", re.I)
_TABLE_TAG = re.compile(r"</?(?:table|caption|s|c|fn)>", re.I)
_OPENING_TAG = re.compile(r"<(?:html|document)[\s>]", re.I)
_CLOSING_TAG = re.compile(r"</(?:html|body|text|document)\s*>", re.I)
_ITEM_LINE = re.compile(r"^[ \t]*item +\d", re.I | re.M)
_SIGNED = re.compile(r"duly\s+caused|/s/", re.I)
_BINARY_FORMATS = {b"%PDF-": "a PDF", b"PK\3\4": "a zip or an Office document"}
_WEB_ARCHIVE = re.compile(rb"^Content-Type: multipart/related", re.M)

# It warns of bytes that are no text, but not of which file. Such a file ends up in `drops`.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class UnreadableError(Exception):
    """A file that gives no sections. `reason` is its name in `drops`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Document(NamedTuple):
    header: str
    """What stands before the document: EDGAR's header, or a browser's note of the address."""
    opening: str
    """The document's first markup, with the comments that the tree leaves out."""
    tree: etree._Element
    resources: str
    """The markup of its XBRL contexts and units."""
    later_parts: list[str]
    """The other documents of a full submission that hold tagged numbers."""


def read_file(path: Path) -> bytes:
    """No more of it than shows that it is past the limit."""
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def read_document(content: bytes) -> Document:
    content = _unpacked(content)
    for start, name in _BINARY_FORMATS.items():
        if content.startswith(start):
            raise UnreadableError("unreadable_file", f"The file is {name}, not HTML or plain text.")
    header = content[:2000].decode("latin-1")
    if _WEB_ARCHIVE.search(content, 0, 2000):
        content = _archived_page(content)
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup
    if not text or text.isspace():
        raise UnreadableError("unreadable_file", "The file is empty.")
    if breaks_off(text):
        raise UnreadableError("cut_short", "The document breaks off before its end.")
    later_parts = []
    if envelope := _ENVELOPE.search(text, 0, _HEAD_CHARS):
        # A submission's first document is the form itself; exhibits follow.
        header = text[: envelope.end()]
        text, *others = text[envelope.end() :].split("</TEXT>")
        later_parts = [other.partition("<TEXT>")[2] for other in others if "<ix:nonF" in other]
    if len(text) > MAX_DOCUMENT_CHARS:
        raise UnreadableError("over_limit", f"The filing is over {MAX_DOCUMENT_CHARS // 10**6} MB.")
    is_html = _MARKUP.search(text, 0, _HEAD_CHARS)
    shown, resources = _split_resources(text) if is_html else (_as_html(text), "")
    return Document(header, text[:5000], _parse_html(shown), resources, later_parts)


def breaks_off(text: str) -> bool:
    """Whether markup is never closed, or a plain report stops in mid-sentence, unsigned."""
    if _OPENING_TAG.search(text, 0, _HEAD_CHARS):
        # Some filing software appends kilobytes of comments to the closing tag.
        return not (_CLOSING_TAG.search(text[-(2**12) :]) or _CLOSING_TAG.search(text))
    is_open = text.rstrip()[-1:].isalpha() and _ITEM_LINE.search(text)
    return bool(is_open) and not _SIGNED.search(text)


def _unpacked(content: bytes) -> bytes:
    if content.startswith(b"\x1f\x8b") and len(content) <= MAX_FILE_BYTES:
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_FILE_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise UnreadableError("unreadable_file", f"The gzip is damaged: {error}") from None
    if len(content) > MAX_FILE_BYTES:
        raise UnreadableError("over_limit", f"The file holds over {MAX_FILE_BYTES // 10**6} MB.")
    return content


def _archived_page(content: bytes) -> bytes:
    """From what a browser saves as a single file, with the pictures."""
    parts = email.message_from_bytes(content).walk()
    pages = (part.get_payload(decode=True) for part in parts if "html" in part.get_content_type())
    return max((page for page in pages if isinstance(page, bytes)), key=len, default=b"")


def _split_resources(html: str) -> tuple[str, str]:
    """The contexts of inline XBRL are never shown, and can be a third of its elements."""
    shown, resources, end = [], [], 0
    while (start := html.find("<ix:resources", end)) >= 0:
        if (close := html.find("</ix:resources", start)) < 0:
            break
        shown.append(html[end:start])
        resources.append(html[start:close])
        end = close
    return "".join([*shown, html[end:]]), "".join(resources)


def _as_html(text: str) -> str:
    """A plain-text filing has no tags but EDGAR's, for pages and tables."""
    escaped = _TABLE_TAG.sub("", text).replace("&", "&amp;").replace("<", "&lt;")
    return "<pre>" + re.sub("(?i)&lt;page>|\f", "<hr>", escaped)


def _parse_html(html: str) -> etree._Element:
    parser = etree.HTMLParser(
        encoding="utf-8", huge_tree=True, remove_comments=True, remove_pis=True, collect_ids=False
    )
    tree = etree.fromstring(html.replace("\0", "").encode(errors="replace"), parser)
    # Past its limit libxml2 stops reading, and returns the part that it has.
    if parser.error_log.filter_types([etree.ErrorTypes.ERR_RESOURCE_LIMIT]):
        raise UnreadableError("over_limit", f"Elements are nested more than {MAX_DEPTH} deep.")
    if tree is None:
        raise UnreadableError("unreadable_file", "The file holds no text.")
    return tree
