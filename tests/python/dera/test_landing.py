"""Landing, called directly: what users' files give, and what is refused."""

import csv
import os
import re
import shutil
import zipfile
from datetime import date
from decimal import Decimal
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from builds import SAMPLE
from hardneg.dera import blocks, convert, quarters
from hardneg.dera.landing import land_dera
from hardneg.errors import UserError
from hardneg.settings import Settings

OLD, CURRENT = SAMPLE / "dera" / "2024q1", SAMPLE / "dera" / "2024q4"
TABLES = ("sub", "num", "pre", "tag")
FACT = "0009000101-24-000120\tMarker\tus-gaap/2024\t20240930\t0\tUSD\t{segments}\t\t{value}\t\n"


def land(source, workdir):
    settings = Settings.with_overrides({"dera": str(source), "workdir": str(workdir)})
    return land_dera(settings).to_pylist()


def read(quarter, table, part="rows"):
    landed = pq.read_table(Path(quarter["folder"], table, f"{part}.parquet"))
    return landed.drop_columns("quarter_id").to_pylist()


def content(quarter):
    return {table: read(quarter, table) for table in TABLES}


def pack(folder, target, inner=""):
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "a", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.iterdir()):
            archive.write(file, inner + file.name)
    return target


def edit(file, change):
    file.write_bytes(change(file.read_bytes()))


def under_header(rows):
    return lambda text: text.replace(b"\n", b"\n" + rows, 1)


@pytest.fixture
def quarter(tmp_path):
    return Path(shutil.copytree(CURRENT, tmp_path / "input" / "2024q4"))


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    landed = land(SAMPLE / "dera", tmp_path_factory.mktemp("clean"))
    return {each["quarter"]: content(each) for each in landed}


def test_both_layouts_give_the_same_columns(clean):
    def year_end_assets(name):
        [fact] = [
            fact
            for fact in clean[name]["num"]
            if (fact["adsh"][:10], fact["tag"], fact["ddate"])
            == ("0009000101", "Assets", date(2023, 12, 31))
        ]
        return (
            fact["value"],
            fact["qtrs"],
            fact["uom"],
            fact["segments"],
            fact["has_segments_column"],
        )

    assert year_end_assets("2024q1") == (Decimal(2_212_382_000), 0, "USD", None, False)
    assert year_end_assets("2024q4") == (Decimal(2_212_382_000), 0, "USD", None, True)


@pytest.mark.parametrize("name", ["2024q1", "2024q4"])
def test_a_label_that_opens_with_a_quote_survives_either_quoting(clean, name):
    labels = [line["plabel"] for line in clean[name]["pre"] if "TightSeal" in line["tag"]]
    assert labels == ['"TightSeal" retrofit program costs (Note 12)']


def test_a_field_may_hold_tabs_quotes_and_newlines(clean):
    slices = {fact["segments"] for fact in clean["2024q4"]["num"]}
    assert 'InvestmentIdentifier=Harrowfen Seals LLC,\t"Series B"\npreferred units;' in slices


def upper_case_header(text):
    header, rows = text.split(b"\n", 1)
    return header.upper() + b"\n" + rows


@pytest.mark.parametrize("original", [OLD, CURRENT], ids=["old", "current"])
@pytest.mark.parametrize(
    "change",
    [
        pytest.param(lambda text: text.replace(b"\n", b"\r\n") + b"\n", id="mixed line endings"),
        pytest.param(lambda text: b"\xef\xbb\xbf" + text, id="byte-order mark"),
        pytest.param(lambda text: b"\n" + text.replace(b"\n0", b"\n\n0") + b"\n", id="blank lines"),
        pytest.param(lambda text: text[:-1], id="no last newline"),
        pytest.param(lambda text: text.replace(b"\t3561\t", b"\t3561.0\t"), id="through pandas"),
        pytest.param(upper_case_header, id="upper-case header"),
    ],
)
def test_files_as_users_save_them(tmp_path, clean, original, change):
    folder = Path(shutil.copytree(original, tmp_path / original.name))
    for file in folder.iterdir():
        edit(file, change)
    [landed] = land(folder, tmp_path / "work")
    assert content(landed) == clean[original.name]


