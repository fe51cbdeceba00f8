"""Measures how well and how fast facts are carried over to the chunks of other libraries.

pip install langchain-text-splitters markdownify semchunk
python benchmarks/user_chunks.py FOLDER_OF_FILINGS [--every N] [--keep DIR]

Each tagged number gets a private character before the libraries cut the filing. The characters
say where each fact truly went, and are taken out before hardneg sees the chunks. A placed fact is
right if the same fact was tagged at that very offset.
"""

import argparse
import gzip
import json
import re
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from decimal import Decimal
from itertools import count
from pathlib import Path

import semchunk
from bs4 import BeautifulSoup
from chunk_fidelity import Key, tagged_facts
from langchain_text_splitters import RecursiveCharacterTextSplitter
from markdownify import MarkdownConverter

from hardneg.settings import default_vars
from hardneg.tenk.landed import land, read_one_part
from hardneg.tenk.taxonomy import Taxonomy
from hardneg.user_chunks.lining_up import KnownFile, line_up

FIRST_MARK = 0xF0000
MARK = re.compile("[\U000f0000-\U0010ffff]")
COLUMNS = ["concept", "period_start", "period_end", "dimensions", "unit", "value", "is_repeated"]

_recursive = RecursiveCharacterTextSplitter(chunk_size=1000, chunk_overlap=200)
CHUNKERS: dict[str, Callable[[BeautifulSoup], list[str]]] = {
    "langchain": lambda soup: _recursive.split_text(soup.get_text("\n")),
    "semchunk": lambda soup: semchunk.chunk(
        MarkdownConverter().convert_soup(soup), 1500, len, memoize=False
    ),
}


def marked(content: bytes) -> BeautifulSoup:
    marks = map(chr, count(FIRST_MARK))
    html = re.sub("<ix:nonFraction[^>]*>", lambda tag: tag[0] + next(marks), content.decode())
    return BeautifulSoup(html[html.find("<html") :], "lxml")


def true_places(chunk: str, tagged: dict[int, Key]) -> set[tuple[int, Key | None]]:
    """The offset of each fact in the chunk once the marks, and any space after them, are gone."""
    return {
        (len(chunk) - len(MARK.findall(chunk)) - len(rest), tagged.get(ord(mark[0]) - FIRST_MARK))
        for mark in MARK.finditer(chunk)
        for rest in [MARK.sub("", chunk[mark.end() :]).lstrip().lstrip("*")]
    }


def score(path: Path, scratch: Path, kept: Path | None, counts: dict[str, Counter[str]]) -> None:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    landed, file = scratch / "filing.parquet", scratch / "chunks.jsonl"
    land(Taxonomy.from_seed_file(), default_vars()["chunk_tokens"], [path], landed)
    facts = read_one_part("facts", landed, COLUMNS)
    keys = [(*map(str, fact[:5]), Decimal(fact[5])) for fact in facts]
    tagged, soup = dict(tagged_facts(content)), marked(content)
    for name, chunker in CHUNKERS.items():
        chunks = chunker(soup)
        records = (
            {"id": f"{path.name}#{number}", "text": MARK.sub("", text), "filing": path.name}
            for number, text in enumerate(chunks)
        )
        file.write_text("".join(f"{json.dumps(record)}\n" for record in records))
        if kept:
            with (kept / f"{name}.jsonl").open("a") as all_chunks:
                all_chunks.write(file.read_text())
        start = time.process_time()
        rows = line_up(file, [KnownFile(path.name, None, str(landed))]).read_all()
        counts[name]["milliseconds"] += round(1000 * (time.process_time() - start))
        placed = set()
        for chunk, places in zip(chunks, rows["facts"].to_pylist(), strict=True):
            # The reader of chunk_fidelity knows few numbers in words, so values are left aside.
            truth = {(at, key[:5]) for at, key in true_places(chunk, tagged) if key}
            for place in (place for place in places if place["start"] is not None):
                placed.add(place["fact_number"])
                is_right = (place["start"], keys[place["fact_number"]][:5]) in truth
                counts[name].update(places=1, right=is_right)
        counts[name].update(
            filings=1, facts=sum(not fact[-1] for fact in facts), placed=len(placed)
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="read only every Nth file")
    parser.add_argument("--keep", type=Path, help="a folder for each library's chunks")
    arguments = parser.parse_args()
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as scratch:
        for path in sorted(arguments.folder.rglob("*.htm*"))[:: arguments.every]:
            score(path, Path(scratch), arguments.keep, counts)
    for name, tally in counts.items():
        print(
            f"{name}: {tally['placed'] / tally['facts']:.2%} of {tally['facts']:,} facts placed,"
            f" {tally['right'] / tally['places']:.2%} right,"
            f" {tally['milliseconds'] / tally['filings']:.0f} ms for each of {tally['filings']}"
        )


if __name__ == "__main__":
    main()
