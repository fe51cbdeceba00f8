"""Readies a work folder for one build at a time, whatever the last one left in it."""

import re
import shutil
from functools import cache
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from hardneg.errors import UserError
from hardneg.project import EXPORTS, INPUTS, REPORT, SAMPLE_WORKDIR, WAREHOUSE
from hardneg.settings import Settings
from hardneg.warehouse import connect, holds_input, holds_sample

_SCRATCH_NAME = re.compile(r"\..+\.\w{8}")


def prepare(settings: Settings) -> None:
    """Refuses a build that cannot work, before it has changed anything."""
    for name in INPUTS:
        if settings[name]:
            _check_input(name, str(settings[name]))
    workdir = settings.workdir
    if "?" in str(workdir):
        raise UserError(f"DuckDB cannot write under {workdir}, because its path holds a ?.")
    try:
        workdir.mkdir(parents=True, exist_ok=True)
        _lock(workdir.resolve())
        _keep_sample_apart(settings)
        _clear_leftovers(settings)
    except (OSError, duckdb.Error) as error:
        raise UserError(f"{workdir} cannot serve as the work folder. {error}") from None


def _check_input(name: str, source: str) -> None:
    path = Path(source).expanduser()
    if path.exists():
        is_empty_file = path.is_file() and not path.stat().st_size
        if is_empty_file or (path.is_dir() and not any(path.iterdir())):
            raise UserError(f"{path.absolute()} is empty, so {name} has nothing to read.")
        return
    from hardneg.qa.inputs import SPLIT_NAMES
    from hardneg.sec.data_sets import quarters_to_download

    if name in ("dera", "tenk"):
        is_download, downloads = bool(quarters_to_download(source)), "2025q1 or 2023q1:2026q1"
    else:
        splits = {word.strip() for word in source.lower().split(",")}
        is_download, downloads = splits <= SPLIT_NAMES.keys(), "train or train,dev,test"
    if not is_download:
        raise UserError(
            f"{path.absolute()} does not exist. {name} takes a file, a folder,"
            f" or what to download, such as {downloads}."
        )


@cache
def _lock(workdir: Path) -> FileLock:
    """Held until the process ends, however it ends."""
    lock = FileLock(workdir / ".lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UserError(
            f"Another build is running in {workdir}. Wait for it, or name another work folder."
        ) from None
    return lock


def _keep_sample_apart(settings: Settings) -> None:
    """Real data replaces the sample, which costs nothing to make. The sample replaces nothing."""
    workdir = settings.workdir
    exports = [workdir / "export" / name for name in EXPORTS]
    with connect(workdir, read_only=False) as warehouse:
        was_sample, has_tables = holds_sample(warehouse), holds_input(warehouse)
    if settings.is_sample and not was_sample:
        # Exports outlive a deleted warehouse.
        has_exports = workdir != SAMPLE_WORKDIR.absolute() and any(map(Path.exists, exports))
        if has_tables or has_exports:
            raise UserError(
                f"{workdir} holds real data, and no input is named. Name one, or give the sample"
                " a work folder of its own."
            )
    if was_sample and not settings.is_sample:
        # The warehouse goes last, because it is what says that the rest is the sample.
        for path in (*exports, workdir / REPORT, settings.landing, workdir / WAREHOUSE):
            _remove(path)
    with connect(workdir, read_only=False) as warehouse:
        warehouse.execute(
            f"create or replace table workdir as select {settings.is_sample} as is_sample"
        )


def _clear_leftovers(settings: Settings) -> None:
    """What a killed build was writing: DuckDB's spill, and the scratch folders of `atomic_path`."""
    workdir = settings.workdir
    _remove(workdir / f"{WAREHOUSE}.tmp")
    hidden = [
        *workdir.glob(".*/"),
        *workdir.glob("export/.*/"),
        *settings.landing.rglob(".*/"),
        *settings.cache.rglob(".*/"),
    ]
    for folder in filter(_is_scratch, hidden):
        target = folder.with_name(folder.stem.removeprefix("."))
        if (folder / "old").exists() and not target.exists():
            (folder / "old").rename(target)
        _remove(folder)


def _is_scratch(folder: Path) -> bool:
    """A user's own hidden folders, such as a .git in cache/, are not."""
    return (
        bool(_SCRATCH_NAME.fullmatch(folder.name))
        and folder.exists()  # it may have been inside another
        and all(path.name.startswith(("new", "old")) for path in folder.iterdir())
    )


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
