import gzip
import shutil

import pytest

from builds import SAMPLE, build, query, try_build
from filings import TAXONOMY, TEXT, html, item
from hardneg.errors import UserError
from hardneg.tenk import landed
from hardneg.tenk.landing import MIN_POOL_FILES, land_documents
from hardneg.tenk.sources import tenk_files
from hardneg.tenk.taxonomy import Taxonomy

SELECTION = ("--select", "+tenk_sections", "+tenk_funnel", "--exclude", "test_type:unit")


def filings_in(folder, count):
    for number in range(count):
        (folder / f"{number}.htm").write_bytes(html(item("1", f"<p>We own {number} mills.</p>")))
    return tenk_files(str(folder), [])


def test_a_file_is_parsed_again_only_when_it_or_the_parser_changes(tmp_path, monkeypatch):
    files, parsed, parse = filings_in(tmp_path, 3), [], landed.parse
    monkeypatch.setattr(landed, "parse", lambda *given: parsed.append(1) or parse(*given))

    def parses(taxonomy=TAXONOMY):
        parsed.clear()
        land_documents(files, taxonomy, tmp_path / "landing", cores=1)
        return len(parsed)

    assert (parses(), parses()) == (3, 0)
    files["1.htm"].write_bytes(html(item("1", TEXT)))
    assert parses() == 1
    assert parses(Taxonomy(TAXONOMY.rows[:-1])) == 3


def test_workers_give_the_rows_of_one_process(tmp_path):
    files = filings_in(tmp_path, MIN_POOL_FILES)
    alone, pooled = (land_documents(files, TAXONOMY, tmp_path / f"{n}", cores=n) for n in (1, 2))
    assert pooled.drop("landed_path") == alone.drop("landed_path")
    rows = landed.read_sections(pooled["landed_path"].to_pylist()).read_all()
    assert len(set(rows["body"].to_pylist())) == MIN_POOL_FILES


def test_a_fault_in_the_parser_costs_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(landed, "parse", lambda *_: [][0])
    (row,) = land_documents(filings_in(tmp_path, 1), TAXONOMY, tmp_path / "landing", 1).to_pylist()
    assert row["failure"] == "parser_error"
    assert "IndexError" in row["failure_detail"]


def test_files_are_found_as_people_keep_them(tmp_path):
    wanted = ["A.HTM", "b/10-K/1/full-submission.txt", "c.html.gz"]
    for name in [*wanted, "A_files/frame.html", "._A.HTM", ".git/x.txt", "notes.pdf"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert list(tenk_files(str(tmp_path), [])) == wanted


@pytest.mark.parametrize(
    ("name", "message"), [("", "holds no .htm"), ("gone", "no file or folder")]
)
def test_a_path_without_filings_is_refused(tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        tenk_files(str(tmp_path / name), [])


@pytest.fixture(scope="module")
def workdir(tmp_path_factory):
    folder = shutil.copytree(SAMPLE / "tenk", tmp_path_factory.mktemp("in") / "Bob's 10-Ks")
    larkspur = (folder / "larkspur-cold-chain-2024.htm").read_bytes()
    (folder / "second copy.HTM.gz").write_bytes(gzip.compress(larkspur.replace(b"\n", b"\r\n")))
    (folder / "quarter.htm").write_bytes(larkspur.replace(b">10-K<", b">10-Q<"))
    (folder / "cut.htm.gz").write_bytes(gzip.compress(larkspur)[:500])
    (folder / "notes.txt").write_text("Remember to download the rest.")
    return build(tmp_path_factory.mktemp("work"), *SELECTION, tenk=folder)


def test_a_build_names_each_filer(workdir):
    sql = "select distinct cik, company, fiscal_year, adsh from tenk_sections order by cik"
    assert query(workdir, sql) == [
        (9900101, "Larkspur Cold Chain, Inc.", 2024, None),
        (9900102, "QUILLON BIOSCIENCES, INC.", 2024, None),
        (9900103, "TAMARACK FERRY LINES INC /MI/", 2009, "0009900103-10-000004"),
        (9900104, "JUNIPER FLATS SEED CO", 2005, "0009900104-06-000002"),
    ]


def test_every_style_of_the_sample_gives_whole_subjects(workdir):
    sql = """
        select count(*) filter (item = '1A'), count(*) filter (item = '7'), max(body like '%Item %')
        from tenk_sections
        where heading is not null and len(string_split(body, ' ')) > 70
        group by cik
        order by cik
    """
    assert query(workdir, sql) == [(7, 5, False), *[(5, 4, False)] * 3]


def test_a_build_goes_on_past_bad_files(workdir):
    assert query(workdir, "select subject, reason from tenk_drops order by subject") == [
        ("cut.htm.gz", "unreadable_file"),
        ("notes.txt", "no_items"),
        ("quarter.htm", "not_a_10k"),
        ("second copy.HTM.gz", "duplicate_filing"),
    ]


def test_an_input_without_any_item_fails_with_the_cause(tmp_path):
    (tmp_path / "letter.htm").write_bytes(html(TEXT))
    result = try_build(tmp_path / "work", *SELECTION, tenk=tmp_path / "letter.htm")
    assert result.returncode != 0
    assert "letter.htm: No Item heading" in result.stdout
    assert "Traceback" not in result.stdout