def test_columns_are_found_by_name(tmp_path, clean, quarter):
    with (CURRENT / "pre.txt").open(newline="") as file:
        rows = [["extra", *reversed(row)] for row in csv.reader(file, delimiter="\t")]
    with (quarter / "pre.txt").open("w", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(rows)
    [landed] = land(quarter, tmp_path / "work")
    assert read(landed, "pre") == clean["2024q4"]["pre"]


@pytest.mark.parametrize(
    ("file_name", "inner", "name"),
    [
        ("2024q4.zip", "", "2024q4"),
        ("2024Q4 (1).ZIP", "data/", "2024q4"),
        ("Archive.zip", "2024Q4/", "2024q4"),
        ("données d'été [1].zip", "", "données d'été [1]"),
    ],
)
def test_zips_as_users_pack_them(tmp_path, monkeypatch, clean, quarter, file_name, inner, name):
    (quarter / "num.txt").rename(quarter / "NUM.TXT")
    path = pack(quarter, tmp_path / "zips" / "nested" / file_name, inner)
    path.with_name(f"._{file_name}").write_text("left by macOS")
    (path.parent / "loop").symlink_to(path.parents[1])
    monkeypatch.chdir(tmp_path)
    [landed] = land("zips", "work [a=1]")
    assert (landed["quarter"], landed["source_file"]) == (name, str(path))
    assert content(landed) == clean["2024q4"]


def test_one_zip_may_hold_several_quarters(tmp_path, clean):
    for folder in (OLD, CURRENT):
        path = pack(folder, tmp_path / "all.zip", f"{folder.name}/")
    assert {each["quarter"]: content(each) for each in land(path, tmp_path / "work")} == clean


def test_tags_are_optional_and_a_quarter_may_have_only_headers(tmp_path, quarter):
    empty = Path(shutil.copytree(OLD, quarter.with_name("2009q1")))
    for file in empty.iterdir():
        edit(file, lambda text: text.split(b"\n")[0] + b"\n")
    (quarter / "tag.txt").unlink()
    first, second = land(quarter.parent, tmp_path / "work")
    assert [first[f"{table}_rows"] for table in TABLES] == [0, 0, 0, 0]
    assert (second["sub_rows"], second["tag_rows"]) == (10, 0)
    with pytest.raises(UserError, match=r"no filing in .*2009q1"):
        land(empty, tmp_path / "work")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (FACT.format(segments="", value="n/a").encode(), "value: "),
        (FACT.format(segments="", value="1e40").encode(), "value: "),
        (FACT.format(segments="", value=1).replace("20240930", "20241345").encode(), "ddate is"),
        (FACT.format(segments="", value=1).replace("20240930", "").encode(), "ddate is"),
        (FACT.format(segments="a\tb", value=1).encode(), "Expected 10 columns"),
        (b"0009000101-24-000120\tMarker\n", "Expected 10 columns"),
        (FACT.format(segments="caf\xe9", value=1).encode("latin-1"), "segments: "),
        (FACT.format(segments='"never closed', value=1).encode(), "does not close"),
        (FACT.format(segments='"closed" early', value=1).encode(), "does not close"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_row_is_rejected_alone(tmp_path, clean, quarter, row, cause):
    edit(quarter / "num.txt", under_header(row))
    [landed] = land(quarter, tmp_path / "work")
    added, _the_samples_own = sorted(read(landed, "num", "rejects"), key=lambda r: r["line"])
    assert added["line"] == 2
    assert cause in added["message"]
    assert added["text"].startswith("0009000101-24-000120\tMarker")
    assert read(landed, "num") == clean["2024q4"]["num"]


def test_a_stray_quote_far_from_any_other_costs_one_row(tmp_path, quarter):
    good = FACT.format(segments="", value=1)
    rows = good * 30_000 + FACT.format(segments='"open', value=2) + good * 150_000
    edit(quarter / "num.txt", lambda text: text.split(b"\n")[0] + b"\n" + rows.encode())
    [landed] = land(quarter, tmp_path / "work")
    assert landed["num_rows"] == 180_000
    assert [reject["line"] for reject in read(landed, "num", "rejects")] == [30_002]


def test_a_block_may_end_inside_a_quoted_field(tmp_path, monkeypatch, clean, quarter):
    rows = (quarter / "num.txt").read_bytes().split(b"\n", 1)[1]
    monkeypatch.setattr(blocks, "BLOCK_BYTES", rows.index(b"Harrowfen"))
    [landed] = land(quarter, tmp_path / "work")
    assert content(landed) == clean["2024q4"]
    lines = (quarter / "num.txt").read_text().split("\n")
    [reject] = read(landed, "num", "rejects")
    assert lines[reject["line"] - 1] == reject["text"]


def test_each_quarter_lands_once_and_none_lingers(tmp_path, quarter):
    def written(landed):
        return Path(landed["folder"], "num", "rows.parquet").stat().st_mtime_ns

    work = tmp_path / "work"
    [first] = land(quarter.parent, work)
    first_written = written(first)

    added = pack(OLD, quarter.with_name("2024q1.zip"))
    shutil.copy(added, added.with_name("copy.zip"))
    (quarter / "num.txt").touch()
    old, kept = land(quarter.parent, work)
    assert (kept, written(kept)) == (first, first_written)
    assert old["source_file"] == str(added)

    before = (quarter / "sub.txt").stat()
    edit(quarter / "sub.txt", lambda text: text.replace(b"QUILL", b"SWILL"))
    os.utime(quarter / "sub.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    [changed] = land(quarter, work)
    assert "SWILLBROOK SPRINGS INC" in {filing["name"] for filing in read(changed, "sub")}
    assert [path for path in (work / "landing" / "dera").iterdir() if path.is_dir()] == [
        Path(changed["folder"])
    ]


def test_an_input_inside_landing_is_left_there(tmp_path, quarter):
    mine = tmp_path / "work" / "landing" / "dera" / "2024q4"
    shutil.copytree(quarter, mine)
    [landed] = land(mine, tmp_path / "work")
    assert landed["quarter"] == "2024q4"
    assert (mine / "sub.txt").read_bytes() == (quarter / "sub.txt").read_bytes()


def test_the_download_cache_is_not_taken_for_input(tmp_path, quarter):
    pack(OLD, quarter.parent / "build" / "cache" / "dera" / "2024q1.zip")
    (quarter.parent / "build" / "warehouse.duckdb").touch()
    landed = land(quarter.parent, quarter.parent / "build")
    assert [each["quarter"] for each in landed] == ["2024q4"]


def refusal(source, workdir):
    with pytest.raises(UserError) as raised:
        land(source, workdir)
    return str(raised.value)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "is not a whole zip file"),
        (lambda data: b"<html>Not found</html>", "is not a whole zip file"),
        (lambda data: data[:9000] + bytes(50) + data[9050:], "cannot be unpacked"),
    ],
)
def test_a_broken_zip_is_named_and_the_landed_quarters_stay(tmp_path, quarter, damage, cause):
    [landed] = land(quarter.parent, tmp_path / "work")
    path = pack(OLD, quarter.with_name("2024q1.zip"))
    edit(path, damage)
    assert f"{path} {cause}" in refusal(quarter.parent, tmp_path / "work")
    assert len(read(landed, "sub")) == 10


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text.replace(b"\tddate", b"\tdate", 1), "has no column ddate."),
        (lambda text: text.decode().encode("utf-16"), "must be UTF-8"),
        (lambda text: text.replace(b"\t", b","), "with tabs"),
        (lambda text: b"", "has no column adsh"),
        (lambda text: re.sub(rb"\t(\d{4})(\d{4})\t", rb"\t\1/\2\t", text), "all of its rows"),
    ],
)
def test_a_file_in_another_format_is_named(tmp_path, quarter, change, cause):
    edit(quarter / "num.txt", change)
    message = refusal(quarter, tmp_path / "work")
    assert message.startswith(f"num.txt in {quarter} ")
    assert cause in message


