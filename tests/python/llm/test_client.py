import json
import threading
import time

import pytest

from chat_server import ChatServer, Response, client_for
from hardneg.errors import UserError
from hardneg.llm import connection
from hardneg.llm.messages import Answer, Request

GOOD = '{"number": 7}'


class Number(Answer):
    number: int


def requests(count, padding=""):
    return [Request("Echo.", {"number": n, "text": padding}, Number) for n in range(count)]


def echo(call):
    return {"number": call.data["number"]}


def in_turn(*responses):
    remaining = iter(responses)
    return lambda call: next(remaining)


def ask(server, workdir, count=1, role="pass_1", **vars):
    return client_for(server, workdir, **vars).ask(role, requests(count))


@pytest.fixture(autouse=True)
def no_back_off(monkeypatch):
    monkeypatch.setattr(connection, "_back_off", lambda state: 0)


def test_replies_keep_their_order_and_are_paid_for_once(tmp_path):
    with ChatServer(echo) as server:
        first = client_for(server, tmp_path).ask("pass_1", requests(20) * 2)
        assert [reply.answer.number for reply in first] == [*range(20)] * 2
        assert ask(server, tmp_path, 25)[:20] == first[:20]
    assert len(server.calls) == 25


def test_the_cache_tells_models_and_roles_apart_but_not_addresses(tmp_path):
    with ChatServer(echo) as server, ChatServer(echo) as moved:
        ask(server, tmp_path)
        ask(server, tmp_path, llm_model="other")
        ask(server, tmp_path, role="pass_2")
        ask(moved, tmp_path)
    assert (len(server.calls), len(moved.calls)) == (3, 0)


def test_the_request_suits_every_endpoint(tmp_path):
    with ChatServer(echo) as server:
        ask(server, tmp_path)
        ask(server, tmp_path, llm_temperature=0, llm_token_cap=50)
    plain, tuned = (call.body for call in server.calls)
    assert set(plain) == {"model", "messages", "response_format"}
    assert (tuned["temperature"], tuned["max_tokens"]) == (0, 50)
    schema = plain["response_format"]["json_schema"]["schema"]
    assert (schema["required"], schema["additionalProperties"]) == (["number"], False)
    assert json.dumps(schema) in plain["messages"][0]["content"]


@pytest.mark.parametrize(
    "text",
    [
        f"```json\n{GOOD}\n```",
        f"Here it is: {GOOD}",
        f'<think>{{"number": 1}}?</think>{GOOD}',
        '{"number": 7, "reason": "unasked"}',
    ],
)
def test_an_answer_is_found_in_its_wrapping(tmp_path, text):
    with ChatServer(in_turn(Response(text))) as server:
        assert ask(server, tmp_path)[0].answer.number == 7


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (Response('{"number": '), "not valid"),
        (Response('{"number": "many"}'), "not valid"),
        (Response("I cannot help with that."), "not valid"),
        (Response(None), "not valid"),
        (Response(GOOD, finish_reason="length"), "cut off"),
        (Response("Overloaded", status=500), "Overloaded"),
    ],
)
def test_a_failure_is_returned_and_not_cached(tmp_path, response, cause):
    with ChatServer(in_turn(response, Response(GOOD))) as server:
        [failed] = ask(server, tmp_path, llm_attempts=1)
        assert failed.answer is None
        assert cause in failed.error
        assert ask(server, tmp_path)[0].answer.number == 7


def test_a_prompt_that_the_server_cut_short_is_a_failure(tmp_path):
    with ChatServer(in_turn(Response(GOOD, prompt_tokens=2048))) as server:
        [reply] = client_for(server, tmp_path).ask("pass_1", requests(1, "word " * 6000))
    assert "only 2048 tokens" in reply.error


def test_server_errors_and_time_outs_are_retried(tmp_path):
    script = in_turn(Response(status=500), Response("late", delay=3), Response(GOOD))
    with ChatServer(script) as server:
        assert ask(server, tmp_path, llm_timeout=1)[0].answer.number == 7
    assert len(server.calls) == 3


