"""The values that each var may take.

A var that is not listed here has the type of its default in dbt_project.yml: a number that is not
negative, true or false, a list, a mapping, or text. So a new var needs a line here only if it is
narrower than that, or if it is a number whose default is null.

Each description finishes the sentence "The var NAME must ...".
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ByteSize, Field, TypeAdapter

_LARGEST = 2**31 - 1  # models do their arithmetic on vars in 32 bits


def _distinct(items: list[Any]) -> list[Any]:
    if len(set(items)) < len(items):
        raise ValueError
    return items


def _one_of(*choices: str) -> Any:
    return Annotated[Literal[choices], Field(description=f"be {' or '.join(choices)}")]


def _list_of(item: Any, what: str) -> Any:
    description = f"list, each once, one or more {what}"
    return Annotated[
        list[item], Field(min_length=1, description=description), AfterValidator(_distinct)
    ]


def _some_of(*choices: str) -> Any:
    return _list_of(Literal[choices], f"of {', '.join(choices)}")


def _whole(least: int, most: int = _LARGEST) -> Any:
    description = f"be a whole number from {least} to {most:,}"
    return Annotated[int, Field(ge=least, le=most, description=description)]


Count = _whole(0)
PositiveCount = _whole(1)
Number = Annotated[float, Field(ge=0, le=_LARGEST, description="be a number, 0 or more")]
PositiveNumber = Annotated[float, Field(gt=0, le=_LARGEST, description="be a number above 0")]
Share = Annotated[float, Field(ge=0, le=1, description="lie between 0 and 1")]
Text = Annotated[str, Field(pattern=r"\S", description="be text that is not empty")]
# YAML reads a folder named 2024 as a number.
Place = Annotated[Text | int, Field(description="be one path or name")]
# The families of forms that carry XBRL statements, as DERA's `sub` spells them.
Form = Annotated[
    str,
    Field(
        pattern=r"^(10-([KQ]T?|D|12[BG])|[24]0-F\w*|(6|8|11|18)-K\w*|[SFN]-\w+|424B\d|425"
        r"|POS ?[A-Z]+|(DEF|PRE)[A-Z]? ?14[AC]|SP 15D2|ARS)(/A)?$"
    ),
]
Memory = Annotated[
    str,
    Field(pattern=r"(?i)^[\d.]+ ?[MGT]i?B$", description="be a size of 100MB or more, such as 4GB"),
    AfterValidator(TypeAdapter(Annotated[ByteSize, Field(ge=10**8)]).validate_python),
]

BY_DEFAULT: dict[type, Any] = {
    bool: Annotated[bool, Field(description="be true or false")],
    int: Count,
    float: Number,
    str: Text,
    type(None): Text,
    list: Annotated[list[Any], Field(description="be a list")],
    dict: Annotated[dict[Any, Any], Field(description="be a mapping")],
}

SCHEMA: dict[str, Any] = {
    "dera": Place,
    "tenk": Place,
    "tenq": Place,
    "finqa": Place,
    "tatqa": Place,
    "workdir": Place,
    "seeds": Place,
    "companies": Annotated[
        Place | list[Place],
        Field(description="be a file or a list of CIKs, tickers and SIC codes (quote ON and NO)"),
    ],
    "seed": Annotated[int, Field(description="be a whole number")],
    "validation_share": Share,
    "test_share": Share,
    "batch_size": PositiveCount,
    "memory_limit": Memory,
    "cores": _whole(1, 1024),
    # Export
    "formats": _some_of("parquet", "sentence-transformers", "reranker", "flagembedding", "beir"),
    "ntuple_negatives": PositiveCount,
    "ntuple_token_limit": PositiveCount,
    # XBRL statements
    "xbrl_rows": PositiveCount,
    "xbrl_filing_queries": PositiveCount,
    "xbrl_forms": _list_of(Form, "forms such as 10-K or 20-F/A"),
    "xbrl_window_lines": PositiveCount,
    "xbrl_column_share": Share,
    "xbrl_quarter_column_share": Share,
    "xbrl_min_column_lines": PositiveCount,
    "xbrl_max_clones": PositiveCount,
    "xbrl_sampled_per_row": PositiveNumber,
    "xbrl_tried_per_row": PositiveNumber,
    "xbrl_card_wording_share": Share,
    "xbrl_max_negatives": PositiveCount,
    "xbrl_max_jaccard": Share,
    "xbrl_negative_groups": _some_of("period", "company", "window", "slice", "statement"),
    # 10-K Items
    "tenk_limit": PositiveCount,
    "chunks": Place,
    "chunk_tokens": _whole(64, 8192),
    "filing_years": PositiveCount,
    "filings_max_negatives": PositiveCount,
    "filings_min_negatives": PositiveCount,
    "filings_header_share": Share,
    "filings_other_first_share": Share,
    "filings_namesake_share": Share,
    "filings_ticker_share": Share,
    "filings_run_rows": PositiveCount,
    "items_narrative": _list_of(str | int, "Items such as 1A"),
    "items_max_words": PositiveCount,
    "items_filing_passages": PositiveCount,
    "items_passage_numeric_share": Share,
    "items_positive_numeric_share": Share,
    "items_filing_rows": PositiveCount,
    "items_wordings": PositiveCount,
    "items_query_words": PositiveCount,
    "items_query_overlap": Share,
    "items_duplicate_overlap": Share,
    "items_item_share": Annotated[float, Field(gt=0, le=1, description="be above 0, up to 1")],
    "items_balanced_rows": PositiveCount,
    "items_judged_negatives": PositiveCount,
    "items_max_negatives": PositiveCount,
    "items_lexical_margin": Annotated[float, Field(allow_inf_nan=False, description="be a number")],
    "items_shared_run_share": Share,
    "items_local_tries": PositiveCount,
    "items_local_vague_passages": PositiveCount,
    "items_local_similarity": Share,
    # Language models
    "llm": _one_of("local", "openai"),
    "llm_temperature": Number,
    "llm_token_cap": PositiveCount,
    "llm_concurrency": PositiveCount,
    "llm_attempts": PositiveCount,
    "llm_timeout": PositiveNumber,
    "llm_input_price": Number,
    "llm_output_price": Number,
    # The mix
    "mix_rows": PositiveCount,
    "mix_figure_share": Share,
    "mix_ratio_share": Share,
    "mix_note_share": Share,
    "mix_driver_share": Share,
    "mix_subject_share": Share,
    "mix_line_share": Share,
    "mix_statement_share": Share,
    "mix_max_negatives": PositiveCount,
    "mix_run_rows": PositiveCount,
    "mix_min_part_lines": PositiveCount,
    "mix_max_part_lines": PositiveCount,
    # FinQA and TAT-QA
    "qa_hardest_negatives": PositiveCount,
}

ORDERED = (
    ("xbrl_min_negatives", "xbrl_max_negatives"),
    ("filings_min_negatives", "filings_max_negatives"),
    ("items_min_words", "items_max_words"),
    ("items_query_min_words", "items_query_words"),
    ("items_min_negatives", "items_max_negatives"),
    ("items_min_negatives", "items_judged_negatives"),
    ("items_same_item_negatives", "items_max_negatives"),
    ("mix_min_negatives", "mix_max_negatives"),
    ("mix_min_part_lines", "mix_max_part_lines"),
)
"""In each pair, the first may not be above the second."""
