"""The error that users see."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(Exception):
    """A fault in the input, the settings or a service, whose message names the cause."""

    # dbt-duckdb prints the traceback of whatever a Python model raises. This error has none to
    # show, so that its message stands alone under plain `dbt build` too.
    __suppress_context__ = True
    __traceback__ = property(lambda self: None, lambda self, value: None)


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """A sentence to end a message with, or nothing if no known word is close."""
    return "".join(f" Did you mean {near}?" for near in get_close_matches(str(word), known, 1))
