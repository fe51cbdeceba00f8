"""Checks the chunks of real filings against a reader that shares no code with the parser.

python benchmarks/chunk_fidelity.py FOLDER_OF_FILINGS [--every N] [--show]

The reader takes a filing as the XML that it is. A fact agrees if a chunk has the same concept,
period, dimensions, unit and value, and prints its digits at the offset given. A sentence is found
if one chunk holds its letters and digits in order.
"""

import argparse
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

from lxml import etree, html

from hardneg.settings import default_vars
from hardneg.tenk.chunks import Chunk, read_chunks

MIN_SENTENCE_WORDS = 8

ONES = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
SPELLED = {word: value for value, word in enumerate(ONES.split())} | {"no": 0, "none": 0, "nil": 0}
HIDDEN = "ancestor::*[local-name()='hidden' or contains(translate(@style,' ',''),'display:none')]"

Key = tuple[str, str, str, str, str, Decimal | None]


def tagged_facts(content: bytes) -> Iterator[tuple[int, Key]]:
    """Each printed one, after its index among the filing's numeric tags."""
    root = etree.fromstring(
        content[content.find(b"<html") :], etree.XMLParser(recover=True, huge_tree=True)
    )
    contexts = {context.get("id"): context for context in root.iter("{*}context")}
    units = {unit.get("id"): unit for unit in root.iter("{*}unit")}
    for index, tag in enumerate(root.iter("{*}nonFraction")):
        text = "".join(tag.itertext()).strip()
        if not text or tag.xpath(HIDDEN) or tag.get("unitRef") not in units:
            continue
        context = contexts[tag.get("contextRef")]
        days = [(day.text or "").strip() for day in context.iterfind("{*}period/*")]
        members = sorted(
            f"{member.get('dimension')}={' '.join(''.join(member.itertext()).split())}"
            for member in context.iter("{*}explicitMember", "{*}typedMember")
        )
        measures = (measure.text or "" for measure in units[tag.get("unitRef")].iter("{*}measure"))
        number = _number(text, tag.get("format", ""))
        yield (
            index,
            (
                tag.get("name", ""),
                days[0] if len(days) == 2 else "None",
                days[-1],
                ";".join(member.replace(";", ",") for member in members),
                "/".join(measure.strip().split(":")[-1] for measure in measures),
                number and number.scaleb(int(tag.get("scale", 0))) * (-1 if tag.get("sign") else 1),
            ),
        )


def _number(text: str, name: str) -> Decimal | None:
    if "zero" in name:
        return Decimal(0)
    if "words" in name:
        return Decimal(SPELLED[text.lower()]) if text.lower() in SPELLED else None
    if re.search("comma-?decimal", name):
        text = text.replace(".", "").replace(",", ".")
    return Decimal(re.sub(r"[^\d.]", "", text))


def chunk_facts(chunks: list[Chunk]) -> Iterator[Key]:
    for chunk in chunks:
        for fact, start, *_ in chunk.facts:
            if chunk.text.startswith(fact.shown, start):
                period = str(fact.period_start), str(fact.period_end)
                yield fact.concept, *period, fact.dimensions, fact.unit, Decimal(fact.value)


def sentences(content: bytes) -> Iterator[str]:
    root = html.fromstring(content, parser=html.HTMLParser(huge_tree=True, encoding="utf-8"))
    for hidden in list(root.iter("ix:header", "title", "style", "script")):
        hidden.drop_tree()
    for block in root.iter("p", "div", "td", "li", "br"):
        if "inline" not in block.get("style", ""):
            block.text, block.tail = f"¶{block.text or ''}", f"¶{block.tail or ''}"
    for sentence in re.split(r"¶|(?<=[a-z)]\.)\s+(?=[A-Z])", root.text_content()):
        if len(sentence.split()) >= MIN_SENTENCE_WORDS and sentence.rstrip().endswith("."):
            yield sentence


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "", text.lower())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="read only every Nth file")
    parser.add_argument("--show", action="store_true", help="print what disagrees")
    arguments = parser.parse_args()
    counts: Counter[str] = Counter()
    for path in sorted(arguments.folder.rglob("*.htm*"))[:: arguments.every]:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        chunks = read_chunks(path, default_vars()["chunk_tokens"])
        is_tagged = b"nonFraction" in content
        theirs = Counter(key for _, key in tagged_facts(content)) if is_tagged else Counter()
        ours = Counter(chunk_facts(chunks))
        text = "|".join(letters(chunk.text) for chunk in chunks)
        printed = list(sentences(content))
        lost = [sentence for sentence in printed if letters(sentence) not in text]
        counts.update(
            filings=1,
            facts=theirs.total(),
            missed=(theirs - ours).total(),
            invented=len(ours.keys() - theirs.keys()),
            sentences=len(printed),
            lost=len(lost),
        )
        for found in (list(theirs - ours), list(ours.keys() - theirs.keys()), lost):
            if arguments.show and found:
                print(f"{path.name}: {len(found)}, such as {found[0]!r:.250}")
    print(f"{counts['filings']} filings")
    print(
        f"{1 - counts['missed'] / max(counts['facts'], 1):.3%} of {counts['facts']:,} facts agree"
    )
    print(f"{counts['invented']} facts of the chunks are not the reader's")
    print(
        f"{1 - counts['lost'] / counts['sentences']:.3%} of {counts['sentences']:,} sentences found"
    )


if __name__ == "__main__":
    main()
