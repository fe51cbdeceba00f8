"""Settles what the mix blends and under which vars. Its producers may come from other builds."""

import json
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from hardneg.build import Build, MixedBuilds
from hardneg.errors import UserError
from hardneg.manifest import export_files, remove_export
from hardneg.project import DATASETS, DECLARED, DEFAULTS
from hardneg.provenance import DISPUTED, merge
from hardneg.publish.folder import NO_FILES, write_export
from hardneg.publish.rows import Rows
from hardneg.record import Record, public_vars, vars_of
from hardneg.settings import Settings
from hardneg.warehouse import built_datasets, records, table_names

MIX = DATASETS["mix"]
_SOURCES = pa.schema(
    {"producers": pa.list_(pa.string()), "vars": pa.string(), "record": pa.string()}
)


def sources(session: DuckDBPyConnection) -> pa.Table:
    producers, _ = _producers(session)
    record = _combine(producers)
    # Where the producers disagree nothing is exported, but the tables still need some value.
    settled = {name: value for name, value in record.vars.items() if value != DISPUTED}
    values = {**public_vars(Build.current.settings.values), **settled}
    return pa.table([[list(producers)], [json.dumps(values)], [json.dumps(record)]], _SOURCES)


def mix_settings(table: DuckDBPyRelation) -> Settings:
    """From the model `mix_sources`."""
    [(values,)] = table.select("vars").fetchall()
    return Settings({**Build.current.settings.values, **json.loads(values)})


def export_mix(session: DuckDBPyConnection) -> pa.Table:
    build = Build.current
    producers, left_out = _producers(session)
    record = _combine(producers)
    try:
        own_seeds = build.check(build.provenance.of(build.graph["mix_export"].parents))
        if records(session, "select record from mix_sources") != [{"record": json.dumps(record)}]:
            raise MixedBuilds("its tables were blended from other producers or vars.")
    except MixedBuilds as error:
        raise UserError(f"export/mix is not written: {error} Build it without --select.") from None
    record = record._replace(seeds=merge([record.seeds, own_seeds]))
    folder = build.settings.workdir / "export" / MIX.name

    facts = {**record.vars, **record.inputs, **record.seeds}
    if disputed := [name for name, value in facts.items() if value == DISPUTED]:
        flags = " and ".join(f"--{name}" for name, source in record.inputs.items() if source)
        build.notes.append(
            f"export/mix is as it was, because its parts were built with different"
            f" {', '.join(disputed)}. Name {flags} in one build."
        )
        return NO_FILES
    # The last mix may hold rows of such a producer, which would be lost.
    is_held_back = bool(left_out and export_files(folder))
    for name, cause in left_out.items():
        outcome = "export/mix is as it was" if is_held_back else "The mix goes without it"
        flags = " or ".join(f"--{source}" for source in DECLARED[name].inputs)
        build.notes.append(
            f"The mix cannot take {DECLARED[name].title}: {cause} {outcome} until a build"
            f" with {flags} finishes."
        )
    if is_held_back:
        return NO_FILES

    # BEIR is made of held-out splits, and the mix has none.
    if record.vars["formats"] == ["beir"] or not records(session, "from mix_published limit 1"):
        remove_export(folder)
        files = NO_FILES
    else:
        files = write_export(Rows(MIX, session), record, mix_settings(session.table("mix_sources")))
        build.notes += _short_kinds(session)
    build.exported[MIX.name] = record.vars
    return files


def _producers(session: DuckDBPyConnection) -> tuple[dict[str, Record], dict[str, str]]:
    """The record of each producer that has rows, and why any other that was built has none."""
    build, tables = Build.current, table_names(session)
    built_from = [DATASETS[name].inputs for name in built_datasets(session) if name != MIX.name]
    usable, left_out = {}, {}
    for name in MIX.blends:
        producer = DECLARED[name]
        contract = [f"{producer.prefix}_{part}" for part in ("published", "texts", "answers")]
        if tables.isdisjoint(contract) and producer.inputs not in built_from:
            continue
        try:
            record = build.record(producer, build.provenance.of(contract), session)
        except MixedBuilds as error:
            left_out[name] = str(error)
        else:
            if records(session, f"select 1 from {contract[0]} limit 1"):
                usable[name] = record
    return usable, left_out


def _combine(producers: dict[str, Record]) -> Record:
    """The mix's own vars are those of this build, over those that its producers' builds gave."""
    build = Build.current
    values = public_vars(build.settings.values)
    for name in producers:
        given = build.provenance.of([f"{DECLARED[name].prefix}_published"])["given"]
        values |= {} if given == DISPUTED else given
    values |= build.given
    shaped = merge(record.vars for record in producers.values())
    own = {name: values[name] for name in vars_of(MIX)}
    # A var that has shaped a producer cannot be changed by blending it again.
    changed = {name: own[name] for name in own.keys() & shaped.keys() & build.given.keys()}
    combined: dict[str, Any] = own | merge([shaped, changed])
    return Record(
        dict(sorted(combined.items())),
        merge(record.inputs for record in producers.values()),
        sorted(map(list, {(*file,) for record in producers.values() for file in record.files})),
        merge(record.seeds for record in producers.values()),
    )


def _short_kinds(session: DuckDBPyConnection) -> list[str]:
    """A warning for each share that the user chose and the work folder cannot fill."""
    notes = []
    for kind in records(session, "from mix_shares where weight > 0 order by kind"):
        var = f"mix_{kind['kind']}_share"
        if kind["weight"] == DEFAULTS[var]:
            continue
        if kind["is_short"]:
            notes.append(
                f"{var} asks for {kind['asked_share']:.1%} of the mix, but there are only"
                f" {kind['rows']:,} such rows, which is {kind['share']:.1%}."
            )
        elif not kind["offered"]:
            notes.append(f"{var} is {kind['weight']:g}, but this work folder has no such rows.")
    return notes