def test_retry_after_is_obeyed(tmp_path):
    script = in_turn(Response(status=429, headers={"Retry-After": 40}), Response(GOOD))
    waits = []
    with ChatServer(script) as server:
        client = client_for(server, tmp_path)
        client.budget.sleep = waits.append
        client.ask("pass_1", requests(1))
    assert waits == [40]


@pytest.mark.parametrize(
    "response",
    [
        Response("Incorrect API key: sk-secret", status=401),
        Response("No such model", status=404),
        Response("Insufficient Balance", status=402),
    ],
)
def test_wrong_settings_stop_at_the_first_call(tmp_path, monkeypatch, response):
    monkeypatch.setenv("TEST_KEY", "sk-secret")
    with ChatServer(lambda call: response) as server, pytest.raises(UserError) as raised:
        ask(server, tmp_path, 50, llm_key_variable="TEST_KEY")
    assert [call.key for call in server.calls] == ["sk-secret"]
    assert response.content.replace("sk-secret", "[key]") in str(raised.value)
    assert "sk-secret" not in str(raised.value)


def test_a_web_page_is_no_endpoint(tmp_path):
    page = Response(raw=b"<html>Welcome</html>")
    with ChatServer(lambda call: page) as server, pytest.raises(UserError, match="chat completion"):
        ask(server, tmp_path, 5)


def test_a_server_that_is_not_running_stops_the_job(tmp_path):
    with ChatServer(echo) as server:
        pass
    with pytest.raises(UserError, match="Connection error"):
        ask(server, tmp_path, 5)


@pytest.mark.parametrize(
    ("count", "refused"), [(1, [0]), (4, [0]), (4, [2]), (50, [0, 1, 7, 20, 49])]
)
def test_a_few_refused_prompts_never_block_the_rest(tmp_path, count, refused):
    def script(call):
        return Response("Too long", status=400) if call.data["number"] in refused else echo(call)

    with ChatServer(script) as server:
        for _ in range(2):  # the second time, they are the only calls
            replies = ask(server, tmp_path, count)
            assert [n for n, reply in enumerate(replies) if reply.answer is None] == refused


@pytest.mark.parametrize(("answered", "calls"), [(0, 3), (20, 31)])
def test_an_endpoint_that_refuses_everything_stops_the_job(tmp_path, answered, calls):
    def script(call):
        return echo(call) if call.data["number"] < answered else Response("Nope", status=400)

    with ChatServer(script) as server, pytest.raises(UserError, match="Nope"):
        ask(server, tmp_path, 100, llm_concurrency=1)
    assert len(server.calls) == calls


def test_an_outage_stops_the_job(tmp_path):
    def script(call):
        return Response("Down", status=503) if call.data["number"] else echo(call)

    with ChatServer(script) as server, pytest.raises(UserError, match="Down"):
        ask(server, tmp_path, 2000, llm_attempts=1)
    assert len(server.calls) < 100


def test_the_budget_is_exact_and_keeps_what_it_paid_for(tmp_path):
    with ChatServer(echo) as server:
        with pytest.raises(UserError, match=r"max_llm_calls \(30\)"):
            ask(server, tmp_path, 50, max_llm_calls=30)
        assert len(server.calls) == 30
        ask(server, tmp_path, 50, max_llm_calls=20)
    assert sorted(call.data["number"] for call in server.calls) == [*range(50)]


def test_64_requests_are_in_flight_and_no_more(tmp_path):
    together = threading.Barrier(64, timeout=30)
    in_flight, peaks = set(), []

    def script(call):
        if number := call.data["number"]:
            in_flight.add(number)
            peaks.append(len(in_flight))
            together.wait()
            time.sleep(0.05)
            in_flight.remove(number)
        return echo(call)

    with ChatServer(script) as server:
        replies = ask(server, tmp_path, 129, llm_concurrency=64, llm_attempts=1)
    assert all(reply.answer for reply in replies)
    assert max(peaks) == 64


def test_a_damaged_cache_is_named_and_left_alone(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/llm.sqlite").write_text("not a database " * 20)
    with ChatServer(echo) as server, pytest.raises(UserError, match=r"llm\.sqlite"):
        ask(server, tmp_path)
    assert not server.calls
