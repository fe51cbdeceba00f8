"""`hardneg sql`, the analyses, and the summary that ends a build."""

import csv
import io
import json
import shutil
import subprocess
import sys

import duckdb
import pytest

from builds import ROOT, hardneg, query
from hardneg.audit.analyses import analyses, find_query
from hardneg.audit.results import write_csv, write_jsonl, write_table
from hardneg.errors import UserError
from hardneg.project import DATASETS
from hardneg.warehouse import as_records, connect, find_workdir

REQUIRED = {"why_missing": ["kestreline"], "drop_examples": ["holds_answer"]}
HEAVY = {"dbt", "duckdb", "numpy", "pyarrow", "pydantic", "requests"}


def imported(result):
    return {line.split("|")[-1].strip() for line in result.stdout.splitlines() if "|" in line}


def ask(workdir, name, *parameters):
    analysis = find_query(name)
    with connect(workdir) as warehouse:
        return as_records(analysis.run(warehouse, analysis.bind(parameters)))


def altered(sample, folder, sql):
    shutil.copy(sample / "warehouse.duckdb", folder)
    with duckdb.connect(folder / "warehouse.duckdb") as warehouse:
        warehouse.execute(sql)
    return folder


def test_a_build_prints_little_and_ends_with_the_summary(sample_build, sample):
    printed = sample_build[1]
    [(rows,)] = query(sample, "select count(*) from xbrl_triplets where config = 'page'")
    [(reason, count)] = query(
        sample,
        "select reason, count(*) from xbrl_drops group by 1 order by 2 desc limit 1",
    )
    assert f"{rows:,} in page" in printed
    assert f"{reason} {count:,}" in printed
    assert all(f"build/sample/export/{name}" in printed for name in DATASETS)
    assert len(printed.splitlines()) < 30


def test_the_counts_are_those_of_drops(sample):
    counted = "select dataset, stage, reason, count(*) from drops group by all order by all"
    stored = "select dataset, stage, reason, dropped from drop_counts order by all"
    assert query(sample, stored) == query(sample, counted)


