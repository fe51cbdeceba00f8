"""A benchmark of the companies that a work folder holds out, small enough to score on a CPU."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

from hardneg.evaluation.benchmarks import Asked, Benchmark, over_filings, say_coverage
from hardneg.evaluation.exports import FILING, exported, filings_holding, shards
from hardneg.evaluation.plan import Split
from hardneg.warehouse import connect

QUERIES = 200
FILINGS = 6
FILINGS_A_COMPANY = 2  # so that a search across filings meets other periods and other companies
PAGE_NEGATIVES = 4  # of each XBRL query, which take turns by axis, join the documents


def held_out(workdir: Path, split: Split) -> list[Benchmark]:
    """Over whole filings; or else, from DERA alone, over statements; or else none."""
    name = "held_out" if split == "test" else "held_out_dev"
    if shards(workdir, "filings", "default", split):
        return list(_over_chunks(workdir, split, name))
    return [_over_pages(workdir, split, name)] if shards(workdir, "xbrl", "section", split) else []


def _over_chunks(workdir: Path, split: Split, name: str) -> Iterator[Benchmark]:
    columns = "row_id, query, positive_id, extra_positive_ids, meta_kind"
    rows = exported(workdir, "filings", "default", split).select(columns).pl()
    filings_holding(workdir, rows["positive_id"][:1])  # refuses a warehouse with no chunks
    with connect(workdir) as warehouse:
        warehouse.register("held_out_rows", rows)
        sample = warehouse.execute(
            f"""
            with
            asked as (
                select {FILING} as filing, cik, held_out_rows.*
                from held_out_rows inner join chunks on positive_id = chunk_id
            ),
            chosen as (
                from (select distinct filing, cik from asked)
                qualify row_number() over (partition by cik order by md5(filing)) <= $each
                order by md5(cik::varchar), filing limit $filings
            )
            select filing, query, list_prepend(positive_id, extra_positive_ids), meta_kind, cik
            from asked semi join chosen using (filing)
            order by md5(row_id) limit $queries
            """,
            {"each": FILINGS_A_COMPANY, "filings": FILINGS, "queries": QUERIES},
        ).fetchall()
    chunks = filings_holding(workdir, (row[2][0] for row in sample))
    asked = []
    for filing, query, answers, kind, _ in sample:
        places = {chunk_id: place for place, chunk_id in enumerate(chunks[filing])}
        asked.append(Asked(query, filing, [places[one] for one in answers if one in places], kind))
    filings = {filing: list(texts.values()) for filing, texts in chunks.items()}
    within, across = over_filings(name, asked, filings, (row[-1] for row in sample))
    size = f"{len(within.documents):,} chunks of {len(filings)} filings"
    say_coverage(name, len(asked), size, {})
    # The next year's filing repeats a figure as its comparative, and so answers too.
    places = {chunk_id: place for place, chunk_id in enumerate(chain(*chunks.values()))}
    questions = [
        question._replace(relevant=[places[one] for one in answers if one in places])
        for question, (_, _, answers, _, _) in zip(across.questions, sample, strict=True)
    ]
    yield within
    yield replace(across, questions=questions)


def _over_pages(workdir: Path, split: Split, name: str) -> Benchmark:
    rows = (
        exported(workdir, "xbrl", "section", split)
        .order("row_id")
        .limit(QUERIES)
        .select("query, document, hard_negatives, meta_answer_line, meta_cik")
        .fetchall()
    )
    negatives = [negative for row in rows for negative in row[2][:PAGE_NEGATIVES]]
    plain = Benchmark.of_pairs(name, [row[:2] for row in rows], negatives)
    # A fact stands in overlapping windows, and on several statements.
    showing = defaultdict(list)
    for number, document in enumerate(plain.documents):
        for line in document.split("\n")[3:]:
            showing[_fact(document, line)].append(number)
    facts = {query: _fact(document, line) for query, document, _, line, _ in rows}
    questions = [
        question._replace(
            relevant=[*dict.fromkeys(question.relevant + showing[facts[question.text]])]
        )
        for question in plain.questions
    ]
    say_coverage(name, len(questions), f"{len(plain.documents):,} parts of statements", {})
    return replace(plain, questions=questions, companies=frozenset(row[-1] for row in rows))


def _fact(document: str, line: str) -> tuple[str, ...]:
    """The company, period, slice and amount."""
    title, period, slice_name = document.split("\n")[:3]
    return title.rpartition(" - ")[0], period, slice_name, line.rpartition(": ")[2].lstrip("-")
