"""One request to one endpoint: its dialect, its retries, and which faults end the whole job."""

import json
import random
import re
from typing import Any
from urllib.parse import parse_qsl

import openai
from pydantic import BaseModel, Field, ValidationError
from tenacity import RetryCallState, Retrying, retry_if_exception, wait_random_exponential

from hardneg.errors import UserError
from hardneg.llm.budget import Budget
from hardneg.llm.endpoints import Endpoint

MAX_WAIT_SECONDS = 120
RATE_WINDOW_SECONDS = 60  # providers count requests and tokens by the minute
OUTAGE_FAILURES = 50  # requests in a row that ran out of attempts
_back_off = wait_random_exponential(min=0.25, max=MAX_WAIT_SECONDS)

# These statuses can be about one prompt: it is too long, or a content filter stopped it.
_REFUSALS = (400, 413, 422)
# But Anthropic also answers 400 when the credit is spent, and Gemini when the key is wrong.
_ACCOUNT_FAULT = re.compile(r"credit balance|(usage|spend) limit|API key", re.IGNORECASE)
# OpenAI answers 429 for spent credit as for a rate limit, and only the type or code tells which.
_NO_CREDIT = re.compile(r"insufficient_quota|credit_balance|(usage|spend)_limit|billing")


class CallError(Exception):
    """This request failed, and others may not."""


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class Completion(BaseModel):
    """The parts of a chat completion that we read. The openai package checks none of them."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None

    @property
    def tokens(self) -> tuple[int, int]:
        usage = self.usage or _Usage()
        return usage.prompt_tokens or 0, usage.completion_tokens or 0


class Connection:
    def __init__(self, endpoint: Endpoint, budget: Budget) -> None:
        self._endpoint = endpoint
        self._budget = budget
        self._key = endpoint.read_key()
        self._failures = 0
        self._refused: set[str] = set()  # the parts of a request that this endpoint does not take
        url, _, query = endpoint.url.partition("?")
        # The package's own retries would pass the budget by.
        self._client = openai.OpenAI(
            base_url=url,
            default_query=dict(parse_qsl(query)),
            api_key=self._key or "none",
            timeout=endpoint.timeout,
            max_retries=0,
        )

    def complete(self, body: dict[str, Any]) -> Completion:
        """Raises CallError if the next request may fare better, and UserError if it cannot."""
        retrying = Retrying(
            retry=retry_if_exception(_is_passing),
            stop=self._has_tried_enough,
            wait=_wait,
            sleep=self._budget.sleep,
            reraise=True,
        )
        try:
            completion = Completion.model_validate_json(retrying(self._post, body))
        except openai.APIError as error:
            kind = UserError if self._is_fatal(error) else CallError
            raise kind(self._explain(error)) from None
        except ValidationError:
            raise CallError(f"{self._endpoint} did not answer with a chat completion.") from None
        self._failures = 0
        return completion

    def close(self) -> None:
        self._client.close()

    def _post(self, body: dict[str, Any]) -> bytes:
        """Sends the request, and sends it again in another dialect if a part of it is refused."""
        while True:
            sent = _without(body, self._refused)
            self._budget.spend()
            try:
                return self._client.post("/chat/completions", body=sent, cast_to=bytes)
            except openai.APIStatusError as error:
                if not (part := _refused_part(sent, error)):
                    raise
                self._refused.add(part)

    def _has_tried_enough(self, state: RetryCallState) -> bool:
        if isinstance(_error(state), openai.RateLimitError):
            has_waited = state.idle_for >= RATE_WINDOW_SECONDS
            return has_waited and state.attempt_number >= self._endpoint.attempts
        return state.attempt_number >= self._endpoint.attempts

    def _is_fatal(self, error: openai.APIError) -> bool:
        # A rate limit that outlasts its window is a day's quota, or else the credit is spent.
        if isinstance(error, openai.RateLimitError):
            return True
        if _is_passing(error):
            self._failures += 1
            return self._failures >= OUTAGE_FAILURES
        if _is_out_of_credit(error) or _ACCOUNT_FAULT.search(_text(error)):
            return True
        return getattr(error, "status_code", None) not in _REFUSALS

    def _explain(self, error: openai.APIError) -> str:
        text = _text(error).replace(self._key, "[key]") if self._key else _text(error)
        message = f"{self._endpoint}: {self._endpoint.redact(text)}"
        if isinstance(error, openai.AuthenticationError) and not self._key:
            message += " (No key was sent: name its variable in llm_key_variable.)"
        return message


def _without(body: dict[str, Any], refused: set[str]) -> dict[str, Any]:
    """The request with a stand-in for each refused part. The prompt itself repeats the schema."""
    body = dict(body)
    if "max_tokens" in refused and "max_tokens" in body:
        body["max_completion_tokens"] = body.pop("max_tokens")
    if "json_schema" in refused:
        body["response_format"] = {"type": "json_object"}
    if "json_object" in refused:
        del body["response_format"]
    return body


def _refused_part(sent: dict[str, Any], error: openai.APIStatusError) -> str | None:
    """OpenAI's reasoning models refuse `max_tokens`, and DeepSeek refuses a `json_schema`."""
    if error.status_code not in _REFUSALS:
        return None
    text = _text(error)
    if "max_tokens" in sent and "max_completion_tokens" in text:
        return "max_tokens"
    if "response_format" in sent and re.search("response.format|json.schema|json_object", text):
        return str(sent["response_format"]["type"])
    return None


def _text(error: openai.APIError) -> str:
    """Gemini wraps its error in a list, which the openai package leaves out of `message`."""
    if isinstance(error.body, list):
        return f"{error.message} - {json.dumps(error.body, ensure_ascii=False)}"
    return error.message


def _is_out_of_credit(error: openai.APIError) -> bool:
    return bool(_NO_CREDIT.search(f"{error.type} {error.code}"))


def _is_passing(error: BaseException) -> bool:
    if isinstance(error, openai.APIStatusError):
        is_busy = error.status_code in (408, 409, 429) or error.status_code >= 500
        return is_busy and not _is_out_of_credit(error)
    return isinstance(error, openai.APIConnectionError)


def _error(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _wait(state: RetryCallState) -> float:
    error = _error(state)
    seconds = _back_off(state)
    if isinstance(error, openai.RateLimitError):
        # Without a floor, waiting out the window could take a great many calls.
        seconds = 2 ** min(state.attempt_number - 1, 6) * random.uniform(1, 1.25)
    if isinstance(error, openai.APIStatusError):
        asked = error.response.headers.get("retry-after", "")
        if asked.isdecimal():
            seconds = max(seconds, int(asked))
    return min(seconds, MAX_WAIT_SECONDS)
