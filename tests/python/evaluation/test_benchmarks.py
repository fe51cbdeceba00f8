"""What `hardneg eval` scores on."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from math import log2

import numpy as np
import polars as pl
import pytest

from builds import SAMPLE
from hardneg import download
from hardneg.errors import UserError
from hardneg.qa.inputs import MIRROR_VARIABLE

for module in ("bm25s", "ir_measures", "pypdfium2"):
    pytest.importorskip(module, reason="needs the eval extra, which `make eval` installs")

from hardneg.evaluation import pdfs, scoring  # noqa: E402
from hardneg.evaluation.benchmarks import Asked, over_filings  # noqa: E402
from hardneg.evaluation.financebench import QUESTIONS, UPSTREAM, financebench  # noqa: E402
from hardneg.evaluation.held_out import _over_pages, held_out  # noqa: E402
from hardneg.evaluation.questions import question_files  # noqa: E402
from hardneg.evaluation.suite import load_suite  # noqa: E402
from hardneg.evaluation.tables import finqa, tatqa  # noqa: E402


def write_pdf(path, *pages):
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for text in pages:
        stream = f"BT /F 9 Tf 9 9 Td ({text}) Tj ET"
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    body = "".join(f"{number} 0 obj\n{one}\nendobj\n" for number, one in enumerate(objects, 1))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF")


@pytest.fixture
def repository(tmp_path):
    """FinanceBench's layout, with three fictional questions. The last one's PDF is missing."""
    folder = tmp_path / "mirror" / UPSTREAM
    write_pdf(folder / "pdfs/A_10K.pdf", "cover", "pumps revenue")
    write_pdf(folder / "pdfs/B_10K.pdf", "bottling capex", "risks", "bottling debt")
    records = [
        {"question": "?", "doc_name": name, "evidence": [{"evidence_page_num": n} for n in pages]}
        for name, pages in {"A_10K": [1], "B_10K": [2, 0, 2], "C_10K": [0]}.items()
    ]
    (folder / "data").mkdir()
    (folder / "data" / QUESTIONS).write_text("\r\n".join(map(json.dumps, records)), "utf-8-sig")
    return folder


def answers(benchmark):
    return [[benchmark.documents[n] for n in one.relevant] for one in benchmark.questions]


def test_financebench_searches_every_page(repository, tmp_path, capsys):
    within, across = financebench(str(repository), tmp_path)
    assert answers(within) == [["pumps revenue"], ["bottling debt", "bottling capex"]]
    assert [question.among for question in within.questions] == [range(2), range(2, 5)]
    assert {question.among for question in across.questions} == {range(5)}
    assert "1 with no filing: C_10K" in capsys.readouterr().out
    assert 66740 in within.companies


def test_a_pdf_is_read_once_until_it_changes(tmp_path, monkeypatch):
    write_pdf(tmp_path / "a.pdf", "first")
    assert pdfs.pages(tmp_path / "a.pdf", tmp_path) == ["first"]
    monkeypatch.setattr(pdfs, "_text", lambda page: "read again")
    assert pdfs.pages(tmp_path / "a.pdf", tmp_path) == ["first"]
    write_pdf(tmp_path / "a.pdf", "second")
    assert pdfs.pages(tmp_path / "a.pdf", tmp_path) == ["read again"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"evidence_page_num": 1', '"evidence_page_num": 2', "line 1: A_10K.pdf has no page 3"),
        ("B_10K", "../B_10K", "line 2, `doc_name`"),
        ("_10K", "_10Q", "needs its PDFs"),
    ],
)
def test_faults_in_financebench_are_named(repository, tmp_path, old, new, cause):
    path = repository / "data" / QUESTIONS
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=cause):
        financebench(str(path), tmp_path)


def test_financebench_is_downloaded_once(repository, tmp_path, monkeypatch):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    expected, served = financebench(str(repository), tmp_path), repository / "pdfs/B_10K.pdf"
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        monkeypatch.setenv(MIRROR_VARIABLE, f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0)
        pdf = served.read_bytes()
        served.write_text("<html>Sign in</html>")
        with pytest.raises(UserError, match="not a PDF"):
            financebench(None, tmp_path / "work")
        served.write_bytes(pdf)
        assert financebench(None, tmp_path / "work") == expected
        served.unlink()
        assert financebench(None, tmp_path / "work") == expected
        server.shutdown()


def test_a_chunk_answers_whatever_the_quotes_case_and_punctuation(questions, filings, tmp_path):
    within, across = question_files([questions], filings, None, tmp_path)
    assert (within.name, across.name, within.companies) == ("mine", "mine_all", {1, 2})
    assert [question.relevant for question in within.questions] == [[3], [0]]
    assert [question.among for question in within.questions] == [range(2, 4), range(2)]
    assert [question.kind for question in across.questions] == ["debt", "revenue"]


def test_questions_that_cannot_be_scored_are_counted(questions, filings, tmp_path, capsys):
    with questions.open("a") as file:
        file.write('\n\n{"question": "a", "filing": "kestreline", "evidence": "2,104"}')
        file.write('\n{"question": "b", "filing": "gone.htm", "evidence": ["debt"]}')
    next(question_files([questions], filings, None, tmp_path))
    assert capsys.readouterr().out.splitlines() == [
        "mine: 2 of 4 questions are scored, over 4 chunks of 2 filings.",
        "  1 with no filing: gone.htm",
        "  1 with no chunk that holds a whole quote: line 4",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b'{"question": "a", "filing": "b"}', "`evidence`: Field required"),
        (b'{"question": "a", "filing": "b", "evidence": []}', "`evidence`"),
        (b'{"question": "a", "filing": "b", "evidence": ["$ -"]}', "no letter or digit"),
        (b'{"question": "a", "filing": ', "not JSON"),
        (b'"a"', "expected an object"),
        (b'{"question": "caf\xe9"}', "not UTF-8"),
    ],
)
def test_a_bad_question_is_refused_by_its_line(questions, filings, tmp_path, line, cause):
    questions.write_bytes(questions.read_bytes() + b"\n" + line)
    with pytest.raises(UserError, match=f"mine.jsonl, line 3.*{cause}"):
        next(question_files([questions], filings, None, tmp_path))


def test_questions_read_alike_in_any_form(questions, filings, tmp_path):
    table = pl.read_ndjson(questions)
    table.write_parquet(tmp_path / "table.parquet")
    (tmp_path / "list.json").write_text(json.dumps(table.to_dicts(), indent=2), "utf-16")
    paths = [questions, tmp_path / "table.parquet", tmp_path / "list.json"]
    assert len({one.identity for one in question_files(paths, filings, None, tmp_path)}) == 2


def test_a_name_that_two_filings_have_is_refused(questions, filings, tmp_path):
    for year in ("2023", "2024"):
        write_pdf(filings / year / "report.pdf", "cover", f"rent of {year}")
    questions.write_text('{"question": "?a", "filing": "2024/report.pdf", "evidence": "rent"}')
    assert answers(next(question_files([questions], filings, None, tmp_path))) == [["rent of 2024"]]
    questions.write_text(questions.read_text().replace("2024/", ""))
    with pytest.raises(UserError, match=r"line 1: .* could be 2023/report.pdf or 2024"):
        next(question_files([questions], filings, None, tmp_path))


def test_a_users_chunks_take_the_place_of_ours(questions, filings, tmp_path):
    texts = {"text": ["cover", "Debt came to 2104"], "filing": ["tallowmere"] * 2}
    pl.DataFrame(texts).write_ndjson(tmp_path / "chunks.jsonl")
    within, _ = question_files([questions], filings, tmp_path / "chunks.jsonl", tmp_path)
    assert (within.documents, answers(within)) == (texts["text"], [["Debt came to 2104"]])
    assert within.companies == {2}


def test_ranking_keeps_to_a_questions_filing_and_holds_few_scores(monkeypatch):
    monkeypatch.setattr(scoring, "BLOCK", 2)
    asked = [Asked("q", "b", [1], None)] * 3
    within, across = over_filings("tiny", asked, {"a": ["0"], "b": ["1", "2", "3"]}, [])

    def scores(numbers, among):
        assert len(numbers) <= 2
        return np.tile(np.float32([9, 5, 5, 1])[among], (len(numbers), 1))

    assert scoring.rank(within, scores, 2) == [[1, 2]] * 3
    for benchmark, place in ((within, 2), (across, 3)):
        values = scoring.measure(benchmark, scoring.rank(benchmark, scores))
        found = values.filter(metric="ndcg@10")["value"].to_list()
        assert found == pytest.approx([100 / log2(place + 1)] * 3)


def test_held_out_queries_search_their_filing_and_count_extra_positives(workdir):
    within, _ = held_out(workdir, "test")
    found = dict(zip((one.text for one in within.questions), answers(within), strict=True))
    assert found["oxbury sales"] == ["oxbury revenue | 50"]
    assert found["oxbury borrowings"] == ["oxbury debt | 51", "oxbury leases | 54"]
    assert (len(within.documents), within.companies) == (8, {5})
    assert held_out(workdir, "validation") == []


def test_across_filings_another_filings_chunk_answers_too(workdir):
    folder = workdir / "export/filings/default"
    (folder / "train-00000.parquet").rename(folder / "test-00001.parquet")
    within, across = held_out(workdir, "test")
    number = [question.text for question in within.questions].index("oxbury borrowings")
    assert answers(across)[number] == [*answers(within)[number], "kestreline debt | 11"]


def test_a_build_from_dera_alone_is_scored_on_its_statements(sample):
    benchmark = _over_pages(sample, "test", "held_out")
    assert any(len(found) > 1 for found in answers(benchmark))
    for found in answers(benchmark):
        assert len({tuple(document.split("\n")[1:3]) for document in found}) == 1


def test_tuning_never_reads_a_final_benchmark(tmp_path):
    paths = {"financebench": None, "finqa": None, "tatqa": str(SAMPLE / "tatqa")}
    [tuned_on] = load_suite(tmp_path, "validation", ["tatqa"], paths)
    [tested_on] = load_suite(tmp_path, "test", ["tatqa"], paths)
    assert (tuned_on.name, tested_on.name) == ("tatqa_dev", "tatqa")
    assert not set(tuned_on.documents) & set(tested_on.documents)
    with pytest.raises(UserError, match="cannot be tuned on"):
        load_suite(tmp_path, "validation", ["financebench"], paths)


def test_the_real_benchmarks_have_their_known_sizes(real_data, tmp_path):
    assert len(tatqa(str(real_data / "tatqa"), "test", tmp_path).documents) == 277
    assert len(finqa(str(real_data / "finqa"), tmp_path).questions) > 100
