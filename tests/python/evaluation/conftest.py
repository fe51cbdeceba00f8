"""A small work folder, written as a build would write it, and filings with questions on them."""

import json
from importlib.util import find_spec
from itertools import product

import duckdb
import polars as pl
import pytest

from hardneg.evaluation.options import MODEL_MODULES, SCORING_MODULES

COMPANIES = dict(enumerate(["kestreline", "tallowmere", "quillbrook", "fernhollow", "oxbury"], 1))
HELD_OUT = 5
SUBJECTS = {  # what a query says, and what a filing prints
    "sales": "revenue",
    "borrowings": "debt",
    "stock": "inventory",
    "staff": "employees",
    "rent": "leases",
    "lawsuits": "litigation",
    "payout": "dividends",
    "capex": "equipment",
}
PRINTED = list(SUBJECTS.values())


def chunk(cik, subject):
    return f"{COMPANIES[cik]} {subject} | {cik}{PRINTED.index(subject)}"


def row(cik, asked):
    subject = SUBJECTS[asked]
    peer, neighbour = cik % 4 + 1, PRINTED[PRINTED.index(subject) - 1]
    return {
        "row_id": f"{cik}-{asked}",
        "query": f"{COMPANIES[cik]} {asked}",
        "document": f"annual report\n{chunk(cik, subject)}",
        "extra_positive_ids": [f"{cik}/leases", "1/debt"] * (asked == "borrowings"),
        "hard_negatives": [chunk(peer, subject), chunk(cik, neighbour)],
        "negative_ciks": [peer, cik],
        "positive_id": f"{cik}/{subject}",
        "meta_kind": "figure" if cik % 2 else "note",
        "meta_cik": cik,
    }


@pytest.fixture
def workdir(tmp_path):
    """32 train rows in packed batches of 8, and one company held out."""
    folder = tmp_path / "work"
    rows = pl.DataFrame([row(cik, asked) for asked, cik in product(SUBJECTS, COMPANIES)])
    train, test = rows.filter(pl.col("meta_cik") != HELD_OUT), rows.filter(meta_cik=HELD_OUT)
    splits = {"mix/default/train": train, "filings/default/train": train}
    for name, split in (splits | {"filings/default/test": test}).items():
        split.write_parquet(folder / "export" / f"{name}-00000.parquet", mkdir=True)
    (folder / "export/mix/vars.yml").write_text("batch_size: 8")
    (folder / "export/mix/inputs.sha256").write_text("")
    chunks = [
        (f"{cik}/{subject}", f"{cik}.htm", "10-K", cik, position, chunk(cik, subject))
        for cik, (position, subject) in product(COMPANIES, enumerate(PRINTED))
    ]
    columns = ["chunk_id", "source_file", "form", "cik", "position", "text"]
    with duckdb.connect(folder / "warehouse.duckdb") as warehouse:
        warehouse.from_arrow(pl.DataFrame(chunks, columns, orient="row").to_arrow()).create(
            "chunks"
        )
        warehouse.execute("create table workdir as select false as is_sample")
    return folder


@pytest.fixture
def filings(tmp_path):
    """Two filings, each with a chunk on revenue and then one on debt."""
    folder = tmp_path / "filings"
    folder.mkdir()
    for cik in (1, 2):
        tag = f'<ix:nonNumeric name="dei:EntityCentralIndexKey">{cik}</ix:nonNumeric>'
        parts = (
            f"<p>The {subject} came to $ {cik},{number}04 million. {'It was steady. ' * 40}</p>"
            for number, subject in enumerate(PRINTED[:2])
        )
        page = f"<html><body>{tag}{''.join(parts)}</body></html>"
        (folder / f"{COMPANIES[cik]}.htm").write_text(page)
    return folder


@pytest.fixture
def questions(tmp_path):
    asked = [
        {"question": "debt?", "filing": "tallowmere.htm", "evidence": ["DEBT came to $2104"]},
        {"question": "revenue?", "filing": "kestreline.htm", "evidence": ["1,004 million"]},
    ]
    path = tmp_path / "mine.jsonl"
    path.write_text("\n".join(json.dumps(one | {"kind": one["question"][:-1]}) for one in asked))
    return path


@pytest.fixture(scope="session")
def tiny_models(tmp_path_factory):
    """A retriever and a reranker of one layer, with random weights and the words above."""
    if not all(map(find_spec, SCORING_MODULES + MODEL_MODULES)):
        pytest.skip("needs the eval extra, which `make eval` installs")
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertModel, BertTokenizer

    torch.set_num_threads(1)
    torch.manual_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "query", "passage"]
    words += [*COMPANIES.values(), *SUBJECTS, *PRINTED]
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 1}
    config = BertConfig(vocab_size=len(words), num_hidden_layers=1, num_labels=1, **sizes)
    folders = [tmp_path_factory.mktemp(name) for name in ("retriever", "reranker")]
    for folder, kind in zip(folders, (BertModel, BertForSequenceClassification), strict=True):
        BertTokenizer({word: number for number, word in enumerate(words)}).save_pretrained(folder)
        kind(config).save_pretrained(folder)
    return folders
