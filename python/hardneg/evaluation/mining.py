"""The baseline: the same queries, with negatives from sentence-transformers' stock miner."""

import random
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import polars as pl
from datasets import Dataset
from sentence_transformers import mine_hard_negatives

from hardneg.evaluation.benchmarks import Asked, over_filings
from hardneg.evaluation.exports import filings_holding, shards
from hardneg.evaluation.models import Retriever
from hardneg.evaluation.plan import Batches, Recipe, Row
from hardneg.evaluation.scoring import BLOCK, bm25, rank

RELATIVE_MARGIN = 0.05
# The miner's default of about ten candidates leaves many queries with no negative under the margin.
CANDIDATES = 2000
# A row that is of no chunk has no filing to mine. It brings this many of its own negatives, or the
# miner would seldom meet another page of the same company, as it does in a whole export.
OWN_NEGATIVES = 2


def stock_batches(
    workdir: Path, batches: Batches, miner: Retriever, recipe: Recipe, seed: int
) -> list[list[Row]]:
    """The rows as a user of the stock tools has them: plain chunks, mined, in a random order."""
    rows = [row for batch in batches for row in batch]
    rows = mine(with_candidates(workdir, rows, recipe.shortlist), miner, recipe.negatives)
    shuffled = iter(random.Random(seed).sample(rows, len(rows)))
    return [list(islice(shuffled, len(batch))) for batch in batches]


def with_candidates(workdir: Path, rows: Sequence[Row], shortlist: int) -> list[Row]:
    """Each row with what it adds to the miner's corpus in place of its negatives.

    A row of `filings` adds the chunks of its filing that BM25 ranks highest, whether they answer or
    not. To embed every chunk of every filing would cost many times what the training does.
    """
    candidates = [row._replace(negatives=row.negatives[:OWN_NEGATIVES]) for row in rows]
    if not (files := shards(workdir, "filings", "default", "train")):
        return candidates
    train = pl.scan_parquet(files).select("query", "document", "positive_id")
    known = train.filter(pl.col("query").is_in([row.query for row in rows])).collect()
    ids = {(query, document): chunk_id for query, document, chunk_id in known.iter_rows()}
    chunk_ids = {number: ids[row[:2]] for number, row in enumerate(rows) if row[:2] in ids}
    for filing, chunks in filings_holding(workdir, chunk_ids.values()).items():
        numbers = [number for number, chunk_id in chunk_ids.items() if chunk_id in chunks]
        asked = [Asked(rows[number].query, filing, [], None) for number in numbers]
        search = next(over_filings(filing, asked, {filing: list(chunks.values())}, []))
        for number, best in zip(numbers, rank(search, bm25(search), shortlist + 1), strict=True):
            positive = chunks[chunk_ids[number]]
            others = [text for place in best if (text := search.documents[place]) != positive]
            candidates[number] = Row(rows[number].query, positive, others[:shortlist])
    return candidates


def mine(rows: Sequence[Row], miner: Retriever, count: int) -> list[Row]:
    """Each row with up to `count` negatives, from among the texts of all of them."""
    # The miner gets the model's kept embeddings, through the few methods that it calls.
    model = SimpleNamespace(
        encode_query=lambda texts, **_: miner.outputs(texts, "query"),
        encode_document=lambda texts, **_: miner.outputs(texts, "document"),
        similarity=miner.network.similarity,
        similarity_fn_name=miner.network.similarity_fn_name,
        similarity_pairwise=miner.network.similarity_pairwise,
        device="cpu",
    )
    pairs = {"query": [row.query for row in rows], "positive": [row.positive for row in rows]}
    mined = mine_hard_negatives(
        Dataset.from_dict(pairs),
        model,
        corpus=[text for row in rows for text in row.negatives],
        relative_margin=RELATIVE_MARGIN,
        range_max=CANDIDATES,
        num_negatives=count,
        faiss_batch_size=BLOCK,
        verbose=False,
    )
    found: dict[str, dict[str, None]] = {}
    for triplet in mined:
        found.setdefault(triplet["query"], {})[triplet["negative"]] = None
    if lacking := sum(row.query not in found for row in rows):
        print(f"The miner found no negative for {lacking:,} of {len(rows):,} rows.", flush=True)
    return [Row(row.query, row.positive, list(found.get(row.query, ()))) for row in rows]
