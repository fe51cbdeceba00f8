from contextlib import suppress
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from filings import PAGE_BREAK, TAXONOMY, TEXT, TITLES, item, paragraphs, sections, table
from hardneg.tenk.document import UnreadableError
from hardneg.tenk.parser import parse

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

words = st.sampled_from(["pumps", "dealers", "sell", "Ohio", "steel", "café", "rose", "4.5%"])
sentences = st.lists(words, min_size=14, max_size=40).map(
    lambda chosen: f"We {' and '.join(chosen)} today."
)
tags = st.sampled_from(["p", "div", "b", "i", "u", "pre", "li", "table", "tr", "td", "h2", "font"])
fragments = st.one_of(
    tags.map("<{}>".format),
    tags.map("</{}>".format),
    st.sampled_from([item(number) for number in TITLES]),
    st.sampled_from([TEXT, PAGE_BREAK, "<br>", "•", "(a)", "12", "\n\n", "Item 7", "SIGNATURES"]),
    st.sampled_from(
        ["Risks Related to Us", "We may fail at this.", "Overview", ":", " - ", "-----"]
    ),
    st.just(table(*([f"Item {number}.", title, "1-3"] for number, title in TITLES.items()))),
    st.text(max_size=8),
)


@seeded
@given(st.binary(max_size=300))
def test_any_bytes_parse_or_are_refused(content):
    with suppress(UnreadableError):
        assert parse(content, TAXONOMY).sections == []


@settings(seeded, max_examples=600)
@given(st.lists(fragments, min_size=10, max_size=60))
def test_any_markup_gives_well_formed_sections(content):
    found = sections(item("1"), *content)
    for section in found:
        assert section.item in TAXONOMY.order
        assert (section.heading is None) == (section.level is None)
        assert section.heading or section.body
        for text in [section.heading or "", *section.body.split("\n\n")]:
            assert text == " ".join(text.split())
    for before, after in pairwise(found):
        assert (after.level or 1) <= (before.level or 0) + 1


@seeded
@given(sentences, st.data())
def test_cutting_text_into_spans_changes_nothing(sentence, data):
    cuts = sorted(data.draw(st.sets(st.integers(0, len(sentence)))) | {0, len(sentence)})
    spans = "".join(f"<span>{sentence[start:end]}</span>" for start, end in pairwise(cuts))
    assert paragraphs(f"<p>{spans}</p>") == [sentence]


@seeded
@given(sentences, st.data())
def test_a_page_break_within_a_sentence_changes_nothing(sentence, data):
    pieces = sentence.split()
    # After a shorter line, a capital could open the paragraph under a heading.
    cut = data.draw(st.integers(15, len(pieces) - 1))
    start, end = " ".join(pieces[:cut]), " ".join(pieces[cut:])
    assert paragraphs(f"<p>{start}</p><p>7</p>{PAGE_BREAK}<p>{end}</p>") == [sentence]


@seeded
@given(st.dictionaries(st.sampled_from(list(TITLES)), st.lists(sentences, min_size=1, max_size=3)))
def test_every_paragraph_lands_in_its_item(contents):
    ordered = [(number, contents[number]) for number in TITLES if number in contents]
    found = sections(*(item(number, *map("<p>{}</p>".format, texts)) for number, texts in ordered))
    assert [(section.item, section.body.split("\n\n")) for section in found] == ordered
