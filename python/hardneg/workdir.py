"""Readies a work folder for one build at a time, whatever the last one left in it."""

from collections import deque
from functools import cache
from pathlib import Path

import duckdb
from filelock import FileLock, Timeout

from hardneg.errors import UserError
from hardneg.files import clear_scratch
from hardneg.manifest import check_replaceable, export_files, remove_export
from hardneg.ownership import LOCK, claim_warehouse, is_report, own_tables
from hardneg.project import FORMS, INPUTS, REPORT, SAMPLE_WORKDIR, WAREHOUSE
from hardneg.settings import Settings
from hardneg.warehouse import connect, holds_input, holds_sample


def prepare(settings: Settings) -> None:
    """Refuses a build that cannot work, before it has changed anything."""
    for name in INPUTS:
        if settings[name]:
            _check_input(name, str(settings[name]))
    if settings["miner"] or settings["teacher"]:
        from hardneg.scorers import check_scorers

        check_scorers(settings)
    if settings["chunks"]:
        _check_chunks(settings)
    workdir = settings.workdir
    if "?" in str(workdir):
        raise UserError(f"DuckDB cannot write under {workdir}, because its path holds a ?.")
    try:
        workdir.mkdir(parents=True, exist_ok=True)
        _lock(workdir.resolve())
        claim_warehouse(workdir)
        _clear_leftovers(settings)
        for name in settings.datasets:
            check_replaceable(workdir / "export" / name)
        _keep_sample_apart(settings)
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

    if name in ("dera", "tenk", "tenq"):
        is_download, downloads = bool(quarters_to_download(source)), "2025q1 or 2023q1:2026q1"
    else:
        splits = {word.strip() for word in source.lower().split(",")}
        is_download, downloads = splits <= SPLIT_NAMES.keys(), "train or train,dev,test"
    if not is_download:
        raise UserError(
            f"{path.absolute()} does not exist. {name} takes a file, a folder,"
            f" or what to download, such as {downloads}."
        )


def _check_chunks(settings: Settings) -> None:
    path = Path(str(settings["chunks"])).expanduser().absolute()
    if not path.is_file():
        raise UserError(f"There is no file {path}, which chunks names.")
    if not any(map(settings.source, FORMS)):
        raise UserError("chunks needs the filings that they were cut from: name tenk or tenq too.")
    _check_records(path, path.stat().st_mtime_ns)


@cache
def _check_records(path: Path, modified: int) -> None:
    from hardneg.user_chunks.reading import read_chunks

    deque(read_chunks(path), maxlen=0)


@cache
def _lock(workdir: Path) -> FileLock:
    """Held until the process ends, however it ends."""
    lock = FileLock(workdir / LOCK, thread_local=False)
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
    exports = [folder for folder in workdir.glob("export/*/") if export_files(folder)]
    with connect(workdir, read_only=False) as warehouse:
        was_sample = holds_sample(warehouse)
        # Exports outlive a deleted warehouse.
        has_exports = exports and workdir != SAMPLE_WORKDIR.absolute()
        if settings.is_sample and not was_sample and (holds_input(warehouse) or has_exports):
            raise UserError(
                f"{workdir} holds real data, and no input is named. Name one, or give the sample"
                " a work folder of its own."
            )
        # The table `workdir` changes last, because it is what says that the rest is the sample.
        warehouse.begin()
        if was_sample and not settings.is_sample:
            for folder in exports:
                remove_export(folder)
            if is_report(workdir / REPORT):
                (workdir / REPORT).unlink()
            for name, kind in own_tables(warehouse).items():
                warehouse.execute(f'drop {kind} "{name}"')
        warehouse.execute(
            f"create or replace table workdir as select {settings.is_sample} as is_sample"
        )
        warehouse.commit()


def _clear_leftovers(settings: Settings) -> None:
    """What a killed build was writing: DuckDB's spill, and the scratch folders of `atomic_path`."""
    workdir = settings.workdir
    for spill in workdir.glob(f"{WAREHOUSE}.tmp/duckdb_temp_*"):
        spill.unlink()
    for folder in (workdir, workdir / "export"):
        clear_scratch(folder, is_deep=False)
    for folder in (settings.landing, settings.cache):
        clear_scratch(folder, is_deep=True)
