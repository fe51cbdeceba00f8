import json

import pytest

from builds import hardneg
from chat_server import ChatServer, Response
from hardneg.errors import UserError
from hardneg.items.roles import describe_roles
from hardneg.model_names import without_paths
from hardneg.settings import Settings
from llm.test_client import ask

SECRET = "Zq81mXw03LpRt7Vb29KcYd45"


@pytest.mark.parametrize(
    "vars",
    [
        {"llm_base_url": f"http://me:{SECRET}@127.0.0.1/v1"},
        {"llm_base_url": f"http://me:12#{SECRET}@127.0.0.1/v1"},
        {"llm_base_url": f"http://127.0.0.1/v1?key={SECRET}"},
        {"llm_base_url": f"http://127.0.0.1/sk-{SECRET}/v1"},
        {"llm_base_url": [f"http://me:{SECRET}@127.0.0.1/v1"]},
        {"llm_roles": {"pass_2": {"base_url": f"http://{SECRET}@127.0.0.1/v1"}}},
        {"llm_roles": {"pass_2": {"api_key": SECRET}}},
        {"llm_roles": {"judge": {"base_url": f"http://{SECRET}@127.0.0.1/v1"}}},
        {"llm_roles": [{"base_url": f"http://{SECRET}@127.0.0.1/v1"}]},
        {"llm_key_variable": f"sk-{SECRET}"},
        {"llm_key_variable": f"gsk_{SECRET}"},
    ],
)
def test_a_secret_in_a_var_is_refused_whatever_the_back_end(vars):
    with pytest.raises(UserError, match=next(iter(vars))) as raised:
        Settings.with_overrides(vars)
    assert SECRET not in str(raised.value)


def test_a_build_refuses_it_before_writing_anything(tmp_path):
    vars = json.dumps({"llm_base_url": f"http://me:{SECRET}@127.0.0.1/v1"})
    result = hardneg("build", "--workdir", tmp_path / "work", "--vars", vars)
    assert "no password" in result.stdout
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(
    ("address", "path"),
    [
        ("http://me:{secret}@{host}/v1", "/v1/chat/completions"),
        ("http://{host}/v1?key={secret}", f"/v1/chat/completions?key={SECRET}"),
        ("http://{host}/{secret}/v1", f"/{SECRET}/v1/chat/completions"),
    ],
)
def test_a_secret_in_the_environments_address_is_in_no_error(tmp_path, monkeypatch, address, path):
    def script(call):
        return Response(f"{call.body['model']} {call.path} {SECRET} {call.key}", status=400)

    with ChatServer(script) as server:
        host = f"127.0.0.1:{server.server_port}"
        monkeypatch.setenv("OPENAI_BASE_URL", address.format(secret=SECRET, host=host))
        monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
        [reply] = ask(server, tmp_path, llm_base_url=None, llm_model="/home/me/a.gguf")
    [call] = server.calls
    assert (call.path, call.body["model"]) == (path, "/home/me/a.gguf")
    assert reply.error.startswith(f"a.gguf at http://{host}: ")
    assert not [text for text in (SECRET, call.key, "/home") if text in reply.error]


@pytest.mark.parametrize(
    ("model", "name"),
    [
        ("/home/me/models/judge", "judge"),
        ("~/models/judge/", "judge"),
        ("../me/judge", "judge"),
        ("clients/acme/judge.Q4.gguf", "judge.Q4.gguf"),
        ("C:\\Users\\me\\judge", "judge"),
        ("Qwen/Qwen3-8B", "Qwen/Qwen3-8B"),
        ("accounts/fireworks/models/judge", "accounts/fireworks/models/judge"),
        ("llama3.1:8b", "llama3.1:8b"),
    ],
)
def test_a_model_is_published_without_its_path(model, name):
    published = without_paths({"llm_model": model, "llm_roles": {"pass_1": {"model": model}}})
    assert published == {"llm_model": name, "llm_roles": {"pass_1": {"model": name}}}
    roles = describe_roles(Settings.with_overrides({"llm": "openai", "llm_model": model}))
    assert set(roles["model"].to_pylist()) == {name}
