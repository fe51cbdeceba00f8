"""One export folder: the chosen formats of each config, and the card that lists them."""

from collections.abc import Callable
from pathlib import Path

import pyarrow as pa

from hardneg.errors import UserError
from hardneg.manifest import replacing
from hardneg.publish.card import write_card
from hardneg.publish.dataset import Dataset
from hardneg.publish.formats import WRITERS
from hardneg.settings import Settings


def export_dataset(
    dataset: Dataset,
    settings: Settings,
    write_extras: Callable[[Path], None] = lambda folder: None,
) -> pa.Table:
    """Replaces `export/<name>/` whole or not at all, and returns a row for each file of rows."""
    if not dataset.positions.limit(1).fetchall():
        raise UserError(f"The input gave no {dataset.name} rows. The drops table says why.")
    target = settings.workdir / "export" / dataset.name
    try:
        with replacing(target) as folder:
            files = [
                file
                for name, write in WRITERS.items()
                if name in settings["formats"]
                for config in dataset.configs
                for file in write(dataset, config, folder, settings)
            ]
            if not files:
                raise UserError(
                    f"No {dataset.name} row fits the formats {', '.join(settings['formats'])}."
                    " beir needs a held-out split, and the drops table has each n-tuple left out."
                )
            write_extras(folder)
            write_card(dataset, files, folder, settings)
    except OSError as error:
        raise UserError(f"{target} could not be written, and is as it was. {error}") from None
    return pa.Table.from_pylist([file._asdict() for file in files])
