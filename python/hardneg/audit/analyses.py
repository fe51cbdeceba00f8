"""The queries of analyses/, and a user's own.

An analysis is plain SQL that reads its parameters with DuckDB's `getvariable`. Its opening comment
says what it answers, then gives a line to each: `-- parameter NAME [= DEFAULT]: meaning`.
A statement that needs one dataset's tables is marked `-- dataset: NAME`, and one that needs a
single table `-- table: NAME`. Any query can read the views of `hardneg.audit.views`.
"""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from hardneg.audit.views import VIEWS, create_view
from hardneg.errors import UserError, did_you_mean
from hardneg.project import DATASETS, PROJECT_DIR
from hardneg.warehouse import built_datasets, table_names

_OPENING_COMMENT = re.compile(r"(?:--.*\n)*")
_PARAMETER = re.compile(r"^-- parameter (\w+)(?: = (.*?))?: (.*)\n", re.MULTILINE)
_VARIABLE = re.compile(r"getvariable\('(\w+)'\)", re.IGNORECASE)
_OWN_VARIABLE = re.compile(r"^set variable (\w+)", re.IGNORECASE | re.MULTILINE)
_DATASET_MARK = re.compile(r"^-- dataset: (\w+)$", re.MULTILINE)
_TABLE_MARK = re.compile(r"^-- table: (\w+)$", re.MULTILINE)


@dataclass(frozen=True)
class Query:
    name: str
    sql: str

    @property
    def purpose(self) -> str:
        comment = _OPENING_COMMENT.findall(self.sql)[0]
        prose = _DATASET_MARK.sub("", _PARAMETER.sub("", comment))
        return " ".join(line.removeprefix("--").strip() for line in prose.splitlines()).strip()

    @property
    def defaults(self) -> dict[str, str | None]:
        """Every parameter in order, with None for those that must be given."""
        declared = {found[1]: found[2] for found in _PARAMETER.finditer(self.sql)}
        own = _OWN_VARIABLE.findall(self.sql)
        read = [name for name in _VARIABLE.findall(self.sql) if name not in own]
        return declared | {name: declared.get(name) for name in read}

    def usage(self) -> str:
        lines = [self.name, *textwrap.wrap(self.purpose, 92)]
        for name, default, meaning in _PARAMETER.findall(self.sql):
            lines.append(f"  {name}: {meaning}" + (f" (default {default})" if default else ""))
        return "\n    ".join(lines)

    def bind(self, words: Sequence[str]) -> dict[str, str | None]:
        """From `name=value` words. A bare value goes to the first parameter not yet given."""
        defaults = self.defaults
        given: dict[str, str] = {}
        for word in words:
            name, equals, value = word.partition("=")
            if not (equals and name.isidentifier()):
                name, value = next((free for free in defaults if free not in given), word), word
            if name not in defaults:
                raise UserError(
                    f"{self.name} has no parameter for {word!r}.{did_you_mean(name, defaults)}"
                    f" It takes {', '.join(defaults) or 'none: put the whole query in quotes'}."
                )
            given[name] = value
        dataset = given.get("dataset", "all")
        if defaults.get("dataset") == "all" and dataset.lower() not in ("all", *DATASETS):
            raise UserError(f"The datasets are {', '.join(DATASETS)}, and not {dataset}.")
        values = defaults | given
        if missing := [name for name, value in values.items() if value is None]:
            raise UserError(f"Give {missing[0]}=VALUE to {self.usage()}")
        return values

    def run(
        self, warehouse: DuckDBPyConnection, values: dict[str, str | None]
    ) -> DuckDBPyConnection:
        """Gives the last statement's result, and skips those marked for an unbuilt dataset."""
        statements = warehouse.extract_statements(self.sql)
        if not statements:
            raise UserError("The query is empty.")
        built = set(built_datasets(warehouse))
        if (marked := _datasets_of(self.sql)) and built.isdisjoint(marked):
            flags = " or ".join(f"--{each}" for name in marked for each in DATASETS[name].inputs)
            raise UserError(f"{self.name} needs a dataset that is not here. Build with {flags}.")
        for name, value in values.items():
            warehouse.execute(f'set variable "{name}" = ?', [value])
        tables = table_names(warehouse)
        for name in {*re.findall(r"\w+", self.sql.lower())} & VIEWS.keys() - tables:
            create_view(warehouse, name)
        for statement in statements:
            needed = set(_TABLE_MARK.findall(statement.query))
            if _datasets_of(statement.query) <= built and needed <= tables:
                warehouse.execute(statement)
        return warehouse


def _datasets_of(sql: str) -> set[str]:
    return set(_DATASET_MARK.findall(sql))


def analyses() -> dict[str, Query]:
    files = sorted((PROJECT_DIR / "analyses").rglob("*.sql"))
    return {file.stem: Query(file.stem, file.read_text(encoding="utf-8")) for file in files}


def catalogue() -> str:
    return "\n\n".join(analysis.usage() for analysis in analyses().values())


def find_query(text: str) -> Query:
    """An analysis by its name, a file of SQL, or else the text itself."""
    known = analyses()
    if text.lower().endswith(".sql") and (Path(text).is_file() or " " not in text):
        return Query(text, Path(text).read_text(encoding="utf-8-sig", errors="replace"))
    if not re.fullmatch(r"[\w-]+", text):
        return Query("the query", text)
    if analysis := known.get(text.lower().replace("-", "_")):
        return analysis
    raise UserError(
        f"There is no analysis named {text}.{did_you_mean(text, known)}"
        " `hardneg sql` lists them, and a query needs quotes around it."
    )
