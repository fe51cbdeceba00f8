"""Counts tokens as the trainer will, with its model's own tokenizer."""

from pathlib import Path
from typing import TYPE_CHECKING

import pyarrow as pa
from duckdb import DuckDBPyRelation

from hardneg.errors import UserError
from hardneg.settings import Settings

if TYPE_CHECKING:
    from tokenizers import Tokenizer

BATCH_ROWS = 8_192


def count_tokens(texts: DuckDBPyRelation, settings: Settings) -> pa.Table:
    """The rows of `texts`, with `tokens` in place of `text`. None unless a limit applies."""
    counted = [_counted(texts.limit(0).to_arrow_table(), [])]
    has_limit = "sentence-transformers" in settings["formats"] and settings["ntuple_token_limit"]
    if has_limit and texts.limit(1).fetchall():
        tokenizer = load_tokenizer(settings["ntuple_tokenizer"], settings.cache)
        for batch in texts.to_arrow_reader(BATCH_ROWS):
            encodings = tokenizer.encode_batch_fast(batch["text"].to_pylist())
            counted.append(_counted(pa.table(batch), list(map(len, encodings))))
    return pa.concat_tables(counted)


def _counted(texts: pa.Table, tokens: list[int]) -> pa.Table:
    return texts.drop_columns("text").append_column("tokens", pa.array(tokens, pa.int32()))


def load_tokenizer(name: str, cache: Path) -> "Tokenizer":
    """From a tokenizer.json, a model's folder, or a model on the Hub, which is fetched once."""
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    path = Path(name).expanduser()
    try:
        if not path.exists():
            path = cache / "tokenizers" / name
            if not (path / "tokenizer.json").exists():
                hf_hub_download(name, "tokenizer.json", local_dir=path)
        tokenizer = Tokenizer.from_file(str(path / "tokenizer.json" if path.is_dir() else path))
    except Exception as error:  # tokenizers raises nothing narrower
        raise UserError(
            f"ntuple_tokenizer is {name}, which gives no tokenizer. It takes a tokenizer.json, or"
            f" a model that has one, as a folder or by its name on the Hub. {error}"
        ) from None
    # A tokenizer.json carries these settings: MiniLM's cuts and pads every text to 128.
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer
