"""The calls that one command may still make."""

import threading
from functools import cache

from hardneg.errors import UserError


class Budget:
    """Counts every request sent, retries included, over all roles. It can be closed early."""

    def __init__(self, max_calls: int) -> None:
        self._max_calls = max_calls
        self._calls = 0
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._cause = ""

    def spend(self) -> None:
        with self._lock:
            if self._calls >= self._max_calls:
                self.close(
                    f"Stopped at max_llm_calls ({self._max_calls}). The replies so far are cached: "
                    "raise it, or run again, to go on. `hardneg estimate` gives the whole job."
                )
            if self._closed.is_set():
                raise UserError(self._cause)
            self._calls += 1

    def close(self, cause: str) -> None:
        """Refuses every later call with the first cause given."""
        self._cause = self._cause or cause
        self._closed.set()

    def sleep(self, seconds: float) -> None:
        """A back-off that ends as soon as the budget closes."""
        self._closed.wait(seconds)


def build_budget(max_calls: int) -> Budget:
    """The budget that all models of the running dbt command share."""
    from hardneg.adapter.runner import invocation_id

    return _invocation_budget(invocation_id(), max_calls)


@cache
def _invocation_budget(invocation_id: str, max_calls: int) -> Budget:
    return Budget(max_calls)
