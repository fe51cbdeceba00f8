"""Refuses vars that dbt would accept in silence: misspelt, of the wrong type, or impossible."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from hardneg.errors import UserError

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "a mapping",
}


def check_vars(overrides: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    for name, value in overrides.items():
        if name not in defaults:
            hint = "".join(
                f" Did you mean {near}?" for near in get_close_matches(name, defaults, 1)
            )
            raise UserError(f"There is no var named {name}.{hint}")
        _check_value(name, value, defaults[name])
    merged = {**defaults, **overrides}
    for name, floor in merged.items():
        ceiling_name = name.replace("_min_", "_max_")
        ceiling = merged.get(ceiling_name)
        if ceiling_name != name and floor is not None and ceiling is not None and floor > ceiling:
            raise UserError(f"{name} ({floor}) is above {ceiling_name} ({ceiling}).")
    if merged["validation_share"] + merged["test_share"] >= 1:
        raise UserError("validation_share and test_share leave no company for train.")


def _check_value(name: str, value: Any, default: Any) -> None:
    if default is None:
        return
    kind = type(default)
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise UserError(f"The var {name} must be {_KINDS[kind]}, not {value!r}.")
    if kind is int and value < 0:
        raise UserError(f"The var {name} cannot be negative, and is {value}.")
    if name.endswith(("_share", "_jaccard", "_overlap")) and not 0 <= value <= 1:
        raise UserError(f"The var {name} must lie between 0 and 1, and is {value}.")
