"""One request to one endpoint: retries, and which faults end the whole job."""

from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception,
    stop_after_attempt,
    wait_random_exponential,
)

from hardneg.errors import UserError
from hardneg.llm.budget import Budget
from hardneg.llm.endpoints import Endpoint

MAX_WAIT_SECONDS = 120
OUTAGE_FAILURES = 50  # requests in a row that ran out of attempts
_back_off = wait_random_exponential(min=0.25, max=MAX_WAIT_SECONDS)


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
        # The package's own retries would pass the budget by.
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key=self._key or "none",
            timeout=endpoint.timeout,
            max_retries=0,
        )

    def complete(self, body: dict[str, Any], *, is_trial: bool) -> Completion:
        """In a trial nothing shows that the settings ever worked, so a refusal blames them."""
        retrying = Retrying(
            retry=retry_if_exception(_is_passing),
            stop=stop_after_attempt(self._endpoint.attempts),
            wait=_wait,
            sleep=self._budget.sleep,
            reraise=True,
        )
        try:
            completion = Completion.model_validate_json(retrying(self._post, body))
        except openai.APIError as error:
            raise self._explain(error, is_trial) from None
        except ValidationError:
            message = f"{self._endpoint.url} did not answer with a chat completion."
            raise (UserError if is_trial else CallError)(message) from None
        self._failures = 0
        return completion

    def close(self) -> None:
        self._client.close()

    def _post(self, body: dict[str, Any]) -> bytes:
        self._budget.spend()
        return self._client.post("/chat/completions", body=body, cast_to=bytes)

    def _explain(self, error: openai.APIError, is_trial: bool) -> Exception:
        message = f"{self._endpoint.model} at {self._endpoint.url}: {error.message}"
        if self._key:
            message = message.replace(self._key, "[key]")
        elif isinstance(error, openai.AuthenticationError):
            message += " (No key was sent: name its variable in llm_key_variable.)"
        if _is_passing(error):
            self._failures += 1
            is_unreachable = type(error) is openai.APIConnectionError
            is_fatal = self._failures >= OUTAGE_FAILURES or (is_trial and is_unreachable)
        else:
            # These can be about one prompt: too long, or stopped by a content filter.
            is_fatal = is_trial or getattr(error, "status_code", None) not in (400, 413, 422)
        return (UserError if is_fatal else CallError)(message)


def _is_passing(error: BaseException) -> bool:
    if isinstance(error, openai.APIStatusError):
        is_busy = error.status_code in (408, 409, 429) or error.status_code >= 500
        return is_busy and error.code != "insufficient_quota"
    return isinstance(error, openai.APIConnectionError)


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if isinstance(error, openai.APIStatusError):
        asked = error.response.headers.get("retry-after", "")
        if asked.isdecimal():
            return min(int(asked), MAX_WAIT_SECONDS)
    return _back_off(state)
