"""Reads pages converted from print, on which each line or word has its own coordinates."""

import re

from lxml import etree

from hardneg.tenk.blocks import Run
from hardneg.tenk.styles import Style

SAME_LINE, NEXT_LINE = 0.6, 1.5
"""How far below the last piece of text each can be, in font sizes."""

_TOP = re.compile(r"(?<![\w-])top: *(-?\d{1,6}(?:\.\d+)?)(p[xt])", re.I)
_SPACES = re.compile(r"\s+")
_HYPHEN = re.compile(r"[a-z]-")
_COLUMN_GAP = "   "


class Typesetter:
    """Sets the pieces of one paragraph as fixed-width text, which `preformatted` can read."""

    def __init__(self) -> None:
        self.top = 0.0
        self.set_runs = 0
        """How many runs of the open paragraph are set."""

    def continues(self, runs: list[Run], element: etree._Element, style: Style) -> bool:
        """Whether a piece belongs to the paragraph of `runs`. If so, adds the gap before it."""
        length = _TOP.search(element.get("style", ""))
        top = float(length[1]) * (0.75 if length[2] == "px" else 1) if length else 0
        drop, self.top = (top - self.top) / max(style.size, 1), top
        if not runs or not -SAME_LINE < drop < NEXT_LINE:
            return False
        if len(runs) > 1 and not runs[-1][0].strip("\r\n\t"):
            runs.pop()  # the markup's own line break
        if drop < SAME_LINE:
            gap = "" if _touches(runs[-1][0], element) else _COLUMN_GAP
        elif not style.marks and all(run[1].marks or run[0].isspace() for run in runs):
            return False  # the line above is a heading
        else:
            gap = "" if _HYPHEN.search(runs[-1][0][-2:]) else "\n"
        fresh = [(_SPACES.sub(" ", text), look) for text, look in runs[self.set_runs :]]
        runs[self.set_runs :] = [*fresh, (gap, runs[-1][1])]
        self.set_runs = len(runs)
        return True


def _touches(before: str, element: etree._Element) -> bool:
    """A tagged figure is a piece of its own, even between "$" and a full stop."""
    after = "".join(element.itertext())
    return before.endswith(("$", "(", "“", "-")) or after.startswith(tuple(".,;:)%’”-"))
