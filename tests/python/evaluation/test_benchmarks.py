"""What `hardneg eval` scores on, and what its arms train on. None of it needs the extra."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import duckdb
import pytest

from builds import SAMPLE, query
from hardneg import download
from hardneg.errors import UserError
from hardneg.evaluation.arms import card_rows, mix_rows
from hardneg.evaluation.benchmarks import FINANCEBENCH_FOLDER, financebench, finqa, tatqa
from hardneg.evaluation.exports import exported
from hardneg.evaluation.held_out import held_out
from hardneg.evaluation.plan import Recipe
from hardneg.evaluation.suite import load_suite
from hardneg.qa.inputs import MIRROR_VARIABLE

TINY = Recipe(rows=32, batch_size=8)


def test_financebench_shares_a_page_between_questions(financebench_file, tmp_path):
    benchmark = financebench(str(financebench_file.parent), tmp_path)
    assert (len(benchmark.documents), benchmark.relevant) == (3, [[0], [1], [2, 0]])


@pytest.mark.parametrize(
    ("text", "cause"), [("<html>", "not JSON"), ('{"question": "?"}', "evidence"), ("", "no quest")]
)
def test_a_file_that_is_not_financebench_is_refused(financebench_file, tmp_path, text, cause):
    financebench_file.write_text(text)
    with pytest.raises(UserError, match=cause):
        financebench(str(financebench_file), tmp_path)


def test_financebench_is_downloaded_once(financebench_file, tmp_path, monkeypatch):
    served = tmp_path / "mirror" / FINANCEBENCH_FOLDER / financebench_file.name
    served.parent.mkdir(parents=True)
    served.write_text("<html>Sign in</html>")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.setenv(MIRROR_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0)
        with pytest.raises(UserError, match="not FinanceBench's questions"):
            financebench(None, tmp_path / "cache")
        financebench_file.replace(served)
        first = financebench(None, tmp_path / "cache")
        served.unlink()
        assert financebench(None, tmp_path / "cache") == first
        server.shutdown()


def test_tuning_never_reads_a_final_benchmark(sample):
    paths = {"financebench": None, "finqa": None, "tatqa": str(SAMPLE / "tatqa")}
    tuned_on = load_suite(sample, "validation", ["tatqa"], paths)
    tested_on = load_suite(sample, "test", ["tatqa"], paths)
    assert [benchmark.name for benchmark in tuned_on + tested_on] == ["tatqa_dev", "tatqa"]
    assert not set(tuned_on[0].queries) & set(tested_on[0].queries)
    with pytest.raises(UserError, match="cannot be tuned on"):
        load_suite(sample, "validation", ["financebench"], paths)


def test_the_real_benchmarks_have_their_known_sizes(real_data, tmp_path):
    found = [
        financebench(str(real_data / "financebench"), tmp_path),
        tatqa(str(real_data / "tatqa"), "test", tmp_path),
    ]
    assert [len(benchmark.documents) for benchmark in found] == [168, 277]
    assert len(found[0].queries) == 150
    assert len(finqa(str(real_data / "finqa"), tmp_path).queries) > 100


def test_held_out_asks_the_same_facts_in_unseen_words(sample):
    card, reworded = held_out(sample, "test")
    assert (card.documents, card.relevant) == (reworded.documents, reworded.relevant)
    for asked, relevant in zip(reworded.queries, card.relevant, strict=True):
        place = card.places[relevant[0]]
        assert place.company.lower() in asked.lower()
        assert place.period.lower() not in asked.lower()
        assert {card.places[document] for document in relevant} == {place}
    assert any(len(relevant) > 1 for relevant in card.relevant)


def test_arms_get_equal_rows_that_only_the_seed_changes(sample):
    for draw in (card_rows, mix_rows):
        rows = draw(sample, TINY, 0)
        assert len({row.query for row in rows}) == TINY.rows
        assert rows == draw(sample, TINY, 0) != draw(sample, TINY, 1)
        with pytest.raises(UserError, match="Lower --rows"):
            draw(sample, Recipe(rows=10**6), 0)


def test_the_default_arm_takes_whole_batches_of_the_export(sample):
    order = [asked for (asked,) in exported(sample, "mix", "default", "train")["query"].fetchall()]
    places = [order.index(row.query) for row in mix_rows(sample, TINY, 0)]
    assert places == [start + row for start in places[::8] for row in range(8)]
    assert {start % 8 for start in places[::8]} == {0}


def test_no_arm_meets_a_financebench_company(workdir):
    def met():
        rows = card_rows(workdir, TINY, 0)
        return {text.split(" - ")[0] for row in rows for text in (row.positive, *row.negatives)}

    name = min(met())
    [(cik,)] = query(workdir, "select cik from xbrl_companies where name = ?", name)
    with duckdb.connect(workdir / "warehouse.duckdb") as warehouse:
        warehouse.execute("insert into financebench_company_years values (?, '', 1990)", [cik])
    assert name not in met()
