"""What is refused before dbt starts, and the defaults that follow the machine."""

import os
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from builds import ROOT, hardneg
from hardneg.adapter.progress import cause_of
from hardneg.errors import UserError
from hardneg.invocation import add_var_arguments, requested_vars
from hardneg.machine import Machine
from hardneg.settings import Settings, default_vars
from hardneg.var_checks import check_vars

DEFAULTS = default_vars()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("cores", 0),
        ("cores", "two"),
        ("cores", True),
        ("cores", 10**6),
        ("memory_limit", 4),
        ("memory_limit", "lots"),
        ("memory_limit", "0GB"),
        ("memory_limit", 10**9),
        ("workdir", ""),
        ("dera", ["2025q1"]),
        ("tenk_limit", -1),
        ("batch_size", 0),
        ("xbrl_rows", 0),
        ("xbrl_rows", 1.5),
        ("xbrl_rows", 10**30),
        ("xbrl_rows", None),
        ("xbrl_window_lines", 0),
        ("xbrl_max_jaccard", 60),
        ("xbrl_min_negatives", 9),
        ("xbrl_forms", []),
        ("xbrl_forms", ["10K"]),
        ("xbrl_forms", "10-K"),
        ("xbrl_negative_groups", ["period", "compnay"]),
        ("xbrl_negative_groups", ["period", "period"]),
        ("xbrl_negative_groups", ["statement"]),
        ("items_narrative", ["1", "7Z"]),
        ("items_judged_negatives", 2),
        ("items_lexical_margin", float("nan")),
        ("items_specificity_floor", float("inf")),
        ("llm", "gpt"),
        ("llm_temperature", "hot"),
        ("test_share", 0.95),
    ],
)
def test_an_impossible_value_is_refused_by_name(name, value):
    with pytest.raises(UserError, match=name):
        Settings.with_overrides({name: value})


def test_an_edited_default_is_checked_too():
    with pytest.raises(UserError, match="xbrl_max_jaccard"):
        check_vars({}, DEFAULTS | {"xbrl_max_jaccard": 60})


def test_a_var_that_the_schema_does_not_list_has_the_type_of_its_default():
    defaults = DEFAULTS | {"new_share": 2}
    check_vars({"new_share": 7}, defaults)
    for value in (0.5, -1, "7"):
        with pytest.raises(UserError, match="new_share must be a whole number"):
            check_vars({"new_share": value}, defaults)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_vars_come_from_a_file_or_a_text_and_flags_win(tmp_path, encoding):
    text = f"seed: 3\r\ndera: old # {'x' * 300}\r\n"
    (tmp_path / "vars.yml").write_bytes(text.encode(encoding))
    parser = ArgumentParser()
    add_var_arguments(parser)
    for given in (str(tmp_path / "vars.yml"), text):
        arguments = parser.parse_args(["--vars", given, "--dera", "new"])
        assert requested_vars(arguments) == {"seed": 3, "dera": "new"}


def test_the_defaults_and_sensible_values_pass():
    sensible = {
        "memory_limit": "1.5 GiB",
        "workdir": 2024,
        "seed": -1,
        "test_share": 0,
        "xbrl_forms": ["10-KT/A", "20-F", "S-1"],
        "xbrl_statement_negatives": 0,
        "items_narrative": [1, "7a"],
        "max_llm_calls": 0,
    }
    assert Settings.with_overrides(DEFAULTS | sensible).workdir.name == "2024"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--vars", "{xbrl_row: 5}"], "Did you mean xbrl_rows?"),
        (["--vars", "seed=1"], "must be a mapping"),
        (["--vars", "absent.yml"], "no file 'absent.yml'"),
        (["--vars", "{seed: "], "not YAML"),
        (["--dera", "absent.zip"], "absent.zip does not exist"),
        (["--tenk", "2025q4:2025q1"], "runs backwards"),
        (["--finqa", "trian"], "trian does not exist"),
        (["--tatqa", ""], "--tatqa is empty"),
        (["--workdir", "why?"], "holds a ?"),
        (["--workdir", ROOT / "README.md"], "cannot serve as the work folder"),
        (["--", "--vars", "{seed: 1}"], "before the --"),
    ],
)
def test_a_mistake_is_named_before_anything_is_made(tmp_path, arguments, message):
    result = hardneg("build", *arguments, cwd=tmp_path)
    assert result.returncode == 1
    assert message in result.stdout and "Traceback" not in result.stdout
    assert list(tmp_path.iterdir()) == []


def test_memory_follows_the_machine_and_its_cores(monkeypatch):
    monkeypatch.setattr("hardneg.settings.machine", lambda: Machine(cores=4, memory=10**10))
    assert Settings.with_overrides({}).memory_limit == "6000000000B"
    assert Settings.with_overrides({"cores": 1}).memory_limit == "3000000000B"


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs CPU affinity")
def test_the_machine_is_what_the_process_is_allowed():
    allowed = subprocess.check_output(
        [sys.executable, "-c", "from hardneg.machine import machine; print(*machine())"],
        cwd=ROOT / "python",
        # DuckDB reads a scheduler's limit where it reads a cgroup's, which a test cannot set.
        env={**os.environ, "SLURM_MEM_PER_NODE": "2000"},
        preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]),
    )
    cores, memory = map(int, allowed.split())
    assert cores == 1 and memory == pytest.approx(2 * 10**9, rel=0.1)


def test_a_failure_is_shown_without_its_traceback():
    message = """Runtime Error in model xbrl_export (models/marts/xbrl/xbrl_export.py)
  Python model failed:
  Traceback (most recent call last):
    File "repository.py", line 4, in export
      write()
  OSError: [Errno 28] No space left on device
  """
    assert cause_of(message) == "OSError: [Errno 28] No space left on device"
