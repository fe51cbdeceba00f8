"""Refuses vars that dbt would accept in silence: misspelt, of the wrong type, or impossible."""

import csv
import math
import re
from collections.abc import Collection, Mapping
from typing import Any

from hardneg.errors import UserError, did_you_mean
from hardneg.project import INPUTS, PROJECT_DIR

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "a mapping",
}
# A var has the type of its default. One whose default is null is text, unless it is here.
_NULLABLE_KINDS = {
    "cores": int,
    "tenk_limit": int,
    "ntuple_token_limit": int,
    "llm_token_cap": int,
    "llm_temperature": float,
    "llm_input_price": float,
    "llm_output_price": float,
}
_FRACTION_ENDINGS = ("_share", "_jaccard", "_overlap", "_similarity")
_ABOVE_ZERO_ENDINGS = (
    *("cores", "_size", "_rows", "_queries", "_lines", "_passages", "_wordings", "_tries"),
    *("_max_words", "_query_words", "_max_negatives", "_judged_negatives", "_hardest_negatives"),
    *("_item_share", "_limit", "_token_cap", "_concurrency", "_attempts", "_timeout"),
    *("ntuple_negatives", "_per_row", "_max_clones"),
)
_MAY_BE_NEGATIVE = ("seed", "items_lexical_margin")
_LARGEST = 2**31 - 1  # models do their arithmetic on vars in 32 bits
_MOST_CORES = 1024
_ORDERED = (
    ("items_min_negatives", "items_judged_negatives"),
    ("items_same_item_negatives", "items_max_negatives"),
)

_FORMATS = ("parquet", "sentence-transformers", "flagembedding", "beir")
_MEMORY = re.compile(r"(\d+(?:\.\d+)?) ?([MGT])i?B", re.IGNORECASE)
_LEAST_MEGABYTES = 100
# The families of forms that carry XBRL statements, as DERA's `sub` spells them.
_FORM = re.compile(
    r"(10-([KQ]T?|D|12[BG])|[24]0-F\w*|(6|8|11|18)-K\w*|[SFN]-\w+|424B\d|425|POS ?[A-Z]+"
    r"|(DEF|PRE)[A-Z]? ?14[AC]|SP 15D2|ARS)(/A)?"
)


def check_vars(overrides: Mapping[str, Any], defaults: Mapping[str, Any]) -> None:
    values = {**defaults, **overrides}  # a checkout's defaults are the user's to edit, too
    for name, value in values.items():
        if name not in defaults:
            raise UserError(f"There is no var named {name}.{did_you_mean(name, defaults)}")
        if value is not None or defaults[name] is not None:
            _check_value(name, value, defaults[name])
    _check_together(values)


def _check_value(name: str, value: Any, default: Any) -> None:
    kind: type = _NULLABLE_KINDS.get(name, str) if default is None else type(default)
    # YAML reads a folder named 2024 as a number.
    is_path = name in (*INPUTS, "workdir")
    if name == "memory_limit":
        _check_memory(value)
    elif type(value) not in ((kind, int) if kind is float or is_path else (kind,)):
        raise UserError(f"The var {name} must be {_KINDS[kind]}, not {value!r}.")
    elif kind in (int, float):
        _check_number(name, value)
    elif kind is list:
        _check_list(name, value, default)
    elif kind is str and not (value and str(value).strip()):
        raise UserError(f"The var {name} is empty.")
    elif name == "llm":
        _check_choice(name, value, ("local", "openai"))


def _check_number(name: str, value: float) -> None:
    largest = _MOST_CORES if name == "cores" else _LARGEST
    if name != "seed" and (abs(value) > largest or math.isnan(value)):
        raise UserError(f"The var {name} must be a number up to {largest:,}, and is {value}.")
    if name.endswith(_FRACTION_ENDINGS) and not 0 <= value <= 1:
        raise UserError(f"The var {name} must lie between 0 and 1, and is {value}.")
    if name.endswith(_ABOVE_ZERO_ENDINGS) and value <= 0:
        raise UserError(f"The var {name} must be above 0, and is {value}.")
    if value < 0 and name not in _MAY_BE_NEGATIVE:
        raise UserError(f"The var {name} cannot be negative, and is {value}.")


def _check_memory(value: Any) -> None:
    size = _MEMORY.fullmatch(str(value))
    if not size or float(size[1]) * 1000 ** "MGT".index(size[2].upper()) < _LEAST_MEGABYTES:
        raise UserError(
            f"The var memory_limit must be a size of {_LEAST_MEGABYTES}MB or more, such as 4GB,"
            f" not {value!r}."
        )


def _check_list(name: str, items: list[Any], default: list[Any]) -> None:
    if default and not items:
        raise UserError(f"The var {name} is empty.")
    for item in items:
        if items.count(item) > 1:
            raise UserError(f"The var {name} lists {item} twice.")
        if name == "xbrl_forms" and not _FORM.fullmatch(str(item)):
            raise UserError(f"The var {name} takes forms such as 10-K or 20-F/A, not {item!r}.")
        if name == "xbrl_negative_groups":
            _check_choice(name, item, default)
        if name == "formats":
            _check_choice(name, item, _FORMATS)
        if name == "items_narrative":
            _check_choice(name, str(item).upper(), _form_10k_items())


def _check_choice(name: str, value: Any, choices: Collection[str]) -> None:
    if value not in choices:
        raise UserError(f"The var {name} takes {', '.join(choices)}, and not {value!r}.")


def _form_10k_items() -> list[str]:
    with (PROJECT_DIR / "seeds/tenk/tenk_items.csv").open(encoding="utf-8") as seed:
        return [row["item"] for row in csv.DictReader(seed)]


def _check_together(values: Mapping[str, Any]) -> None:
    ranges = [(name, name.replace("_min_", "_max_")) for name in values if "_min_" in name]
    for low, high in (*ranges, *_ORDERED):
        if None not in (values[low], values.get(high)) and values[low] > values[high]:
            raise UserError(f"{low} ({values[low]}) is above {high} ({values[high]}).")
    if values["validation_share"] + values["test_share"] >= 1:
        raise UserError("validation_share and test_share leave no company for train.")
    budget = sum(values[f"xbrl_{group}_negatives"] for group in values["xbrl_negative_groups"])
    if budget < values["xbrl_min_negatives"]:
        raise UserError(
            f"xbrl_min_negatives is {values['xbrl_min_negatives']}, but the budgets of"
            f" xbrl_negative_groups come to {budget}."
        )
