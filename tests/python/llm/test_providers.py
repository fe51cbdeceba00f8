"""The ways in which providers differ, each scripted with the errors that it really sends."""

import json
import sqlite3
from contextlib import closing

import pytest

from chat_server import ChatServer, Response, client_for
from hardneg.errors import UserError
from llm.test_client import ask, echo, requests


def error(status, message, **fields):
    body = {"error": {"message": message, **fields}}
    return Response(status=status, raw=json.dumps(body).encode())


def gemini_error(status, message):
    body = [{"error": {"code": status, "message": message}}]
    return Response(status=status, raw=json.dumps(body).encode())


@pytest.mark.parametrize(
    ("response", "text"),
    [
        (error(429, "No credit", type="insufficient_quota", code="a_new_code"), "No credit"),
        (error(429, "No credit", code="credit_balance_exhausted"), "No credit"),
        (error(429, "At the limit", code="project_spend_limit_exceeded"), "At the limit"),
        (error(400, "Your credit balance is too low to access the API."), "credit balance"),
        (error(400, "You have reached your specified API usage limits."), "usage limits"),
        (gemini_error(400, "API key expired."), "API key expired"),
        (gemini_error(404, "models/other is not found"), "models/other is not found"),
    ],
)
def test_a_fault_of_the_account_stops_the_job_even_at_its_last_call(tmp_path, response, text):
    def script(call):
        return response if call.data["number"] == 29 else echo(call)

    with ChatServer(script) as server, pytest.raises(UserError, match=text):
        ask(server, tmp_path, 30, llm_concurrency=1)
    assert len(server.calls) == 30


@pytest.mark.parametrize(
    ("taken", "refused_calls"), [({"json_object", None}, 1), ({None}, 2)], ids=["deepseek", "none"]
)
def test_a_refused_response_format_gives_way_to_a_plainer_one(tmp_path, taken, refused_calls):
    def script(call):
        if call.body.get("response_format", {}).get("type") in taken:
            return echo(call)
        return error(400, "This response_format type is unavailable now")

    with ChatServer(script) as server:
        assert [reply.answer.number for reply in ask(server, tmp_path, 5)] == [*range(5)]
    assert len(server.calls) == 5 + refused_calls


def test_a_reasoning_model_gets_the_token_cap_by_its_newer_name(tmp_path):
    def script(call):
        if "max_tokens" in call.body:
            return error(400, "'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        return echo(call)

    with ChatServer(script) as server:
        assert all(reply.answer for reply in ask(server, tmp_path, 3, llm_token_cap=50))
    assert [call.body.get("max_completion_tokens") for call in server.calls] == [None, 50, 50, 50]


@pytest.mark.parametrize("headers", [{}, {"Retry-After": 0}])
def test_a_rate_limit_is_waited_out_for_a_minute(tmp_path, headers):
    waits = []
    limited = gemini_error(429, "You exceeded your current quota, check your plan and billing.")
    limited.headers = headers
    with ChatServer(lambda call: limited if sum(waits) < 60 else echo(call)) as server:
        client = client_for(server, tmp_path, llm_attempts=2)
        client.budget.sleep = waits.append
        assert client.ask("pass_1", requests(1))[0].answer.number == 0
    assert len(server.calls) == 7


def test_a_rate_limit_that_outlasts_its_minute_stops_the_job(tmp_path):
    with ChatServer(lambda call: error(429, "Requests per day")) as server:
        client = client_for(server, tmp_path)
        client.budget.sleep = lambda seconds: None
        with pytest.raises(UserError, match="Requests per day"):
            client.ask("pass_1", requests(1))


def test_a_reply_cached_by_version_0_1_is_still_found(tmp_path):
    key = "bb9e88f39c1e231268de21f12714fee0acfda44c790aad59e66aa02557d3bf82"
    (tmp_path / "cache").mkdir()
    with closing(sqlite3.connect(tmp_path / "cache/llm.sqlite")) as cache, cache:
        cache.execute(
            "create table replies (key primary key, role, model, text, input_tokens, output_tokens)"
        )
        cache.execute(
            "insert into replies values (?, 'pass_1', '/m/a.gguf', '{\"number\": 7}', 1, 1)", [key]
        )
    with ChatServer(echo) as server:
        assert ask(server, tmp_path, llm_model="/m/a.gguf")[0].answer.number == 7
