"""What a Python process costs."""

import os
import subprocess
import sys
import time
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.wall:6.1f} s, {self.cpu:6.1f} CPU s, {self.gigabytes:4.1f} GB"


def timed(*arguments: object, python: str = sys.executable) -> Cost:
    """Runs Python with these arguments. Memory is the peak of the largest process."""
    start = time.perf_counter()
    with subprocess.Popen([python, *map(str, arguments)], stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise SystemExit(f"Failed: python {' '.join(map(str, arguments))}")
    wall = time.perf_counter() - start
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9)
