"""Reads a printed number by the format that its tag names.

The formats are those of versions 1 to 5 of the Inline XBRL Transformation Registry, and the SEC's
own for numbers in English words.
"""

import re
from collections.abc import Callable
from functools import cache

Reader = Callable[[str], str | None]
"""From the printed text to plain digits with a decimal point, or None if it does not fit."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_POWERS = "thousand million billion trillion quadrillion quintillion"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_GROUPS = {word: 1000**power for power, word in enumerate(_POWERS.split(), 1)}
_BELOW_100 = "(?:(?:{tens}) (?:(?:{ones}) )?|(?:{small}) )".format(
    tens="|".join(_TENS.split()),
    ones="|".join(_SMALL.split()[1:10]),
    small="|".join(_SMALL.split()[1:]),
)
_GROUP = f"(?:{_BELOW_100}hundred {_BELOW_100}?|{_BELOW_100})"
_SPELLED = re.compile("".join(f"(?:{_GROUP}{word} )?" for word in reversed(_GROUPS)) + f"{_GROUP}?")
_DASH = re.compile("[-\u058a\u05be\u2010-\u2015\ufe58\ufe63\uff0d]")
_UNITS = re.compile(r"(\d[\d.,，'`´’′＇]*)[^\d.,，'`´’′＇]\D*(\d\d?)\D*")
_APOSTROPHES = "'`´’′"


def _separated(groups: str, point: str) -> Reader:
    """For digits with any of `groups` between their thousands, and `point` before the fraction."""
    pattern = re.compile(rf"(?=\D*\d)[0-9{groups}]*(?:[{point}][0-9 ]*)?")
    plain = str.maketrans(point, ".", groups + " ")

    def read(text: str) -> str | None:
        if (whole := text.replace(groups[:1], "")).isdigit() and whole.isascii():
            return whole
        return text.translate(plain) if pattern.fullmatch(text) else None

    return read


def _in_units(text: str) -> str | None:
    """As in "5 dollars 7 cents", which is 5.07."""
    parts = _UNITS.fullmatch(text)
    return "{}.{:0>2}".format(re.sub(r"\D", "", parts[1]), parts[2]) if parts else None


def _in_words(text: str) -> str | None:
    words = [word for word in re.findall(r"[^\s,\u2010-\u2015-]+", text.lower()) if word != "and"]
    if words in (["no"], ["none"], ["nil"], ["zero"]):
        return "0"
    if not words or not _SPELLED.fullmatch(" ".join(words) + " "):
        return None
    total = group = 0
    for word in words:
        if word in _GROUPS:
            total, group = total + group * _GROUPS[word], 0
        else:
            group = group * 100 if word == "hundred" else group + _WORDS[word]
    return str(total + group)


# Version 4 put hyphens in the names: numdotdecimal became num-dot-decimal.
_READERS: dict[str, Reader] = {
    "": _separated("", "."),
    **dict.fromkeys(
        ("numdotdecimal", "numdotdecimalin", "numcommadot", "numspacedot"), _separated(", ", ".")
    ),
    **dict.fromkeys(
        ("numcommadecimal", "numdotcomma", "numspacecomma", "numcomma"), _separated(". ", ",")
    ),
    "numdotdecimalapos": _separated(f", {_APOSTROPHES}", "."),
    "numcommadecimalapos": _separated(f". {_APOSTROPHES}", ","),
    **dict.fromkeys(("numunitdecimal", "numunitdecimalin", "numunitdecimalapos"), _in_units),
    **dict.fromkeys(("zerodash", "numdash"), lambda text: "0" if _DASH.fullmatch(text) else None),
    "fixedzero": lambda _: "0",
    "numwordsen": _in_words,
}


@cache
def reader_of(format_name: str) -> Reader | None:
    """For a name such as "ixt:num-dot-decimal", or the empty one of a tag with no format."""
    return _READERS.get(format_name.strip().rpartition(":")[2].replace("-", ""))
