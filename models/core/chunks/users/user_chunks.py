"""One row per chunk of the file that the var `chunks` names, with where it lies in its filing."""

from pathlib import Path

from hardneg.settings import Settings
from hardneg.user_chunks.lining_up import line_up


def model(dbt, session):
    path = Settings.read(dbt.ref("settings"))["chunks"]
    files = dbt.ref("filing_copies").select("source_file", "adsh", "landed_path").fetchall()
    return line_up(Path(str(path)).expanduser() if path else None, files)
