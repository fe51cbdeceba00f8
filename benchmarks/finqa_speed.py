"""Times a FinQA build at the train split's size and ten times that, beside the least it could cost.

python benchmarks/finqa_speed.py FOLDER_OF_FINQA_FILES
"""

import argparse
import json
import tempfile
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from timing import timed

TRAIN_RECORDS = 6_251


def grow(records: list[dict[str, Any]], size: int, target: Path) -> None:
    """Writes copies of the records. Each round has pages and sentences of its own."""
    with target.open("w", encoding="utf-8") as file:
        for number, record in enumerate(islice(cycle(records), size)):
            mark = str(number // len(records))
            copy = record | {
                "id": mark + record["id"],
                "filename": mark + record["filename"],
                "pre_text": [text.replace(" ", f" {mark} ", 1) for text in record["pre_text"]],
                "post_text": [text.replace(" ", f" {mark} ", 1) for text in record["post_text"]],
            }
            file.write(("," if number else "[") + json.dumps(copy))
        file.write("]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    files = sorted(parser.parse_args().folder.glob("*.json"))
    records = [record for file in files for record in json.loads(file.read_bytes())]
    for size in (10, TRAIN_RECORDS, 10 * TRAIN_RECORDS):
        with tempfile.TemporaryDirectory() as workdir:
            train = Path(workdir) / "train.json"
            grow(records, size, train)
            floor = timed("-c", "import json, sys; json.load(open(sys.argv[1], 'rb'))", train)
            build = timed("-m", "hardneg", "build", "--workdir", workdir, "--finqa", train)
        print(f"{size:>6} records: {build}; parsing the JSON alone takes {floor.cpu:.1f} CPU s")


if __name__ == "__main__":
    main()
