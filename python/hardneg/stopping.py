"""Makes Ctrl-C and SIGTERM end a build at once, which every write is made to survive.

dbt would wait for its running Python models, and those would go on downloading and paying.
"""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress
from types import FrameType


def stop_on_signals() -> None:
    """Python lets only the main thread call this."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)


def end_with_parent() -> None:
    """For a pool's worker, which would otherwise wait for good once the build is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches it too, and would print a trace

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _stop(number: int, frame: FrameType | None) -> None:
    import psutil

    for worker in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            worker.kill()
    with suppress(OSError):  # Ctrl-C also ends the reader of a pipe
        os.write(2, b"\nhardneg: Stopped. Downloads and LLM replies are kept for the next build.\n")
    os._exit(128 + number)
