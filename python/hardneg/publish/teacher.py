"""Has the `teacher` score every positive and negative of a dataset against its query."""

from itertools import islice

import pyarrow as pa
from tqdm import tqdm

from hardneg.publish.rows import Rows
from hardneg.scorers import teacher_scores
from hardneg.settings import Settings

SCORE_COLUMNS = {
    "positive_scores": "The teacher's score of each positive, and then of each extra positive.",
    "negative_scores": "The teacher's score of each of `hard_negatives`.",
}
_SCORES = pa.list_(pa.float32())


def add_scores(rows: Rows, settings: Settings) -> None:
    """Gives the rows SCORE_COLUMNS, from which each format takes what its trainers want."""
    columns = ["config", "row_key", "query", "positives as pos", "hard_negatives as neg"]
    [(total,)] = rows.published.count("*").fetchall()
    scored = []
    with tqdm(desc=f"Scoring {rows.dataset.name}", total=total, unit="row", delay=10) as bar:
        for config in rows.dataset.configs:
            for part in rows.read(config, columns):
                scored.append(_score(part.rows, settings))
                bar.update(len(part.rows))
    rows.add_columns(pa.concat_tables(scored))


def _score(batch: pa.RecordBatch, settings: Settings) -> pa.Table:
    rows = batch.to_pylist()
    pairs = [(row["query"], text) for side in ("pos", "neg") for row in rows for text in row[side]]
    scores = iter(teacher_scores(pairs, settings).tolist())
    table = pa.table(batch.select(["config", "row_key"]))
    for side, name in zip(("pos", "neg"), SCORE_COLUMNS, strict=True):
        lists = [list(islice(scores, len(row[side]))) for row in rows]
        table = table.append_column(name, pa.array(lists, _SCORES))
    return table
