"""How text looks, from its tags and inline CSS. EDGAR allows no style sheets."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

BOLD, ITALIC, UNDERLINE = 4, 2, 1


class Style(NamedTuple):
    marks: int = 0
    """A sum of BOLD, ITALIC and UNDERLINE."""
    size: float = 12
    """In points."""
    color: str = ""
    is_centered: bool = False
    is_capitals: bool = False
    is_preformatted: bool = False


class Flow(Enum):
    """What an element does to the text around it."""

    INLINE = auto()
    SPACED = auto()
    BLOCK = auto()
    PLACED = auto()
    PAGE_BEFORE = auto()
    PAGE_AFTER = auto()
    HIDDEN = auto()


_HEADINGS = {"h1": 24, "h2": 18, "h3": 14, "h4": 12, "h5": 10, "h6": 8}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "blockquote", "body", "br", "caption", "center", "dd", "div", "dl"),
    *("dt", "footer", "header", "li", "ol", "p", "pre", "section", "table", "td", "th", "tr", "ul"),
}
_TAG_CSS = {
    **{tag: f"font-weight:bold;font-size:{size}pt" for tag, size in _HEADINGS.items()},
    **dict.fromkeys(("b", "strong", "th"), "font-weight:bold"),
    **dict.fromkeys(("i", "em"), "font-style:italic"),
    **dict.fromkeys(("ix:header", "script", "style", "title", "noscript"), "display:none"),
    "u": "text-decoration:underline",
    "center": "text-align:center",
    "hr": "page-break-before:always",
}
_FONT_SIZES = {"1": 7.5, "2": 10, "3": 12, "4": 13.5, "5": 18, "6": 24, "7": 36}
_POINTS = {"pt": 1, "px": 0.75, "in": 72}
_LENGTH = re.compile(r"(?<![\d.])(\d*\.?\d+)(pt|px|in|em|%)")
_BOLD = re.compile(r"bold|\b[6-9]00\b")
_BLACK = re.compile(r"black|windowtext|inherit|#[0-3]{3}$|#(?:[0-3].){3}|rgba?\((?:\d, ?){2}\d\b")


@lru_cache(maxsize=2**14)
def restyle(
    parent: Style, tag: str, css: str | None, align: str | None = None, size: str | None = None
) -> tuple[Style, Flow]:
    """The style inside an element, and its flow. A filing repeats a few hundred of these."""
    rules = _declarations(f"{_TAG_CSS.get(tag, '')};{css or ''}")
    font = rules.get("font", "")
    marks = parent.marks
    if weight := rules.get("font-weight", font):
        marks = marks | BOLD if _BOLD.search(weight) else marks & ~BOLD
    if slant := rules.get("font-style", font):
        marks = marks | ITALIC if "italic" in slant or "oblique" in slant else marks & ~ITALIC
    if "underline" in rules.get("text-decoration", "") + rules.get("text-decoration-line", ""):
        marks |= UNDERLINE
    if tag not in _BLOCKS and "solid" in rules.get("border-bottom", ""):
        marks |= UNDERLINE
    color = rules.get("color", parent.color)
    align = rules.get("text-align", align)
    style = Style(
        marks=marks,
        size=_points(rules.get("font-size", font), _FONT_SIZES.get(size or "", parent.size)),
        color="" if _BLACK.match(color) else color,
        is_centered=align.lower() == "center" if align else parent.is_centered and tag != "table",
        is_capitals=parent.is_capitals or rules.get("text-transform") == "uppercase",
        is_preformatted=parent.is_preformatted or tag == "pre",
    )
    return style, _flow(tag, rules)


def _declarations(css: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in css.lower().split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _points(value: str, inherited: float) -> float:
    if not (length := _LENGTH.search(value[:100])):
        return inherited
    scale = {**_POINTS, "em": inherited, "%": inherited / 100}[length[2]]
    return round(min(float(length[1]) * scale, 100) * 2) / 2


def _flow(tag: str, rules: dict[str, str]) -> Flow:
    display = rules.get("display", "")
    if display == "none":
        return Flow.HIDDEN
    if rules.get("page-break-before") == "always" or rules.get("break-before") == "page":
        return Flow.PAGE_BEFORE
    if rules.get("page-break-after") == "always" or rules.get("break-after") == "page":
        return Flow.PAGE_AFTER
    if rules.get("position") == "absolute" and "left" in rules and "top" in rules:
        return Flow.PLACED
    if display == "inline-block" and 0 < _points(rules.get("width", ""), 0) < 50:
        return Flow.SPACED
    if display == "block" or (tag in _BLOCKS and display != "inline"):
        return Flow.BLOCK
    # The gap after a bullet or an Item's number is often padding, with no space in the text.
    gap = _points(rules.get("padding-left") or rules.get("margin-left", ""), 0)
    return Flow.SPACED if gap >= 2 or display == "inline-block" else Flow.INLINE