def test_sql_finds_the_sample_and_starts_without_dbt(sample_build):
    result = hardneg(
        *("sql", "--format", "csv", "select distinct dataset from funnel order by 1"),
        cwd=sample_build[0],
        env={"PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert result.stdout.endswith("\n".join(["dataset", *sorted(DATASETS), ""]))
    assert imported(result) & HEAVY == {"duckdb"}


def test_help_imports_no_heavy_library():
    modules = imported(hardneg("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}))
    assert "hardneg.cli" in modules
    assert not modules & HEAVY


def test_real_data_comes_before_the_sample_once_it_holds_any(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match="Run `hardneg build`"):
        find_workdir(None)
    (tmp_path / "build/sample").mkdir(parents=True)
    shutil.copy(sample / "warehouse.duckdb", "build/sample")
    duckdb.connect("build/warehouse.duckdb").close()
    assert find_workdir(None) == tmp_path / "build/sample"
    shutil.copy(sample / "warehouse.duckdb", "build")
    assert find_workdir(None) == tmp_path / "build"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["drop table funnel"], "read-only"),
        (["selec 1"], "syntax error"),
        (["select * from xbrl_tripplets"], "xbrl_triplets"),
        (["why_mising"], "Did you mean why_missing?"),
        (["why_missing"], "Give text=VALUE"),
        (["why_missing", "txt=ford"], "Did you mean text?"),
        (["drop_examples", "nothing"], "No reason is named nothing"),
        (["drops_by_reason", "dera"], "The datasets are"),
        (["keyword_solvable", "rows=many"], "many"),
        (["absent.sql"], "absent.sql"),
        ([" "], "empty"),
    ],
)
def test_a_bad_query_gets_its_cause(sample, arguments, message):
    result = hardneg("sql", "--workdir", sample, *arguments)
    assert result.returncode == 1
    assert message in result.stdout and "Traceback" not in result.stdout


def test_parameters_and_output_formats_keep_text_whole(sample, tmp_path):
    text = "O'Neil é, \"x\"\n'; drop table funnel; --"
    file = tmp_path / "my query.sql"
    file.write_bytes(b"\xef\xbb\xbfselect getvariable('name') as name, [1, 2] as list;\r\n")
    run = ("sql", "--workdir", sample, "--format")
    as_csv = hardneg(*run, "csv", file, f"name={text}").stdout
    assert list(csv.reader(io.StringIO(as_csv))) == [["name", "list"], [text, "[1, 2]"]]
    assert json.loads(hardneg(*run, "jsonl", file, text).stdout) == {"name": text, "list": [1, 2]}


def test_a_table_wraps_to_the_terminal_and_holds_no_escape(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    write_table(duckdb.connect().execute("select 7, repeat('word ', 30) || chr(27) || '[2J'"))
    printed = capsys.readouterr().out
    assert max(map(len, printed.splitlines())) <= 40
    assert printed.count("word") >= 30 and "\x1b" not in printed


def test_a_closed_pipe_is_no_error(sample):
    command = [sys.executable, "-m", "hardneg", "sql", "--workdir", sample, "--format", "csv"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "from range(1000000)"], cwd=ROOT / "python", **pipes) as sql:
        assert sql.stdout.readline() == b"range\n"
        sql.stdout.close()
        assert sql.stderr.read() == b""


@pytest.mark.parametrize("name", sorted(analyses()))
def test_every_analysis_runs_and_is_listed(sample, name):
    rows = ask(sample, name, *REQUIRED.get(name, []))
    # The sample has one judge, and too few filings to weigh terms.
    assert rows or name in ("judge_disagreements", "term_weights")
    assert analyses()[name].purpose


def test_every_drop_is_in_a_stage_of_the_funnel(sample):
    """Cards, the report and drops_by_reason list drops by the funnel's stages."""
    assert query(sample, "from drop_counts anti join funnel using (dataset, stage)") == []


def test_why_missing_finds_the_drops_of_a_companys_files_by_its_cik(sample):
    [(name,)] = query(sample, "select min(subject) from drops where reason = 'missing_context'")
    [(cik,)] = query(sample, "select cik from filings where starts_with(?, source_file)", name)
    assert "missing_context" in {row["reason"] for row in ask(sample, "why_missing", str(cik))}


def test_why_missing_finds_a_filing_a_company_and_a_row(sample):
    [(adsh,)] = query(sample, "select min(adsh) from xbrl_filings where is_superseded")
    reasons = {row["reason"] for row in ask(sample, "why_missing", adsh)}
    assert "superseded_filing" in reasons and "shipped" not in reasons

    [(cik, rows)] = query(sample, "select meta_cik, count(*) from xbrl_triplets group by 1 limit 1")
    found = ask(sample, "why_missing", f"{cik:010}")
    assert [row["count"] for row in found if row["reason"] == "shipped"][-1] == rows

    [(row_id,)] = query(sample, "select min(row_id) from drops where reason = 'too_few_negatives'")
    assert "too_few_negatives" in {row["reason"] for row in ask(sample, "why_missing", row_id)}
    assert ask(sample, "why_missing", "100% (no such_company") == []
    assert ask(sample, "why_missing", "kestrel") and not ask(sample, "why_missing", "estreline")


def test_why_missing_says_why_the_mix_lacks_a_company_however_its_name_is_spaced(sample):
    [(name,)] = query(sample, "select min(name) from xbrl_companies where split = 'test'")
    found = ask(sample, "why_missing", name.title().replace(" ", "")[:14])
    assert [row["reason"] for row in found if row["dataset"] == "mix"] == ["held_out_company"]
    assert ("xbrl", "shipped") in {(row["dataset"], row["reason"]) for row in found}


@pytest.mark.parametrize(
    ("loss", "stage"),
    [
        ("xbrl_facts where filing_id = (from xbrl_pages select min(filing_id))", "filings"),
        ("xbrl_rows where config = 'section' and position = 0", "queries"),
        ("xbrl_rows where config = 'page' and position = 0", "negatives"),
        ("xbrl_published where shuffled = 0", "rows"),
        ("mix_triplets where position = 0", "blend"),
    ],
)
def test_a_funnel_does_not_balance_once_a_later_model_loses_rows(sample, tmp_path, loss, stage):
    [funnel] = sample.glob(f"dbt/compiled/**/{loss.split('_')[0]}_funnel.sql")
    unbalanced = f"select stage from ({funnel.read_text()}) where entered != kept + dropped"
    assert (stage,) in query(altered(sample, tmp_path, f"delete from {loss}"), unbalanced)


def test_the_sweep_agrees_with_the_rule_at_its_present_value(sample):
    [cost] = [row for row in ask(sample, "threshold_costs") if row["var"] == "xbrl_min_negatives"]
    sweep = ask(sample, "threshold_sweep", "xbrl_min_negatives")
    [step] = [row for row in sweep if row["value"] == int(cost["value"])]
    assert step["lost"] == cost["dropped"] > 0


def test_judge_disagreements_lists_split_votes_alone(sample, tmp_path):
    workdir = altered(
        sample,
        tmp_path,
        "insert into item_pass_2_verdicts by name"
        " select * replace ('pass_2' as role, true as verdict)"
        " from item_pass_1_verdicts where not verdict and passage_id != positive_id limit 1",
    )
    [row] = ask(workdir, "judge_disagreements")
    assert (row["flagged_by"], row["cleared_by"]) == (["pass_2"], ["local_judge"])


def test_keyword_solvable_puts_a_copied_query_first(sample, tmp_path):
    [(row_id,)] = query(sample, "select max(row_id) from finqa_triplets")
    sql = (
        "update finqa_triplets set query = 'Zebra, yak?', document = ['yak (zebra)']"
        f" where row_id = '{row_id}'"
    )
    [row] = ask(altered(sample, tmp_path, sql), "keyword_solvable", "finqa", "rows=1")
    assert (row["row_id"], row["margin"]) == (row_id, 1)


def test_csv_hands_a_spreadsheet_no_formula_and_keeps_numbers(capsys):
    texts = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=A1", "a\r=A1", "-1,250.5", "a=b"]
    write_csv(duckdb.execute('select unnest(?) as "=text", -1.5 as amount', [texts]))
    header, *rows = csv.reader(io.StringIO(capsys.readouterr().out, newline=""))
    safe = ["'=1+1", "'+A1", "'-2+3", "'@SUM(A1)", "'\t=A1", "a\n=A1", "-1,250.5", "a=b"]
    assert (header, rows) == (["'=text", "amount"], [[text, "-1.5"] for text in safe])


def test_jsonl_keeps_columns_that_share_a_name(capsys):
    write_jsonl(duckdb.execute("select 1 as cik, 2 as cik, 3 as cik_1, 4 as cik"))
    assert json.loads(capsys.readouterr().out) == {"cik": 1, "cik_2": 2, "cik_1": 3, "cik_3": 4}
