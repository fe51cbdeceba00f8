"""Times a whole build from inline filings, beside doc2dict and beside sentence-transformers' miner.

pip install -e '.[bench,eval]'
python benchmarks/filings_speed.py FOLDER [--chunks FILE]

FOLDER holds tenk/ and tenq/. doc2dict only parses them. The miner is given finished queries and
chunks, so it is also set beside a second build, which finds the filings parsed.
"""

import argparse
import gzip
import tempfile
import time
from pathlib import Path

import duckdb
from doc2dict import html2dict
from doc2dict.html.mapping import dict_10k_html
from timing import Cost, timed

MINED_FILINGS = 3


def build(folder: Path, workdir: str, *options: object) -> Cost:
    inputs = ("--tenk", folder / "tenk", "--tenq", folder / "tenq")
    return timed("-m", "hardneg", "build", "--workdir", workdir, *inputs, *options)


def doc2dict_seconds(folder: Path) -> float:
    seconds = 0.0
    for path in sorted(folder.rglob("*.htm*")):
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        start = time.process_time()
        html2dict(content, dict_10k_html)
        seconds += time.process_time() - start
    return seconds


def miner_seconds(warehouse: duckdb.DuckDBPyConnection) -> float:
    """For all of the build's chunks, from the time for those of a few filings and their rows."""
    from datasets import Dataset
    from sentence_transformers import SentenceTransformer, mine_hard_negatives

    [(total,)] = warehouse.sql("select count(*) from filing_chunk_traits").fetchall()
    warehouse.execute(f"""
        create temp view sample as from chunks semi join (
            select source_file from filing_published
            group by source_file order by md5(source_file) limit {MINED_FILINGS}
        ) using (source_file)
    """)
    corpus = [text for (text,) in warehouse.sql("select text from sample").fetchall()]
    pairs = warehouse.sql(
        "select query, text from filing_published inner join sample on positive_id = chunk_id"
    )
    rows = Dataset(pairs.to_arrow_table())
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    start = time.process_time()
    mine_hard_negatives(rows, model, corpus=corpus, num_negatives=5, verbose=False)
    return (time.process_time() - start) * int(total) / len(corpus)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--chunks", type=Path, help="as `user_chunks.py --keep` writes them")
    arguments = parser.parse_args()
    folder = arguments.folder
    with tempfile.TemporaryDirectory() as workdir, tempfile.TemporaryDirectory() as other:
        # The builds come first, since a child's peak memory counts its parent's.
        whole, parsed = build(folder, workdir), build(folder, workdir)
        print(f"build           {whole}\nalready parsed  {parsed}", flush=True)
        if arguments.chunks:
            own = build(folder, other, "--chunks", arguments.chunks)
            print(f"with --chunks   {own}: {own.cpu / whole.cpu:.2f} times the build", flush=True)
        peer = doc2dict_seconds(folder)
        print(
            f"doc2dict parses in {peer:.1f} CPU s; the build takes {whole.cpu / peer:.2f} times it"
        )
        with duckdb.connect(Path(workdir) / "warehouse.duckdb", read_only=True) as warehouse:
            [(rows,)] = warehouse.sql("select count(*) from filing_published").fetchall()
            miner = miner_seconds(warehouse)
    print(
        f"The miner does {rows / miner:.1f} of the {rows:,} rows a CPU second. The build does"
        f" {miner / whole.cpu:.0f} times as many, and {miner / parsed.cpu:.0f} once parsed."
    )


if __name__ == "__main__":
    main()
