"""A new dataset is one folder and one declaration."""

import json
import shutil

import pyarrow.parquet as pq
import yaml

from builds import ROOT, hardneg, query

INPUT = {"help": "a glossary", "files": "select distinct source_file, checksum from toy_terms"}
DATASET = {"title": "A glossary", "inputs": ["toy"], "configs": ["default"], "reasons": ["toy"]}
GLOSSARY = """\
capex: money spent on plant
moat
float: premiums not yet paid out
burn: cash used each month
churn: customers who leave
yield: income over price
beta: a share's swing with the market
"""


def project_with_toy(folder):
    for name in ("analyses", "macros", "models", "python", "seeds", "tests/data"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("profiles.yml", "selectors.yml"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "tests/python/publish/toy", folder / "models/datasets/toy")
    project = yaml.safe_load((ROOT / "dbt_project.yml").read_bytes())
    project["vars"]["hardneg"]["inputs"]["toy"] = INPUT
    project["vars"]["hardneg"]["datasets"]["toy"] = DATASET
    (folder / "dbt_project.yml").write_text(yaml.safe_dump(project))
    return {"PYTHONPATH": str(folder / "python")}


def test_a_toy_dataset_gets_its_export_card_drops_and_report(tmp_path):
    env, workdir = project_with_toy(tmp_path / "project"), tmp_path / "work"
    (tmp_path / "terms.txt").write_text(GLOSSARY)

    def run(command, *arguments):
        result = hardneg(command, "--workdir", workdir, *arguments, cwd=tmp_path, env=env)
        assert result.returncode == 0, result.stdout
        return result.stdout

    formats = "[parquet, sentence-transformers, beir]"
    chosen = f"{{formats: {formats}, ntuple_negatives: 2, batch_size: 2}}"
    assert "4 in default" in run("build", "--toy", "terms.txt", "--vars", chosen)

    [export] = (workdir / "export").iterdir()
    assert pq.read_table(export / "default/test-00000.parquet").to_pylist() == [
        {
            "row_id": "capex",
            "query": "What is capex?",
            "document": "money spent on plant",
            "extra_positives": ["MONEY SPENT ON PLANT"],
            "hard_negatives": ["PREMIUMS NOT YET PAID OUT", "CASH USED EACH MONTH"],
            "positive_id": "term-1",
        }
    ]
    assert pq.read_metadata(export / "default-ntuples/train-00000.parquet").num_rows == 6
    corpus = map(json.loads, (export / "beir/default/corpus.jsonl").read_text().splitlines())
    assert [line["_id"] for line in corpus] == [f"term-{line}" for line in (1, 3, 4, 5, 6, 7)]
    assert (export / "beir/default/qrels/test.tsv").read_text().split()[3:] == [
        "capex",
        "term-1",
        "1",
    ]

    card = (export / "README.md").read_text()
    assert "It has 7 terms." in card and "hardneg build --toy FOLDER_OF_INPUTS" in card
    assert "| `terms` | `undefined` | 1 | The glossary gives the term no meaning. |" in card
    assert (export / "inputs.sha256").read_text().endswith("  terms.txt\n")

    dropped = query(workdir, "select subject from drops where dataset = 'toy' order by 1")
    assert dropped == [("beta",), ("moat",), ("yield",)]
    assert "undefined" in run("sql", "why_missing", "moat")
    run("report")
    assert "What is churn?" in (workdir / "report.html").read_text()
