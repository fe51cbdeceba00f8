"""The options that `hardneg train` and `hardneg eval` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from importlib.util import find_spec
from math import inf

from hardneg.errors import UserError
from hardneg.evaluation.plan import Recipe

SCORING_MODULES = ("bm25s", "ir_measures", "pypdfium2")
MODEL_MODULES = ("sentence_transformers",)


def add_number(parser: ArgumentParser, name: str, text: str, kind: type = int) -> None:
    parser.add_argument(f"--{name}", type=_positive(kind), metavar="N", help=text)


def add_step_options(parser: ArgumentParser) -> None:
    text = "a divisor of the build's batch_size; default: 32, or 16 for a reranker"
    add_number(parser, "batch-size", text)
    text = "at its peak; default: 6e-4, or less for a wider model or a longer run"
    add_number(parser, "learning-rate", text, float)


def with_options(recipe: Recipe, arguments: Namespace) -> Recipe:
    """The recipe, with each number that the user gave in place of its own."""
    numbers = {field.name for field in fields(Recipe)} - {"model", "retriever"}
    given = {name: value for name, value in vars(arguments).items() if name in numbers and value}
    return replace(recipe, **given)


def require_modules(needed: Iterable[str]) -> None:
    if missing := [name for name in needed if not find_spec(name)]:
        raise UserError(
            f"This needs the eval extra ({missing[0]} is missing)."
            " In a checkout, run `make eval`, or: pip install '.[eval]'"
        )


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < inf:
            raise ArgumentTypeError(f"{text} is not a positive number")
        return kind(text)

    return number
