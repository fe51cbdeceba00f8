"""Rows with negatives for each CPU second: a whole XBRL build, beside sentence-transformers' miner.

python benchmarks/mining_speed.py QUARTER.zip

The miner gets a sample of the finished queries and pages for free. It needs the `eval` extra.
"""

import sys
import tempfile
import time

import duckdb
from datasets import Dataset
from sentence_transformers import SentenceTransformer, mine_hard_negatives
from timing import timed

SAMPLE = 2_000


def main() -> None:
    with tempfile.TemporaryDirectory() as workdir:
        build = timed("-m", "hardneg", "build", "--workdir", workdir, "--dera", sys.argv[1])
        rows = len(duckdb.read_parquet(f"{workdir}/export/xbrl/[sp]*/*.parquet"))
        pages = duckdb.read_parquet(f"{workdir}/export/xbrl/page/train-*.parquet")
        pairs = Dataset(pages.select("query, document").limit(SAMPLE).to_arrow_table())
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    start = time.process_time()
    mine_hard_negatives(pairs, model, num_negatives=5, output_format="n-tuple", verbose=False)
    ours, theirs = rows / build.cpu, SAMPLE / (time.process_time() - start)
    print(f"miner   {theirs:7.1f} rows a CPU second")
    print(f"hardneg {ours:7.1f}: {ours / theirs:.0f} times as many ({rows:,} rows, {build})")


if __name__ == "__main__":
    main()
