"""Draws training batches from a work folder's mix."""

import random
from collections import Counter
from collections.abc import Set
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hardneg.errors import UserError
from hardneg.evaluation.exports import exported
from hardneg.evaluation.plan import Row
from hardneg.warehouse import connect, table_names

COLUMNS = "row_id, query, document, hard_negatives, meta_kind, meta_cik, negative_ciks"
ANSWERS_IN_BATCH = """
    with

    placed as (
        select row_key, position // $batch_size as batch, positives, negatives, answers
        from mix_positions
        where layout = 'triplets' and position is not null
    ),

    asked as (select row_key, batch, unnest(answers) as document_key from placed),

    held as (select batch, unnest(positives || negatives) as document_key from placed)

    select row_key, list(distinct text order by text)
    from asked
    semi join held using (batch, document_key)
    inner join mix_texts using (document_key)
    group by row_key
"""


class Draw(NamedTuple):
    batches: list[list[Row]]
    """Each row has all of its negatives."""
    kinds: Counter[str]
    companies: set[int]
    """The CIKs of the positives and negatives."""


def draw(workdir: Path, rows: int | None, batch_size: int, seed: int, banned: Set[int]) -> Draw:
    """So many rows, or all, in batches that each lie within one that the mix was packed into.

    A banned company's rows and negatives are taken out of their batches, and nothing takes their
    place, since it might answer one of the other rows. More batches make up the number.
    """
    train = exported(workdir, "mix", "default", "train")
    if "negative_ciks" not in train.columns:  # version 0.1.0 did not say whose a negative is
        if banned & companies_in_mix(workdir):
            raise UserError(f"The mix in {workdir} is of an earlier version. Build it again.")
        train = train.select("*, list_transform(hard_negatives, lambda text: 0) as negative_ciks")
    table = train.select(COLUMNS).to_arrow_table()
    runs = _runs(len(table), _packed_size(workdir), batch_size)
    random.Random(seed).shuffle(runs)
    answers = _answers_in_batch(workdir, batch_size)
    drawn, wanted = Draw([], Counter(), set()), rows or len(table)
    for run in runs:
        found = (_without(banned, row) for row in table.slice(run.start, len(run)).to_pylist())
        batch = [row for row in found if row][: wanted - drawn.kinds.total()]
        for row in batch:
            drawn.kinds[row["meta_kind"]] += 1
            drawn.companies.update(filter(None, (row["meta_cik"], *row["negative_ciks"])))
        if batch:
            drawn.batches.append([_row(row, answers.get(row["row_id"], [])) for row in batch])
        if drawn.kinds.total() == wanted:
            break
    if drawn.kinds.total() < (rows or 1):
        raise UserError(
            f"The mix has {drawn.kinds.total():,} rows to train on, and {wanted:,} are needed."
            " Lower --rows, or build from more filings."
        )
    return drawn


def first_negatives(batches: list[list[Row]], count: int | None) -> list[list[Row]]:
    return [[row._replace(negatives=row.negatives[:count]) for row in batch] for batch in batches]


def companies_in_mix(workdir: Path) -> set[int]:
    ciks = exported(workdir, "mix", "default", "train").select("meta_cik").distinct()
    return {cik for (cik,) in ciks.fetchall()}


def _answers_in_batch(workdir: Path, batch_size: int) -> dict[str, list[str]]:
    """For each row, the texts in its batch that answer it, or may.

    In a large mix that is only its own positive. A few companies give too few batches to part them.
    """
    with connect(workdir) as warehouse:
        if "mix_published" not in table_names(warehouse):  # a work folder of version 0.1.0
            return {}
        return dict(warehouse.execute(ANSWERS_IN_BATCH, {"batch_size": batch_size}).fetchall())


def _row(row: dict[str, Any], answers: list[str]) -> Row:
    collisions = [text for text in answers if text != row["document"]]
    return Row(row["query"], row["document"], row["hard_negatives"], collisions)


def _packed_size(workdir: Path) -> int:
    return int(yaml.safe_load((workdir / "export" / "mix" / "vars.yml").read_bytes())["batch_size"])


def _runs(rows: int, packed: int, batch_size: int) -> list[range]:
    if packed % batch_size:
        raise UserError(
            f"--batch-size ({batch_size}) must divide the {packed} rows that the mix was"
            " packed for, or a batch could hold another row's answer."
        )
    return [range(start, min(start + batch_size, rows)) for start in range(0, rows, batch_size)]


def _without(banned: Set[int], row: dict[str, Any]) -> dict[str, Any] | None:
    negatives = zip(row["hard_negatives"], row["negative_ciks"], strict=True)
    allowed = [(text, cik) for text, cik in negatives if cik not in banned]
    if row["meta_cik"] in banned or not allowed:
        return None
    texts, ciks = zip(*allowed, strict=True)
    return row | {"hard_negatives": texts, "negative_ciks": ciks}
