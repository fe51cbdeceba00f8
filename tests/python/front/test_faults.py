"""Real builds that meet a fault, in a work folder with an awkward name."""

import json
import os
import random
import resource
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import duckdb
import pytest

from builds import ROOT, SAMPLE, hardneg, query
from hardneg.audit.analyses import analyses
from hardneg.errors import UserError
from hardneg.qa.inputs import MIRROR_VARIABLE
from hardneg.warehouse import connect

WORKDIR = 'l\'été "24" #1 [a]'
BUILD = ("build", "--workdir", WORKDIR, "--finqa", "my finqa")
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "python")}
PIPED = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True, "env": ENVIRONMENT}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    shutil.copytree(SAMPLE / "finqa", folder / "my finqa")
    succeeds(hardneg(*BUILD, cwd=folder))
    return folder


@pytest.fixture(scope="module")
def clean(home):
    return exported(home / WORKDIR)


def exported(workdir):
    shards = sorted((workdir / "export/finqa").rglob("*.parquet"))
    assert shards
    return {shard.relative_to(workdir): shard.read_bytes() for shard in shards}


def succeeds(result):
    assert result.returncode == 0, result.stdout
    return result.stdout


def fails(result, message):
    assert result.returncode != 0
    assert message in result.stdout and "Traceback" not in result.stdout, result.stdout


def start_build(home, steps):
    """A build that has begun that many steps."""
    log = home / WORKDIR / "dbt/dbt.log"
    log.unlink()
    build = subprocess.Popen([sys.executable, "-m", "hardneg", *BUILD], cwd=home, **PIPED)
    while not log.exists() or log.read_bytes().count(b" START ") < steps:
        assert build.poll() is None, build.stdout.read()
        time.sleep(0.02)
    return build


def dbt_build_command(home, **vars):
    folders = ("--project-dir", ROOT, "--profiles-dir", ROOT)
    own_files = ("--target-path", home / "target", "--log-path", home / "target")
    dbt = Path(sys.executable).with_name("dbt")
    return [dbt, "build", *folders, *own_files, "--vars", json.dumps(vars)]


def plain_dbt_build(home, **vars):
    return subprocess.run(dbt_build_command(home, **vars), cwd=home, **PIPED)


def interrupt_a_download(home):
    """Ctrl-C to plain dbt, whose Python model is reading a reply that never ends."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(300)
        mirror = {MIRROR_VARIABLE: f"http://127.0.0.1:{server.getsockname()[1]}", "no_proxy": "*"}
        command = dbt_build_command(home, workdir=WORKDIR, finqa="train")
        with (
            subprocess.Popen(command, cwd=home, **PIPED | {"env": ENVIRONMENT | mirror}) as build,
            server.accept()[0] as reply,
        ):
            reply.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 1000\r\n\r\n[")
            while not list(home.joinpath(WORKDIR, "cache").rglob("new")):
                assert build.poll() is None, build.stdout.read()
                time.sleep(0.02)
            build.send_signal(signal.SIGINT)
            printed = build.stdout.read()
    assert build.returncode == 130 and "Stopped" in printed and "Traceback" not in printed


def build_with_other_input_and_vars(home):
    workdir = home / WORKDIR
    printed = succeeds(
        plain_dbt_build(home, workdir=WORKDIR, finqa="my finqa/train.json", qa_min_negatives=6)
    )
    assert f"{WORKDIR}/export/finqa" in printed.partition("Done. PASS")[2]
    assert query(workdir, "select distinct split from finqa_triplets") == [("train",)]
    assert query(workdir, "select min(len(hard_negatives)) >= 6 from finqa_triplets") == [(True,)]
    assert not list(workdir.glob("export/finqa/*/test-*"))


def test_one_dataset_is_enough_for_the_report_and_the_analyses(home):
    succeeds(hardneg("report", "--workdir", WORKDIR, cwd=home))
    with connect(home / WORKDIR) as warehouse:
        for name in ("drops_by_reason", "threshold_costs", "threshold_sweep", "keyword_solvable"):
            rows = analyses()[name].run(warehouse, analyses()[name].bind([])).fetchall()
            assert {row[0] for row in rows} == {"finqa"}
        assert analyses()["why_missing"].run(warehouse, {"text": "QRLM"}).fetchall()
        with pytest.raises(UserError, match="Build with --tenk"):
            analyses()["judge_disagreements"].run(warehouse, {"rows": "1"})


def test_a_warehouse_that_is_open_elsewhere_names_the_process(home):
    holder = f"(PID {os.getpid()})"
    with duckdb.connect(home / WORKDIR / "warehouse.duckdb", read_only=True):
        fails(hardneg(*BUILD, cwd=home), holder)
    with duckdb.connect(home / WORKDIR / "warehouse.duckdb"):
        fails(hardneg("sql", "--workdir", WORKDIR, "select 1", cwd=home), holder)
        fails(hardneg("report", "--workdir", WORKDIR, cwd=home), holder)


def test_after_every_fault_the_next_build_is_a_clean_one(home, clean):
    with start_build(home, random.Random(0).randrange(2, 20)) as build:
        build.send_signal(signal.SIGSTOP)
        rival = hardneg(*BUILD, cwd=home)
        build.kill()
    fails(rival, "Another build is running")
    warned = succeeds(hardneg("sql", "--workdir", WORKDIR, "select 1", cwd=home))
    assert "did not reach its export" in warned

    interrupt_a_download(home)
    assert list(home.joinpath(WORKDIR, "cache").rglob(".*"))

    full = subprocess.run(
        [sys.executable, "-m", "hardneg", *BUILD],
        cwd=home,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10**6, 10**6)),
        **PIPED,
    )
    fails(full, "The disk is full")
    assert exported(home / WORKDIR) == clean

    build_with_other_input_and_vars(home)
    succeeds(hardneg(*BUILD, cwd=home))
    assert exported(home / WORKDIR) == clean
    assert query(home / WORKDIR, "select dataset, is_finished from builds") == [("finqa", True)]
    assert not list(home.joinpath(WORKDIR, "cache").rglob(".*"))


def test_a_bare_dbt_build_leaves_real_data_alone(home, clean):
    fails(plain_dbt_build(home, workdir=WORKDIR), "holds real data")
    assert exported(home / WORKDIR) == clean


def test_a_pool_worker_ends_with_its_killed_parent():
    script = (
        "import concurrent.futures as futures, multiprocessing, os\n"
        "from hardneg.stopping import end_with_parent\n"
        "context = multiprocessing.get_context('spawn')\n"
        "pool = futures.ProcessPoolExecutor(1, context, end_with_parent)\n"
        "print(pool.submit(abs, -7).result(), flush=True)\n"
        "os.kill(os.getpid(), 9)"
    )
    # The output ends only when the worker, which shares the pipe, is gone.
    assert subprocess.run([sys.executable, "-c", script], timeout=60, **PIPED).stdout[0] == "7"
