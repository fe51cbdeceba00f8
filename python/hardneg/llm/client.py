"""Many requests for one role: from the cache where possible, and concurrently where not."""

import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from tqdm import tqdm

from hardneg.errors import UserError
from hardneg.llm.budget import Budget
from hardneg.llm.cache import CachedReply, ReplyCache
from hardneg.llm.endpoints import Endpoint
from hardneg.llm.messages import AnswerT, Reply, Request

# Prose runs to about 5 characters a token. Far more means that the server dropped some of the
# prompt in silence, as Ollama does. No context is shorter than the second figure.
_MAX_TOKEN_CHARACTERS = 7
_MIN_CONTEXT_TOKENS = 2_000

# An endpoint may refuse the odd prompt. When this many calls fail, and they are over this share of
# a role's requests, the fault is the endpoint's, and going on would export a thinned dataset.
_SUSPECT_FAILURES = 3
_SUSPECT_SHARE = 0.1


@dataclass(frozen=True)
class Client:
    endpoints: Mapping[str, Endpoint]
    cache_folder: Path
    budget: Budget

    def ask(self, role: str, requests: Sequence[Request[AnswerT]]) -> list[Reply[AnswerT]]:
        """A reply for each request, in order. Failures are returned, and are not cached."""
        endpoint = self.endpoints[role]
        keys = [request.key(role, endpoint) for request in requests]
        replies: dict[str, Reply[AnswerT]] = {}
        missing: dict[str, Request[AnswerT]] = {}
        with closing(ReplyCache(self.cache_folder)) as cache:
            for key, request in zip(keys, requests, strict=True):
                if cached := cache.get(key):
                    with suppress(ValidationError):
                        replies[key] = Reply(request.parse(cached.text), None, *cached[1:])
                if key not in replies:
                    missing[key] = request
            if missing:
                replies |= self._fetch(role, missing, cache, answered=len(replies))
        return [replies[key] for key in keys]

    def _fetch(
        self, role: str, requests: dict[str, Request[AnswerT]], cache: ReplyCache, answered: int
    ) -> dict[str, Reply[AnswerT]]:
        # Importing openai takes most of a second, which a local or cached build does not pay.
        from hardneg.llm.connection import CallError, Connection

        for endpoint in self.endpoints.values():
            endpoint.read_key()  # a later role's missing key stops the job before it costs anything
        endpoint = self.endpoints[role]
        connection = Connection(endpoint, self.budget)

        replies: dict[str, Reply[AnswerT]] = {}
        failures: list[str] = []

        def fetch(key: str, tolerated: float) -> Reply[AnswerT]:
            request = requests[key]
            try:
                completion = connection.complete(request.body(endpoint))
                choice = completion.choices[0]
                text = choice.message.content or ""
                reply = _check(request, text, choice.finish_reason, *completion.tokens)
                if reply.answer is not None:
                    cache.put(key, role, endpoint.model, CachedReply(text, *completion.tokens))
                return reply
            except CallError as error:
                failures.append(key)
                if len(failures) < _SUSPECT_FAILURES or len(failures) <= tolerated:
                    return Reply(None, str(error))
                cause = f"Stopped after {len(failures)} failed calls of {role}. {error}"
                self.budget.close(cause)
                raise UserError(cause) from None
            except Exception as error:
                self.budget.close(str(error))
                raise

        tolerated = _SUSPECT_SHARE * (answered + len(requests))
        with (
            closing(connection),
            tqdm(desc=role, total=len(requests), unit="call", disable=None) as bar,
            ThreadPoolExecutor(endpoint.concurrency) as pool,
        ):
            # Calls go alone until one is answered, so that wrong settings cost only those.
            for key in requests:
                replies[key] = fetch(key, tolerated if answered else 0)
                bar.update()
                if key not in failures:
                    break
            others = [key for key in requests if key not in replies]
            try:
                futures = {pool.submit(fetch, key, tolerated): key for key in others}
                for future in as_completed(futures):
                    replies[futures[future]] = future.result()
                    bar.update()
            except BaseException:
                self.budget.close("Interrupted.")
                pool.shutdown(cancel_futures=True)  # calls in flight finish, and are cached
                raise
        if errors := [reply.error for reply in replies.values() if reply.error]:
            print(
                f"{role}: {len(errors)} of {len(requests)} calls failed, and the next run tries "
                f"them again. One of them: {errors[0]}",
                file=sys.stderr,
            )
        return replies


def _check(
    request: Request[AnswerT],
    text: str,
    finish_reason: str | None,
    input_tokens: int,
    output_tokens: int,
) -> Reply[AnswerT]:
    if finish_reason == "length":
        error = "The reply was cut off at the token limit."
    elif _MIN_CONTEXT_TOKENS <= input_tokens < request.characters() / _MAX_TOKEN_CHARACTERS:
        error = f"The server read only {input_tokens} tokens of the prompt: raise its context."
    else:
        try:
            return Reply(request.parse(text), None, input_tokens, output_tokens)
        except ValidationError as invalid:
            error = f"The reply is not valid. {invalid.errors()[0]['msg']}."
    return Reply(None, error, input_tokens, output_tokens)
