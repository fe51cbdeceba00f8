"""Times the 10-K parser on one core, beside doc2dict and beside a bare parse of the HTML.

pip install -e '.[bench]'
python benchmarks/tenk_speed.py FOLDER_OF_10KS
"""

import argparse
import gzip
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from doc2dict import html2dict
from doc2dict.html.mapping import dict_10k_html
from lxml import etree

from hardneg.settings import default_vars
from hardneg.tenk.chunks import chunks_of
from hardneg.tenk.parser import parse
from hardneg.tenk.taxonomy import Taxonomy

PEER = "doc2dict"


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("folder", type=Path)
    # doc2dict does not read full submissions, whose exhibits would also flatter our figure.
    paths = sorted(arguments.parse_args().folder.rglob("*.htm*"))
    taxonomy, chunk_tokens = Taxonomy.from_seed_file(), default_vars()["chunk_tokens"]
    jobs: dict[str, Callable[[bytes], object]] = {
        "hardneg": lambda content: parse(content, taxonomy),
        "with chunks": lambda content: chunks_of(parse(content, taxonomy), chunk_tokens),
        PEER: lambda content: html2dict(content, dict_10k_html),
        "lxml alone": lambda content: etree.fromstring(content, etree.HTMLParser(huge_tree=True)),
    }
    seconds: dict[str, float] = defaultdict(float)
    megabytes = 0.0
    for path in paths:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        megabytes += len(content) / 10**6
        # Taking turns on each file shares out any other load on the machine.
        for name, job in jobs.items():
            start = time.process_time()
            job(content)
            seconds[name] += time.process_time() - start
    print(f"{len(paths)} documents, {megabytes:.0f} MB")
    for name, spent in seconds.items():
        print(f"{name:12}{megabytes / spent:7.1f} MB/s{seconds[PEER] / spent:7.1f} times {PEER}")


if __name__ == "__main__":
    main()
