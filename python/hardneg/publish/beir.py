"""A retrieval benchmark in BEIR's layout. The held-out splits share its corpus."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from hardneg.publish.contract import select
from hardneg.publish.rows import Rows, Written
from hardneg.settings import Settings


def write_beir(rows: Rows, config: str, folder: Path, _: Settings) -> Iterator[Written]:
    held_out = rows.published.filter(f"config = '{config}' and split != 'train'")
    queries = held_out.select("split, row_id, query").pl().sort("row_id")
    if queries.is_empty() or config in rows.dataset.shortened:
        return
    benchmark = select(rows.contract, "benchmark", dataset=rows.dataset.name, config=config)
    corpus = benchmark.pl().sort("document_id")
    judgements = corpus.select("document_id", row_id="row_ids").explode("row_id")
    qrels = queries.join(judgements, "row_id").sort("split", "row_id", "document_id")

    name = f"beir/{config}"
    (folder / name / "qrels").mkdir(parents=True)
    documents = corpus.select(_id="document_id", title=pl.lit(""), text="text")
    documents.write_ndjson(folder / name / "corpus.jsonl")
    queries.select(_id="row_id", text="query").write_ndjson(folder / name / "queries.jsonl")
    for (split,), pairs in qrels.group_by("split", maintain_order=True):
        file = f"{name}/qrels/{split}.tsv"
        lines = pairs.select(**{"query-id": "row_id", "corpus-id": "document_id", "score": 1})
        lines.write_csv(folder / file, separator="\t")
        yield Written(name, split, file, pairs["row_id"].n_unique())
