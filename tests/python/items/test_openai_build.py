"""One work folder, through every way in which a paid build can stop, to its end."""

import json
import signal
import subprocess
import sys
import threading
from collections import Counter
from types import SimpleNamespace

import pytest

from builds import ROOT, SAMPLE, build, hardneg, query, try_build
from chat_server import ChatServer
from items.scripted_judges import fate, judges

KEY = "sk-test-0123456789"
ENV = {"JUDGE_KEY": KEY}
PAID = ("--select", "settings", "item_questions+", "--exclude", "test_type:unit", "tag:ledger")


def stop_in_mid_run(server, workdir, vars, signal_number):
    """Signals a build while the third call from now waits for its reply."""
    last, reached, signalled = len(server.calls) + 3, threading.Event(), threading.Event()

    def script(call):
        if len(server.calls) == last:
            reached.set()
            signalled.wait()
        return judges(call)

    server.script = script
    command = [sys.executable, "-m", "hardneg", "build", "--workdir", workdir, "--vars"]
    with subprocess.Popen(
        [*command, json.dumps(vars), "--", *PAID],
        env={"PYTHONPATH": str(ROOT / "python"), **ENV},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not reached.wait(timeout=0.1):
            assert process.poll() is None, process.stdout.read()
        process.send_signal(signal_number)
        process.communicate()
        signalled.set()
    server.script = judges
    return len(server.calls) - last


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    workdir = tmp_path_factory.mktemp("paid")
    with ChatServer(judges) as server:
        vars = {
            "tenk": str(SAMPLE / "tenk"),
            "llm": "openai",
            "llm_model": "/home/someone/shared",
            "llm_base_url": server.url,
            "llm_key_variable": "JUDGE_KEY",
            "llm_concurrency": 1,
            "items_spare_negatives": 0,  # the sample's Items are too short to have spares
            "llm_roles": {f"confirmer_{n}": {"model": f"confirmer_{n}"} for n in (1, 2, 3)},
        }
        run = SimpleNamespace(workdir=workdir, server=server, vars=vars)
        run.capped = try_build(workdir, env=ENV, **vars, max_llm_calls=30)
        run.capped_calls, run.capped_export = len(server.calls), (workdir / "export").exists()
        run.calls_after_interrupt = stop_in_mid_run(server, workdir, vars, signal.SIGINT)
        stop_in_mid_run(server, workdir, vars, signal.SIGKILL)
        build(workdir, env=ENV, **vars)
        run.calls = list(server.calls)
        run.rows = query(
            workdir, "select query, hard_negatives, extra_positives from item_triplets"
        )
        run.reasons = dict(query(workdir, "select reason, count(*) from drops group by all"))
        run.judges = query(workdir, "select role, model, calls from items_judges order by position")
        yield run


def fates(question, documents):
    return {fate(question, document.split("\n\n", 1)[1]) for document in documents}


def test_the_cap_stops_the_build_over_all_roles(run):
    assert run.capped.returncode == 1
    assert "max_llm_calls (30)" in run.capped.stdout
    assert "Traceback" not in run.capped.stdout
    assert (run.capped_calls, run.capped_export) == (30, False)


def test_an_interrupted_build_stops_spending(run):
    assert run.calls_after_interrupt == 0


def test_only_the_calls_in_flight_at_the_two_signals_are_sent_twice(run):
    sent = Counter(json.dumps(call.body) for call in run.calls)
    assert sent.total() == len(sent) + 2
    assert sum(calls for _, _, calls in run.judges) == len(sent)


def test_only_cleared_negatives_ship_and_only_confirmed_answers_are_promoted(run):
    assert set().union(*(fates(q, negatives) for q, negatives, _ in run.rows)) == {
        "sound",
        "overruled",
    }
    assert set().union(*(fates(q, extras) for q, _, extras in run.rows)) == {"answers"}
    expected = {"answers_query", "extra_positive", "same_subject", "judge_failed", "long_query"}
    assert expected <= run.reasons.keys()


def test_each_role_is_reported_with_its_model(run):
    assert [model for _, model, _ in run.judges] == ["shared"] * 4 + list(run.vars["llm_roles"])
    assert all(calls for _, _, calls in run.judges)


def test_the_key_is_sent_and_is_in_no_file(run):
    assert {call.key for call in run.calls} == {KEY}
    files = [path for path in run.workdir.rglob("*") if path.is_file()]
    assert not [path for path in files if KEY.encode() in path.read_bytes()]


def test_the_models_folder_is_not_published(run):
    published = [run.workdir / "export/items" / name for name in ("README.md", "vars.yml")]
    assert "llm_model: shared" in published[1].read_text()
    assert not [path for path in published if "someone" in path.read_text()]


def test_the_estimate_is_near_the_bill_and_spends_nothing(run):
    before = len(run.server.calls), (run.workdir / "warehouse.duckdb").stat().st_mtime_ns
    prices = {"llm_roles": {}, "llm_input_price": 1, "llm_output_price": 4}
    result = hardneg("estimate", "--workdir", run.workdir, "--vars", json.dumps(run.vars | prices))
    assert (len(run.server.calls), (run.workdir / "warehouse.duckdb").stat().st_mtime_ns) == before
    table = {cells[0]: cells for line in result.stdout.splitlines() if (cells := line.split())}
    billed = {role: calls for role, _, calls in run.judges}
    assert int(table["rephraser"][2]) == billed["rephraser"]
    assert int(table["total"][1]) == pytest.approx(sum(billed.values()), rel=0.3)
    assert float(table["total"][-1]) > 0


def test_the_next_build_pays_only_for_what_failed(run):
    run.server.script = lambda call: judges(call, is_misquoting=False)
    before = len(run.server.calls)
    exports = ("items_export+", "filings_export+")  # a partial build with new vars writes none
    build(run.workdir, *PAID, *exports, env=ENV, **run.vars, items_max_negatives=12)
    new = run.server.calls[before:]
    assert {fate(call.data["query"], call.data["passage"]) for call in new} == {"misquoted"}
    assert len(new) == 2 * run.reasons["judge_failed"]
    assert not query(run.workdir, "from drops where reason = 'judge_failed'")
