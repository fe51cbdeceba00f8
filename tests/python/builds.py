"""Runs hardneg as a user does, and reads what it built."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "sample"


def hardneg(*arguments, cwd=None, env=None):
    """The finished process, with both of its streams in `stdout`."""
    return subprocess.run(
        [sys.executable, "-m", "hardneg", *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT / "python"), **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def try_build(workdir, *dbt_arguments, env=None, **vars):
    options = ("--workdir", workdir, "--vars", json.dumps(vars, default=str))
    return hardneg("build", *options, "--", *dbt_arguments, env=env)


def build(workdir, *dbt_arguments, env=None, **vars):
    result = try_build(workdir, *dbt_arguments, env=env, **vars)
    assert result.returncode == 0, result.stdout[-4000:]
    return workdir


def query(workdir, sql, *parameters):
    with duckdb.connect(workdir / "warehouse.duckdb", read_only=True) as warehouse:
        return warehouse.execute(sql, parameters).fetchall()
