"""Spreads work that waits on the network, or runs outside the GIL, over threads."""

from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from typing import TypeVar

from tqdm import tqdm

Job = TypeVar("Job")
Result = TypeVar("Result")


def map_in_threads(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int, *, label: str, unit: str
) -> list[Result]:
    """The results, as they finish. The first error cancels the jobs not yet begun."""
    # Unlike an executor's, these threads do not hold an interrupted process until the last job.
    pool = ThreadPool(workers)
    try:
        results = pool.imap_unordered(work, jobs)
        return list(tqdm(results, label, len(jobs), unit=unit, disable=None, delay=2))
    finally:
        pool.terminate()
        pool.join()
