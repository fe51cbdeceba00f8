import gzip
import shutil

import pytest

from builds import SAMPLE, build, query, try_build
from filings import TAXONOMY, TEXT, html, item
from hardneg.errors import UserError
from hardneg.tenk import landed
from hardneg.tenk.landing import MIN_POOL_FILES, land_documents
from hardneg.tenk.sources import list_files
from hardneg.tenk.taxonomy import Taxonomy

SELECTION = ("--select", "+tenk_sections", "+tenk_funnel", "--exclude", "test_type:unit")


def filings_in(folder, count):
    for number in range(count):
        (folder / f"{number}.htm").write_bytes(html(item("1", f"<p>We own {number} mills.</p>")))
    return list_files(str(folder))


def test_a_file_is_parsed_again_only_when_it_or_the_parser_changes(tmp_path, monkeypatch):
    files, parsed, parse = filings_in(tmp_path, 3), [], landed.parse
    monkeypatch.setattr(landed, "parse", lambda *given: parsed.append(1) or parse(*given))

    def parses(taxonomy=TAXONOMY):
        parsed.clear()
        land_documents(files, taxonomy, 215, tmp_path / "landing", cores=1)
        return len(parsed)

    assert (parses(), parses()) == (3, 0)
    files.files["1.htm"].write_bytes(html(item("1", TEXT)))
    assert parses() == 1
    assert parses(Taxonomy(TAXONOMY.rows[:-1])) == 3


def test_workers_give_the_rows_of_one_process(tmp_path):
    files = filings_in(tmp_path, MIN_POOL_FILES)
    alone, pooled = (
        land_documents(files, TAXONOMY, 215, tmp_path / f"{n}", cores=n) for n in (1, 2)
    )
    assert pooled.drop("landed_path") == alone.drop("landed_path")
    rows = landed.read_sections(pooled["landed_path"].to_pylist()).read_all()
    assert len(set(rows["body"].to_pylist())) == MIN_POOL_FILES


def test_a_fault_in_the_parser_costs_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(landed, "parse", lambda *_: [][0])
    (row,) = land_documents(
        filings_in(tmp_path, 1), TAXONOMY, 215, tmp_path / "landing", 1
    ).to_pylist()
    assert row["failure"] == "parser_error"
    assert "IndexError" in row["failure_detail"]


def test_files_are_found_as_people_keep_them(tmp_path):
    wanted = ["A.HTM", "b/10-K/1/full-submission.txt", "c.html.gz"]
    for name in [*wanted, "A_files/frame.html", "._A.HTM", ".git/x.txt", "notes.pdf", "b/all.zip"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "gone").symlink_to("nowhere")
    files, skipped = list_files(str(tmp_path))
    assert list(files) == wanted
    assert list(skipped) == [".git", "A_files", "b/all.zip", "gone", "notes.pdf"]


def test_a_linked_folder_is_read_once(tmp_path):
    for name in ("in", "elsewhere"):
        (tmp_path / name).mkdir()
    (tmp_path / "elsewhere" / "a.htm").touch()
    for link, target in [("in/more", "elsewhere"), ("in/same", "elsewhere"), ("in/loop", "in")]:
        (tmp_path / link).symlink_to(tmp_path / target)
    assert list(list_files(str(tmp_path / "in")).files) == ["more/a.htm"]


@pytest.mark.parametrize(
    ("name", "message"), [("", "holds no .htm"), ("gone", "no file or folder")]
)
def test_a_path_without_filings_is_refused(tmp_path, name, message):
    with pytest.raises(UserError, match=message):
        list_files(str(tmp_path / name))


@pytest.fixture(scope="module")
def workdir(tmp_path_factory):
    folder = tmp_path_factory.mktemp("in") / "Bob's 10-Ks"
    shutil.copytree(SAMPLE / "tenk", folder, ignore=shutil.ignore_patterns("*.gz"))
    larkspur = (folder / "larkspur-cold-chain-2024.htm").read_bytes()
    (folder / "second copy.HTM.gz").write_bytes(gzip.compress(larkspur.replace(b"\n", b"\r\n")))
    (folder / "quarter.htm").write_bytes(larkspur.replace(b">10-K<", b">10-Q<"))
    (folder / "cut.htm.gz").write_bytes(gzip.compress(larkspur)[:500])
    (folder / "cut.htm").write_bytes(larkspur[: len(larkspur) * 6 // 10])
    (folder / "scan.pdf").write_bytes(b"%PDF-1.7")
    (folder / "notes.txt").write_text("Remember to download the rest.")
    return build(tmp_path_factory.mktemp("work"), *SELECTION, tenk=folder, tenq=folder)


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
        ("cut.htm", "cut_short"),
        ("cut.htm.gz", "unreadable_file"),
        ("notes.txt", "no_items"),
        ("quarter.htm", "not_a_10k"),
        ("scan.pdf", "skipped_file"),
        ("second copy.HTM.gz", "duplicate_filing"),
    ]


def test_each_input_keeps_its_own_form(workdir):
    kept = "select source_file, form from tenk_files where is_kept and input = 'tenq'"
    assert query(workdir, kept) == [("quarter.htm", "10-Q")]
    refused = "select subject from document_drops where reason = 'not_a_10q'"
    assert ("larkspur-cold-chain-2024.htm",) in query(workdir, refused)


def test_an_input_without_any_item_fails_with_the_cause(tmp_path):
    (tmp_path / "letter.htm").write_bytes(html(TEXT))
    result = try_build(tmp_path / "work", *SELECTION, tenk=tmp_path / "letter.htm")
    assert result.returncode != 0
    assert "letter.htm: No Item heading" in result.stdout
    assert "Traceback" not in result.stdout
