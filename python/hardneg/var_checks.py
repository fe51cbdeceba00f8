"""Refuses vars that dbt would accept in silence: misspelt, of the wrong type, or impossible."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hardneg.errors import UserError, did_you_mean
from hardneg.var_schema import BY_DEFAULT, ORDERED, SCHEMA


def check_vars(overrides: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    values = {**defaults, **overrides}  # a checkout's defaults are the user's to edit, too
    for name, value in values.items():
        if name not in defaults:
            raise UserError(f"There is no var named {name}.{did_you_mean(name, defaults)}")
        if value is not None or defaults[name] is not None:
            _check_value(name, value, SCHEMA.get(name, BY_DEFAULT[type(defaults[name])]))
    _check_together(values)


_validator = cache(TypeAdapter)


def _check_value(name: str, value: Any, declared: Any) -> None:
    try:
        _validator(declared).validate_python(value, strict=True)
    except ValidationError:
        requirement = _validator(declared).json_schema()["description"]
        raise UserError(f"The var {name} must {requirement}, and is {value!r}.") from None


def check_items(named: list[Any], items: list[dict[str, Any]]) -> None:
    """The var `items_narrative`, against the rows of the seed `tenk_items`."""
    known = [row["item"] for row in items]
    for item in named:
        if str(item).upper() not in known:
            raise UserError(f"The var items_narrative takes {', '.join(known)}, and not {item!r}.")


def _check_together(values: Mapping[str, Any]) -> None:
    for low, high in ORDERED:
        if values[low] > values[high]:
            raise UserError(f"{low} ({values[low]}) is above {high} ({values[high]}).")
    if values["validation_share"] + values["test_share"] >= 1:
        raise UserError("validation_share and test_share leave no company for train.")
    budget = sum(values[f"xbrl_{group}_negatives"] for group in values["xbrl_negative_groups"])
    if budget < values["xbrl_min_negatives"]:
        raise UserError(
            f"xbrl_min_negatives is {values['xbrl_min_negatives']}, but the budgets of"
            f" xbrl_negative_groups come to {budget}."
        )
