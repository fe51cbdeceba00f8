"""Work that waits on the network or on DuckDB, spread over threads under a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from tqdm import tqdm

Job = TypeVar("Job")
Result = TypeVar("Result")


def map_in_threads(
    work: Callable[[Job], Result], jobs: Sequence[Job], workers: int, *, label: str, unit: str
) -> list[Result]:
    """The results, in the order of `jobs`. The first error cancels the jobs not yet begun."""
    pool = ThreadPoolExecutor(workers)
    try:
        futures = [pool.submit(work, job) for job in jobs]
        # A job of under two seconds shows no bar.
        for future in tqdm(as_completed(futures), label, len(jobs), unit=unit, delay=2):
            future.result()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
