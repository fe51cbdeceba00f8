"""One export folder: the chosen formats of each config, and the card that lists them."""

from collections.abc import Callable
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from hardneg.build import Build
from hardneg.errors import UserError
from hardneg.manifest import replacing
from hardneg.project import DATASETS
from hardneg.publish.card import write_card
from hardneg.publish.formats import WRITERS
from hardneg.publish.rows import Rows
from hardneg.publish.teacher import SCORE_COLUMNS, add_scores
from hardneg.record import Record
from hardneg.settings import Settings

NO_FILES = pa.schema(
    {"config": pa.string(), "split": pa.string(), "file": pa.string(), "rows": pa.int64()}
).empty_table()

Extras = Callable[[Rows, Path, Settings], None]


def export(name: str, session: DuckDBPyConnection, write_extras: Extras | None = None) -> pa.Table:
    """Writes a dataset that this build has made, and returns a row for each file of rows."""
    build = Build.current
    record = build.record_of_export(name, session)
    rows = Rows(DATASETS[name], session)
    if not rows.positions.limit(1).fetchall():
        build.found_no_rows(name)
        return NO_FILES
    files = write_export(rows, record, build.settings, write_extras)
    build.exported[name] = {}
    return files


def write_export(
    rows: Rows, record: Record, settings: Settings, write_extras: Extras | None = None
) -> pa.Table:
    """Replaces `export/<name>/` whole or not at all."""
    dataset = rows.dataset
    target = settings.workdir / "export" / dataset.name
    try:
        with rows.contract, replacing(target) as folder:
            if settings["teacher"]:
                add_scores(rows, settings)
            files = [
                file
                for name, write in WRITERS.items()
                if name in settings["formats"]
                for config in dataset.configs
                for file in write(rows, config, folder, settings)
            ]
            if not files:
                raise UserError(
                    f"No {dataset.name} row fits the formats {', '.join(settings['formats'])}."
                    " beir needs a held-out split, and the drops table has each n-tuple left out."
                )
            if write_extras:
                write_extras(rows, folder, settings)
            descriptions = {**Build.current.graph[dataset.triplets].columns, **SCORE_COLUMNS}
            write_card(rows, record, files, descriptions, folder)
    except OSError as error:
        raise UserError(f"{target} could not be written, and is as it was. {error}") from None
    return pa.Table.from_pylist([file._asdict() for file in files])
