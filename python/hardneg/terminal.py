"""Lays out a table for the terminal."""

import io
import re
import shutil
import sys
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_NARROWEST = 16  # a row id
# Filing text must not steer the terminal.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"-?[\d,.]*(e[-+]\d+)?")
_RULE_UNDER_HEAD = box.Box("    \n    \n -- \n" + "    \n" * 5, ascii=True)


def table_text(names: Sequence[str], rows: Sequence[Sequence[Any]]) -> str:
    """Long text wraps to the terminal's width rather than being cut. In a pipe it stays whole."""
    table = Table(box=_RULE_UNDER_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    cells = [[_cell(value) for value in row] for row in rows]
    for index, name in enumerate(names):
        is_number = all(_NUMBER.fullmatch(row[index]) for row in cells)
        table.add_column(
            Text(_cell(name)), justify="right" if is_number else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*map(Text, row))
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    text = io.StringIO()
    Console(file=text, width=max(width, (_NARROWEST + 2) * len(names)), color_system=None).print(
        table
    )
    return "\n".join(line.rstrip() for line in text.getvalue().rstrip("\n").split("\n"))


def _cell(value: Any) -> str:
    if isinstance(value, list):
        items = [_cell(item) for item in value]
        return ("\n\n" if any(len(item) > 40 for item in items) else ", ").join(items)
    return "" if value is None else _CONTROL.sub(" ", str(value))
