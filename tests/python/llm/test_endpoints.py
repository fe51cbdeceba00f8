import pytest

from hardneg.errors import UserError
from hardneg.llm.endpoints import is_local, read_endpoints
from hardneg.settings import Settings

HERE, THERE = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"


def endpoints(**vars):
    return read_endpoints(Settings.with_overrides({"llm_model": "shared", **vars}))


def test_a_key_in_the_environment_does_not_choose_the_back_end(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    assert is_local(Settings.with_overrides({}))


def test_a_role_overrides_the_shared_vars():
    roles = endpoints(llm_input_price=2, llm_roles={"confirmer_2": {"model": "own"}})
    assert (roles["confirmer_2"].model, roles["confirmer_2"].input_price) == ("own", None)
    assert (roles["confirmer_1"].model, roles["confirmer_1"].input_price) == ("shared", 2)


def test_a_key_goes_only_where_it_was_meant_for(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "openai")
    monkeypatch.setenv("HERE_KEY", "here")
    assert endpoints()["pass_1"].read_key() == "openai"
    assert endpoints(llm_base_url=HERE)["pass_1"].read_key() is None
    roles = endpoints(
        llm_base_url=HERE, llm_key_variable="HERE_KEY", llm_roles={"pass_2": {"base_url": THERE}}
    )
    assert (roles["pass_1"].read_key(), roles["pass_2"].read_key()) == ("here", None)


def test_a_missing_key_is_named(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with pytest.raises(UserError, match="OPENAI_API_KEY"):
        endpoints()["pass_1"].read_key()


@pytest.mark.parametrize(
    ("vars", "message"),
    [
        ({"llm_model": None}, "No model is named for rephraser"),
        ({"llm_roles": {"judge": {}}}, "no role judge"),
        ({"llm_roles": {"pass_1": "gpt"}}, "must be a mapping"),
        ({"llm_roles": {"pass_1": {"modle": "x"}}}, "llm_roles.pass_1.modle"),
        ({"llm_concurrency": 0}, "llm_concurrency"),
        ({"llm_base_url": "127.0.0.1:8080"}, "llm_base_url"),
    ],
)
def test_wrong_settings_are_named(vars, message):
    with pytest.raises(UserError, match=message):
        endpoints(**vars)


def test_an_unknown_back_end_is_refused():
    with pytest.raises(UserError, match="local or openai"):
        Settings.with_overrides({"llm": "opnai"})