def test_what_is_missing_is_named(tmp_path, quarter):
    (quarter / "pre.txt").unlink()
    (tmp_path / "empty").mkdir()
    assert refusal(quarter, tmp_path / "work") == f"{quarter} has no pre.txt."
    assert "holds no DERA quarter" in refusal(tmp_path / "empty", tmp_path / "work")
    assert "2024q5 does not exist" in refusal(tmp_path / "2024q5", tmp_path / "work")


def test_limits(tmp_path, monkeypatch, quarter):
    edit(quarter / "num.txt", under_header(FACT.format(segments="", value="x").encode() * 5))
    monkeypatch.setattr(convert, "MAX_REJECTS", 5)
    assert "too many of its rows" in refusal(quarter, tmp_path / "work")
    monkeypatch.setattr(quarters, "MAX_FILE_BYTES", 100_000)
    assert "the limit for one file" in refusal(pack(quarter, tmp_path / "q.zip"), tmp_path / "work")


@pytest.mark.real_data
def test_every_row_of_the_real_quarters_lands(tmp_path, real_data):
    for landed in land(real_data / "dera", tmp_path):
        with zipfile.ZipFile(landed["source_file"]) as archive:
            lines = [archive.read(f"{table}.txt").count(b"\n") - 1 for table in TABLES]
        assert [landed[f"{table}_rows"] for table in TABLES] == lines
        assert 'Investment in Toys "R" Us' in {line["plabel"] for line in read(landed, "pre")}


def test_amounts_that_excel_rounded_are_refused(quarter, tmp_path):
    edit(quarter / "num.txt", under_header(FACT.format(segments="", value="2.31457E+11").encode()))
    with pytest.raises(UserError, match=r"num.txt in .* 2\.31457E\+11\. Excel rounds"):
        land(quarter, tmp_path / "work")


def test_the_old_layout_saved_by_excel_gives_the_same_labels(clean, tmp_path):
    folder = Path(shutil.copytree(OLD, tmp_path / "2024q1"))
    header, *rows = (line.split("\t") for line in (folder / "pre.txt").read_text().splitlines())
    labels = ["Land, at cost", 'Stake in "Kite", net', '"Kite" notes']
    for row, label in zip(rows, labels, strict=False):
        row[header.index("plabel")] = label
    with (folder / "pre.txt").open("w", newline="") as file:
        for row in (header, *rows):
            cells = (
                '"{}"'.format(cell.replace('"', '""')) if re.search('[,"]', cell) else cell
                for cell in row
            )
            file.write("\t".join(cells) + "\r\n")
    [landed] = land(folder, tmp_path / "work")
    lines = read(landed, "pre")
    assert [line["plabel"] for line in lines[:3]] == labels
    assert lines[3:] == clean["2024q1"]["pre"][3:]


def test_bare_carriage_returns_are_refused(quarter, tmp_path):
    edit(quarter / "num.txt", lambda text: text.replace(b"\n", b"\r"))
    with pytest.raises(UserError, match=r"num.txt in .* bare carriage return"):
        land(quarter, tmp_path / "work")
