import gzip
import quopri

import pytest

from builds import SAMPLE
from filings import PROSE, TAXONOMY, TEXT, html, item, sections
from hardneg.tenk import document
from hardneg.tenk.document import UnreadableError
from hardneg.tenk.parser import parse

ADDRESS = "https://www.sec.gov/Archives/edgar/data/42/000000004224000007/form.htm"
ACCENTED = html(item("1", "<p>Nestlé’s “café” brand is ours.</p>", TEXT * 99)).decode()
SAVED = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_is_saved(save):
    samples = [path.read_text() for path in (SAMPLE / "tenk").rglob("*.[ht][tx][mt]")]
    for text in (ACCENTED, *samples):
        clean = parse(text.encode(), TAXONOMY)
        assert clean.sections
        assert parse(save(text), TAXONOMY) == clean


@pytest.mark.parametrize(
    "saved",
    [
        f"<!-- saved from url=(0072){ADDRESS} -->\n{ACCENTED}".encode(),
        b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n--B\n'
        b"Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n"
        b"Content-Location: %s\n\n%s\n--B--\n"
        % (ADDRESS.encode(), quopri.encodestring(ACCENTED.encode())),
    ],
    ids=["page", "single file"],
)
def test_a_page_saved_from_a_browser_keeps_its_address(saved):
    filing = parse(saved, TAXONOMY)
    assert (filing.header.cik, filing.header.adsh) == (42, "0000000042-24-000007")
    assert filing.sections == parse(ACCENTED.encode(), TAXONOMY).sections


def test_the_cover_and_the_exhibit_links_name_the_filer():
    cover = parse(
        html(
            "<p>FORM 10-K</p><p>For the fiscal year ended<br>June 30, 2015</p><p>Acme Pumps</p>",
            "<p>(formerly Acme Valves)</p><p>(Exact name of registrant)</p>",
            item("15", f'<a href="{ADDRESS}">Bylaws</a>'),
        ),
        TAXONOMY,
    ).cover
    assert cover[:5] == (42, "Acme Pumps", 2015, "20150630", "10-K")


def test_a_note_of_the_tagging_software_gives_the_cik():
    note = "<!-- Field: Set; Name: xdx; ID: xdx_050_edei%2D%2DEntityCentralIndexKey_0000000042 -->"
    assert parse(html(note, item("1", TEXT)), TAXONOMY).cover.cik == 42


def test_a_thousand_unclosed_tags_lose_no_text():
    assert sections(item("1", "<font>" * 1000, TEXT)) == [("1", None, None, PROSE)]


@pytest.mark.parametrize(
    ("content", "reason", "cause"),
    [
        (b" \n", "unreadable_file", "empty"),
        (gzip.compress(html(TEXT))[:-20], "unreadable_file", "gzip is damaged"),
        (html(item("1", TEXT * 9))[:900], "cut_short", "breaks off"),
        (f"<DOCUMENT>\n<TYPE>10-K\n<TEXT>\n{PROSE}".encode(), "cut_short", "breaks off"),
        (f"FORM 10-K\n\nItem 1. Business\n\n{PROSE[:50]}".encode(), "cut_short", "breaks off"),
        (b"%PDF-1.7", "unreadable_file", "is a PDF"),
        (html("<div>" * 3000, TEXT), "over_limit", "2048 deep"),
        (gzip.compress(b" " * 2 * 10**6), "over_limit", "file holds over 1 MB"),
        (html(TEXT * 3000), "over_limit", "filing is over"),
    ],
    ids=[
        "empty",
        "cut gzip",
        "cut page",
        "cut submission",
        "cut text",
        "pdf",
        "deep",
        "large file",
        "large document",
    ],
)
def test_what_is_refused(content, reason, cause, monkeypatch):
    monkeypatch.setattr(document, "MAX_FILE_BYTES", 10**6)
    monkeypatch.setattr(document, "MAX_DOCUMENT_CHARS", 10**5)
    with pytest.raises(UnreadableError, match=cause) as refusal:
        parse(content, TAXONOMY)
    assert refusal.value.reason == reason
