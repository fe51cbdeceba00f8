"""The recipes under comparison, and the rows that each trains on."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from hardneg.errors import UserError
from hardneg.evaluation.exports import exported
from hardneg.evaluation.plan import Recipe
from hardneg.warehouse import connect


class Row(NamedTuple):
    query: str
    positive: str
    negatives: list[str]
    """The first is the one that is trained on."""


@dataclass(frozen=True)
class Arm:
    draw: Callable[[Path, Recipe, int], list[Row]]
    negative: Literal["none", "own", "mined"]
    keeps_batches: bool = False


def card_rows(workdir: Path, recipe: Recipe, seed: int) -> list[Row]:
    """`section` rows in the card's wording, with their negatives shuffled."""
    train = exported(workdir, "xbrl", "section", "train")
    banned = _financebench_titles(workdir)
    found = (
        train.filter(f"meta_query_style = 'card' and meta_cik not in {[-1, *banned]}")
        .order(f"md5(row_id || ' {seed}')")
        .limit(2 * recipe.rows)
        .select("query, document, hard_negatives")
        .fetchall()
    )
    titles, chance = tuple(banned.values()), random.Random(seed)
    rows = [
        Row(query, document, chance.sample(allowed, len(allowed)))
        for query, document, negatives in found
        if (allowed := [negative for negative in negatives if not negative.startswith(titles)])
    ]
    _require(len(rows), recipe, "In the card's wording, the XBRL export")
    return rows[: recipe.steps * recipe.batch_size]


def mix_rows(workdir: Path, recipe: Recipe, seed: int) -> list[Row]:
    """Whole batches, as they stand in the export, which holds no FinanceBench company."""
    train = exported(workdir, "mix", "default", "train")
    ((size,),) = train.count("*").fetchall()
    _require(size, recipe, "The mix export")
    packed = yaml.safe_load((workdir / "export" / "mix" / "vars.yml").read_bytes())["batch_size"]
    if packed % recipe.batch_size:
        raise UserError(
            f"--batch-size ({recipe.batch_size}) must divide the {packed} rows that the mix was"
            " packed for, or a batch could hold another row's answer."
        )
    batches = random.Random(seed).sample(range(size // recipe.batch_size), recipe.steps)
    found = (
        train.select("query, document, hard_negatives, row_number() over () - 1 as place")
        .filter(f"place // {recipe.batch_size} in {batches}")
        .order("place")
        .fetchall()
    )
    return [Row(*row[:3]) for row in found]


TRAINED = {
    "in_batch": Arm(card_rows, "none"),
    "card": Arm(card_rows, "own"),
    "stock_mining": Arm(card_rows, "mined"),
    "stock_mining_our_queries": Arm(mix_rows, "mined"),
    "default": Arm(mix_rows, "own", keeps_batches=True),
}


def _financebench_titles(workdir: Path) -> dict[int, str]:
    """How the documents of each FinanceBench company begin, by CIK."""
    with connect(workdir) as warehouse:
        titles = warehouse.execute(
            "select cik, name || ' - ' from xbrl_companies"
            " semi join financebench_company_years using (cik)"
        )
        return dict(titles.fetchall())


def _require(size: int, recipe: Recipe, holder: str) -> None:
    if size < recipe.rows:
        raise UserError(
            f"{holder} has {size:,} train rows, and each arm needs {recipe.rows:,}."
            " Lower --rows, or build from more filings."
        )
