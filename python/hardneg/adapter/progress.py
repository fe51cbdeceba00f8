"""Shows a dbt build as one progress bar, its slow steps, and the cause of each failure."""

import logging
import re
import sys
import textwrap
import threading
from pathlib import Path
from typing import Any, Self

from dbt.cli.main import dbtRunnerResult
from dbt_common.events.base_types import EventMsg
from tqdm import tqdm

SLOW_SECONDS = 10

_BAR = "{percentage:3.0f}%|{bar:24}| {n_fmt}/{total_fmt} steps, {elapsed} {desc}"
# What dbt and Python put around a message.
_WRAPPING = re.compile(
    r"^ *((Runtime|Database|Compilation) Error( in .*)?|Python model failed:|> (in|called by) .*)\n"
    r"|hardneg\.errors\.UserError: |\x1b\[\d+m",
    re.MULTILINE,
)
_TRACEBACK = re.compile(r".*^( *)Traceback \(most recent call last\):\n(\1 .*?\n)*", re.M | re.S)
_ADVICE = {
    r"No space left on device|Disk quota exceeded|File too large": (
        "The disk is full. Free some space and build again: cache/ and the last export are whole."
    ),
    r"Out of Memory": "Raise the var memory_limit, or lower the var cores.",
}
_AFTERSHOCK = "database has been invalidated"


def cause_of(message: str) -> str:
    """A dbt error without its wrapping or traceback, which dbt's log keeps."""
    return textwrap.dedent(_WRAPPING.sub("", _TRACEBACK.sub("", f"{message}\n"))).strip()


class Progress:
    def __init__(self, log: Path, is_quiet: bool) -> None:
        self.log = log
        self.is_quiet = is_quiet
        self.running: list[str] = []
        self.causes: list[str] = []
        self.steps = 0
        self.lock = threading.Lock()  # dbt's threads all report here
        # The bar is for terminals alone.
        self.bar = tqdm(
            desc="reading the project",
            bar_format="{desc}",
            disable=is_quiet or None,
            leave=False,
            dynamic_ncols=True,
        )

    def __enter__(self) -> Self:
        logging.raiseExceptions = False  # on a full disk, a traceback for each line of dbt's log
        return self

    def __exit__(self, *exception: object) -> None:
        self.bar.close()

    def on_event(self, event: EventMsg) -> None:
        data: Any = event.data
        with self.lock:
            match event.info.name:
                case "ConcurrencyLine":
                    self.steps = self.bar.total = data.node_count
                    self.bar.bar_format = _BAR
                case "NodeStart":
                    self.running.append(data.node_info.node_name)
                    self.bar.set_description_str(self.running[0])
                case "NodeFinished":
                    self._finish_node(data.node_info, data.run_result)
                case "PrintEvent":
                    self.bar.close()
                    print(data.msg)

    def conclude(self, result: dbtRunnerResult) -> bool:
        """Says what went wrong, if anything did. True if nothing did."""
        self.bar.close()
        if result.exception:
            self._fail("hardneg:", cause_of(str(result.exception)))
        elif not self.steps:
            self._fail("hardneg:", "The selection names no model, so nothing was built.")
        elif result.success:
            return True
        for pattern, advice in _ADVICE.items():
            if re.search(pattern, "\n".join(self.causes)):
                print(advice, file=sys.stderr)
        if self.steps and self.log.exists():
            print(f"The build failed. dbt's log is {self.log}", file=sys.stderr)
        return False

    def _finish_node(self, node: Any, result: Any) -> None:
        name = node.node_name
        if name in self.running:
            self.running.remove(name)
        self.bar.update()
        if node.node_status == "error":
            self._fail(f"{name} failed:", cause_of(result.message))
        elif node.node_status == "fail":
            self._fail(f"The data test {name} failed:", result.message)
        elif result.execution_time >= SLOW_SECONDS and not self.is_quiet:
            tqdm.write(f"{name} took {result.execution_time:.0f} s", sys.stderr)

    def _fail(self, heading: str, cause: str) -> None:
        if not (self.causes and (cause in self.causes or _AFTERSHOCK in cause)):
            tqdm.write(f"{heading} {cause}", sys.stderr)
        self.causes.append(cause)
