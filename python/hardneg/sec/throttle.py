"""Spaces the requests of all threads, and holds them all while the SEC blocks this address."""

import threading
import time

from tqdm import tqdm

from hardneg.errors import UserError

REQUESTS_PER_SECOND = 8.0  # the SEC allows 10, and has blocked clients that ran just under that
BLOCK_SECONDS = 620.0  # a block lasts ten minutes, and grows with each request made during it
MAX_BLOCKS = 3  # in a row, with no file served between them


class Throttle:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._next_turn = 0.0
        self._blocked_until = 0.0
        self._blocks = 0

    def wait(self) -> None:
        """Returns when the caller may send one request."""
        while True:
            with self._lock:
                now = time.monotonic()
                if now < self._blocked_until and self._blocks >= MAX_BLOCKS:
                    raise UserError(
                        f"The SEC has blocked this address {MAX_BLOCKS} times in a row. Stop any "
                        "other program that calls sec.gov, and build again in ten minutes: what "
                        "was downloaded is kept."
                    )
                delay = max(self._next_turn, self._blocked_until) - now
                if delay <= 0:
                    self._next_turn = now + 1 / REQUESTS_PER_SECOND
                    return
            time.sleep(delay)  # and look again, since a block may have begun meanwhile

    def block(self, seconds: float | None = None) -> None:
        seconds = seconds or BLOCK_SECONDS
        with self._lock:
            now = time.monotonic()
            if now < self._blocked_until:  # a request that was in flight when the block began
                return
            self._blocks += 1
            self._blocked_until = now + seconds
            if self._blocks < MAX_BLOCKS:
                tqdm.write(f"The SEC is refusing requests. Pausing for {seconds:.0f} seconds.")

    def note_success(self) -> None:
        with self._lock:
            if time.monotonic() >= self._blocked_until:
                self._blocks = 0
