"""A user's seeds replace the bundled ones, however they were saved, or are refused at once."""

import csv

import pytest

from builds import build, hardneg, query
from hardneg.errors import UserError
from hardneg.seeds import edited_seeds, read_seed
from hardneg.seeds.bundled import bundled_files, bundled_seed
from hardneg.settings import Settings

WEIGHTS = [{"term": "café, inc", "weight": 5.5}, {"term": "007", "weight": 2.0}]
CLEAN = 'term,weight\n"café, inc",5.5\n007,2.0\n'


def with_seed(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Settings.with_overrides({"seeds": str(folder)})


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        "sep=;\r\nterm;weight;;\r\ncafé, inc;5,5;;\r\n;;;\r\n007;2;;\r\n".encode("cp1252"),
        "Weight\tTerm\tMy notes\n5.5\tcafé, inc\tnew\n2\t007".encode("utf-16"),
        'My weights\n\nterm, weight\n "café, inc", 5.5\n007 , 2\n',
    ],
)
def test_a_seed_as_people_save_it_reads_as_a_clean_one(tmp_path, content):
    settings = with_seed(tmp_path, "item_term_weights.csv", content)
    assert read_seed("item_term_weights", settings) == WEIGHTS
    assert edited_seeds(settings) == {"item_term_weights": CLEAN}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("stop_word.csv", "word\na", "Did you mean stop_words.csv"),
        ("stop_words.xlsx", "", "is not the CSV file of a seed"),
        ("stop_words.csv", "", "has no column word"),
        ("stop_words.csv", "word\na,b", "line 2: there are more cells"),
        ("stop_words.csv", 'word\n"a\nb', "line 2: unexpected end"),
        ("stop_words.csv", "word\n#NAME?", "took it for a formula"),
        ("item_term_weights.csv", "term\na", "has no column weight"),
        ("item_term_weights.csv", "term,weight\na,1\nb,", "line 3: weight is empty"),
        ("item_term_weights.csv", "term;weight\na;1,234", "line 2: weight must be a number"),
        ("item_patterns.csv", "rule,pattern,example\na,(?<=x)y,b", "line 2: pattern .* RE2"),
        ("item_frames.csv", "position,items,heading,questions\n1,1,(,a", "heading .* Python"),
        ("xbrl_query_wordings.csv", "style,wording\ncard,{compnay}?", "holds {compnay}"),
    ],
)
def test_a_faulty_seed_is_refused_with_its_place(tmp_path, name, content, message):
    with pytest.raises(UserError, match=message):
        with_seed(tmp_path, name, content)


def test_the_written_seeds_pass_unedited_and_replace_no_file(tmp_path):
    (tmp_path / "stop_words.csv").write_text("word\nmine\n")
    assert "stop_words.csv is already there" in hardneg("seeds", tmp_path).stdout
    assert {path.stem for path in tmp_path.iterdir()} == set(bundled_files())
    settings = Settings.with_overrides({"seeds": str(tmp_path)})
    assert edited_seeds(settings) == {"stop_words": "word\nmine\n"}


def test_no_bundled_seed_loses_a_space_that_it_needs():
    for name, path in bundled_files().items():
        columns, rows = bundled_seed(name)
        texts = [column.name for column in columns if column.type == "varchar"]
        with path.open(encoding="utf-8") as file:
            cells = [[row[text] or None for text in texts] for row in csv.DictReader(file)]
        assert [[row[text] for text in texts] for row in rows] == cells, f"{name}: keeps_spaces?"


def test_dbt_loads_the_users_seed_and_the_bundled_others(tmp_path):
    (tmp_path / "words").mkdir()
    with_seed(tmp_path / "words", "item_term_weights.csv", CLEAN)
    selection = ("--select", "item_term_weights", "stop_words")
    workdir = build(tmp_path / "work", *selection, seeds=tmp_path / "words")
    assert query(workdir, "from item_term_weights") == [("café, inc", 5.5), ("007", 2.0)]
    assert len(query(workdir, "from stop_words")) == len(read_seed("stop_words"))
