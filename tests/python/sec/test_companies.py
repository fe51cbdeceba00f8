"""The var `companies`: how its names are read, and whom they stand for."""

import json

import pytest

from hardneg.companies.lookup import Filer, Lookup
from hardneg.companies.names import read_names
from hardneg.errors import UserError
from hardneg.settings import Settings

TICKERS = "/files/company_tickers.json"
FILERS = [
    Filer(11, "Alder Mills", 2041, "ALDM"),
    Filer(22, "Birch Holdings", 2041, "BRH.B"),
    Filer(3561, "Cedar Bank", 6021),
    Filer(44, "Dogwood Pumps", 3561),
]


def serve_tickers(sec, **ciks):
    listings = [{"cik_str": cik, "ticker": name, "title": "A"} for name, cik in ciks.items()]
    sec.files[TICKERS] = json.dumps(dict(enumerate(listings))).encode()


@pytest.mark.parametrize(
    "saved",
    [
        b"aldm, 22\n# banks\nsic 6021\n",
        "ALDM\r\n22\r\n\r\nSIC:6021\r\n".encode("utf-16"),
        b'\xef\xbb\xbfMine;\r\nName;Ticker\r\n"A; B";ALDM\r\nC;22\r\nD;SIC6021\r\n;\r\n',
    ],
)
def test_a_file_gives_what_a_list_does(tmp_path, saved):
    (tmp_path / "mine.csv").write_bytes(saved)
    settings = Settings.with_overrides({"companies": str(tmp_path / "mine.csv")})
    assert settings["companies"] == ["22", "ALDM", "SIC6021"]
    assert settings["companies"] == read_names(["aldm", 22, "SIC6021"])
    assert settings["companies"] == read_names("ALDM,22 SIC6021,ALDM")


@pytest.mark.parametrize(
    ("value", "cause"), [("gone.txt", "no file"), (",", "no company"), ([True], "quote ON")]
)
def test_a_value_without_names_is_refused(value, cause):
    with pytest.raises(UserError, match=cause):
        Settings.with_overrides({"companies": value})


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "many.txt").write_text("AAPL\n" * 2_000_001)
    with pytest.raises(UserError, match="the limit for companies"):
        read_names(str(tmp_path / "many.txt"))


def test_names_at_hand_need_no_network(sec, tmp_path):
    found = Lookup(["BRH-B", "CIK3561", "0000000044", "2041"], FILERS, tmp_path)
    assert (found.named, found.in_trade, found.faults) == ({22, 3561, 44}, {11, 22}, [])
    assert not sec.requests


def test_other_tickers_come_from_the_sec_once(sec, tmp_path):
    serve_tickers(sec, CEDR=3561)
    assert [Lookup(["CEDR"], FILERS, tmp_path).named for _ in range(2)] == [{3561}] * 2
    assert sec.paths == [TICKERS]
    serve_tickers(sec, CEDR=3561, DOGW=44)
    assert Lookup(["DOGW"], FILERS, tmp_path).named == {44}


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("ALDN", r"Did you mean ALDM \(Alder Mills\)"),
        ("CEDAR", r"Did you mean CEDR \(Cedar Bank\)"),
        ("DOGWOOD", r"Did you mean 44 \(Dogwood Pumps\)"),
        ("ZINC", "No filing at hand is ZINC's.$"),
        ("SIC2042", "Did you mean 2041"),
        ("3561", "write CIK3561 or SIC3561"),
    ],
)
def test_an_unknown_name_is_refused_with_the_nearest(sec, tmp_path, name, advice):
    serve_tickers(sec, CEDR=3561, ZINC=99)
    with pytest.raises(UserError, match=advice):
        Lookup([name, "ALDM"], FILERS, tmp_path).refuse_faults()


def test_a_typing_error_is_named_without_the_sec(sec, tmp_path, monkeypatch):
    monkeypatch.delenv("SEC_USER_AGENT")
    with pytest.raises(UserError, match=r"(?s)Did you mean ALDM.*SEC_USER_AGENT"):
        Lookup(["ALDN"], FILERS, tmp_path).refuse_faults()
    assert not sec.requests
