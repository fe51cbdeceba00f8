"""What the Python models call: tables in, the configured back end, a table out."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyRelation

from hardneg.code_cache import remembered
from hardneg.items.local_judge import judge_locally
from hardneg.items.local_questions import Frame, QuestionWriter, Topic
from hardneg.items.passes import Pass, rephrase, run_pass_1
from hardneg.items.phrases import Phrasebook, PhraseRule
from hardneg.items.records import Brief, Case, Passage, Question, Verdict, to_table
from hardneg.llm.budget import build_budget
from hardneg.llm.client import Client
from hardneg.llm.endpoints import is_local, read_endpoints
from hardneg.settings import Settings


def write_questions(
    briefs: DuckDBPyRelation,
    topics: DuckDBPyRelation,
    frames: DuckDBPyRelation,
    phrase_rules: DuckDBPyRelation,
    weights: DuckDBPyRelation,
    settings: Settings,
) -> pa.Table:
    if not is_local(settings):
        count, max_words = settings["items_wordings"], settings["items_query_words"]
        questions = rephrase(_client(settings), read_briefs(briefs), count, max_words)
        return to_table(Question, questions)
    # The rules read no sibling's heading, and those are most of a brief's cost.
    briefs = briefs.select("* replace ([] as sibling_headings)")

    def write() -> pa.Table:
        rules = phrase_rules.order("position").select(*PhraseRule._fields).fetchall()
        writer = QuestionWriter(
            [Topic(*row) for row in topics.select(*Topic._fields).order("topic").fetchall()],
            [Frame(*row) for row in frames.select(*Frame._fields).order("position").fetchall()],
            Phrasebook([PhraseRule(*row) for row in rules], dict(weights.fetchall())),
        )
        return to_table(Question, writer.write_all(read_briefs(briefs)))

    return remembered(
        settings.landing / "questions", [briefs, topics, frames, phrase_rules, weights], write
    )


def judge_first(
    queue: DuckDBPyRelation,
    passages: DuckDBPyRelation,
    weights: DuckDBPyRelation,
    settings: Settings,
) -> pa.Table:
    if not is_local(settings):
        return judge(run_pass_1, queue, passages, settings)
    threshold = settings["items_local_similarity"]

    def score() -> pa.Table:
        cases = list(_read_cases(queue, passages))
        return to_table(Verdict, judge_locally(cases, dict(weights.fetchall()), threshold))

    inputs = [queue, passages.select(*Passage._fields), weights]
    scored = remembered(settings.landing / "verdicts", inputs, score)
    # The scores may date from a build with another threshold.
    verdicts = pc.greater_equal(scored["score"], pa.scalar(float(threshold)))
    return scored.set_column(Verdict._fields.index("verdict"), "verdict", verdicts)


def judge(
    run_pass: Pass, queue: DuckDBPyRelation, passages: DuckDBPyRelation, settings: Settings
) -> pa.Table:
    if is_local(settings):
        return to_table(Verdict, [])
    return to_table(Verdict, run_pass(_client(settings), list(_read_cases(queue, passages))))


def read_briefs(briefs: DuckDBPyRelation) -> list[Brief]:
    return sorted(Brief(*row) for row in briefs.select(*Brief._fields).fetchall())


def _client(settings: Settings) -> Client:
    endpoints = read_endpoints(settings)
    return Client(endpoints, settings.cache, build_budget(settings["max_llm_calls"]))


def _read_cases(queue: DuckDBPyRelation, passages: DuckDBPyRelation) -> Iterator[Case]:
    criterion = "criterion" if "criterion" in queue.columns else "'same_subject'"
    keys = f"positive_id, {criterion}, query, company"
    rows = queue.aggregate(f"{keys}, list(passage_id order by rank)", keys).fetchall()
    texts = passages.filter("is_kept").select(*Passage._fields).fetchall()
    by_id = {row[0]: Passage(*row) for row in texts}
    for positive_id, criterion, query, company, passage_ids in sorted(rows):
        yield Case(query, company, by_id[positive_id], [by_id[at] for at in passage_ids], criterion)
