import csv

import pytest

from builds import ROOT
from hardneg.items.calibration import read_term_weights
from hardneg.items.local_questions import Frame, QuestionWriter, Topic
from hardneg.items.phrases import Phrasebook, PhraseRule
from hardneg.items.records import Brief


def seed(name):
    with (ROOT / f"seeds/items/{name}.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def ask():
    rules = [
        PhraseRule(row["rule"], row["pattern"], row["replacement"])
        for row in seed("item_phrase_rules")
    ]
    writer = QuestionWriter(
        [Topic(**row) for row in seed("item_topics")],
        [Frame(**row) for row in seed("item_frames")],
        Phrasebook(rules, read_term_weights()),
    )

    def ask(item, heading, body="", company="Acme"):
        draft = writer.write(Brief(1, company, 2024, item, heading, body, [], "", ""))
        return draft.wordings if draft else []

    return ask


@pytest.mark.parametrize(
    ("item", "heading", "body", "question"),
    [
        ("1", "(c) COMPETITION.", "We compete on price.", "What kind of rivals was Acme up"),
        (
            "1",
            "Competition",
            "Competitors include Bolt, Cog and Dyn.",
            "Who were Acme's main rivals",
        ),
        ("1", "Our People", "We had 40 full-time employees.", "How large was Acme's workforce"),
        ("7", "Income Taxes", "Our 2024 effective tax rate was 21%.", "What was Acme's tax burden"),
        ("7", "Income Taxes", "We record deferred tax assets.", "how Acme accounted for taxes"),
        (
            "1A",
            "If we are unable to renew our warehouse leases, our sales may fall.",
            "",
            "what was at stake for Acme if it failed to renew its warehouse leases?",
        ),
        (
            "1A",
            "DROUGHT IN CALIFORNIA COULD MATERIALLY AND ADVERSELY AFFECT OUR BUSINESS",
            "A long drought raises our costs.",
            "why was Acme worried about drought in California?",
        ),
        (
            "1A",
            "Tariffs in the United States May Raise Our Steel Costs, Which Could Hurt Us",
            "We import steel into the United States, and tariffs hurt.",
            "warn in fiscal 2024 that tariffs in the United States may raise its steel costs?",
        ),
        (
            "1A",
            "We may be compelled to recall toys. Recalls are costly.",
            "",
            "that it may be compelled to recall toys?",
        ),
        (
            "1A",
            "We have limited factory expertise and we may need partners.",
            "",
            "says that it has limited factory expertise. What danger",
        ),
        ("1", "Loyalty Program", "Our loyalty program has grown.", "about its loyalty program in"),
        ("1", "Pipeline Safety Rules", "A new rule applies.", "about pipeline safety rules in"),
    ],
)
def test_a_heading_becomes_a_question(ask, item, heading, body, question):
    assert any(question in query for query in ask(item, heading, body))


@pytest.mark.parametrize(
    ("item", "heading", "body"),
    [
        ("1", "Employees", "We value our staff."),  # no headcount to answer with
        ("7", "Net Sales", "Sales rose $5 in 2023 compared with 2022."),  # another year
        ("1", "Loyalty Program", "Programs vary."),  # its article is unknown
        ("1", "Kraken", ""),
        ("1", "Delivering leadership products", "We make products."),
        ("7", "Currency net asset exposures", "Rates may move."),  # a table's title
        ("7", "Credit Ratings", "A downgrade would raise our costs."),
        ("1", "Other Operating Data", "Data follow."),
        ("1", "Hormone Therapy: HOR-A22-1", ""),
        ("1A", "Economic conditions could adversely affect our business.", ""),
        ("1A", "Defects in the products we design and sell may lead to recalls.", ""),
        ("1A", "These lawsuits may exhaust our insurance coverage.", ""),
        ("1A", "You may be unable to resell restricted warrants.", ""),
        ("1A", "Because we are small, vendors may refuse credit.", ""),
    ],
)
def test_a_heading_that_would_read_badly_gives_none(ask, item, heading, body):
    assert ask(item, heading, body) == []


def test_rivals_are_asked_for_only_where_the_passage_names_some(ask):
    queries = ask("1", "Competition", "Our competitors are larger, older and richer.")
    assert queries
    assert not any(query.startswith(("Who", "Which")) for query in queries)


def test_a_name_stays_text_and_takes_its_possessive(ask):
    queries = ask("1", "Competition", "We compete.", company="{year} Mills")
    assert "How tough was the rivalry in {year} Mills' industry in fiscal 2024?" in queries


def test_every_seeded_question_names_the_company_and_year():
    for row in seed("item_topics") + seed("item_frames"):
        for question in row["questions"].split(" | "):
            assert "{company" in question
            assert "{year}" in question
