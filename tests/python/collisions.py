"""Counts collisions from an export's text alone, without the keys that ordered it."""

from collections import defaultdict

import pyarrow.parquet as pq

from xbrl_rows import amounts, header


def train_batches(folder, size, columns=None):
    """The aligned batches of a config."""
    batch = []
    for file in sorted(folder.glob("train-*.parquet")):
        for part in pq.ParquetFile(file).iter_batches(1024, columns=columns):
            for row in part.to_pylist():
                batch.append(row)
                if len(batch) == size:
                    yield batch
                    batch = []
    if batch:
        yield batch


def listed(value):
    return value if isinstance(value, list) else [value]


def positives(row):
    return listed(row.get("positive") or row["document"]) + row.get("extra_positives", [])


def documents(row):
    numbered = [
        text for name, text in row.items() if name.startswith("negative_") and name[-1].isdigit()
    ]
    return positives(row) + row.get("hard_negatives", numbered)


def repeats_a_positive(batch):
    """The rows whose positive another row brings too."""
    holders = defaultdict(set)
    for number, row in enumerate(batch):
        for text in documents(row):
            holders[text].add(number)
    return [row for row in batch if any(len(holders[text]) > 1 for text in positives(row))]


def shows_a_fact(batch, value=lambda row: row["meta_value"]):
    """The XBRL rows whose amount stands in another row's document of the same company."""
    held = defaultdict(list)
    for row in batch:
        for text in documents(row):
            held[text[: text.index("\n")].rpartition(" - ")[0]].append((row, text))
    return [
        row
        for row in batch
        if any(
            holder is not row and abs(value(row)) in amounts(text)
            for holder, text in held[header(positives(row)[0])[0]]
        )
    ]
