"""Keeps an export's collision-free batches in a trainer, and shuffles their order each epoch."""

import os
import random
import sys
from collections.abc import Iterator, Sized
from dataclasses import dataclass


@dataclass(frozen=True)
class KeepBatches:
    """For sentence-transformers: `batch_sampler=KeepBatches(128)` in the training arguments.

    `packed_size` is the `batch_size` var of the build. The trainer's batch size must divide it, and
    the dataset must be in its exported order: not shuffled, filtered or joined to another.
    """

    packed_size: int

    def __call__(
        self, dataset: Sized, batch_size: int, drop_last: bool = False, seed: int = 0, **_: object
    ) -> "AlignedBatches":
        gpus = _pooled_gpus()
        if self.packed_size % batch_size and not batch_size % gpus:
            # Without torchrun, the trainer asks for a batch for each GPU at once, and pools them in
            # the loss. It gets one, and the GPUs share it.
            batch_size //= gpus
        if self.packed_size % batch_size:
            raise ValueError(
                f"Batches of {batch_size} rows would straddle the {self.packed_size} that the data"
                f" was packed for. Use a divisor of {self.packed_size}, or build the data again"
                f" with --vars '{{batch_size: {batch_size}}}'."
            )
        return AlignedBatches(len(dataset), batch_size, drop_last, seed)


def _pooled_gpus() -> int:
    torch = sys.modules.get("torch")
    return max(1, torch.cuda.device_count()) if torch and "LOCAL_RANK" not in os.environ else 1


@dataclass
class AlignedBatches:
    """A PyTorch batch sampler over runs of consecutive rows."""

    rows: int
    batch_size: int
    drop_last: bool = False
    seed: int = 0
    epoch: int = 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        full, rest = divmod(self.rows, self.batch_size)
        return full + (rest > 0 and not self.drop_last)

    def __iter__(self) -> Iterator[list[int]]:
        full = self.rows // self.batch_size
        batches = random.Random(f"{self.seed}/{self.epoch}").sample(range(full), full)
        # `set_epoch` does not reach a sampler that is wrapped for several datasets or GPUs.
        self.epoch += 1
        # The short batch stays last, where accelerate expects it.
        for batch in [*batches, *range(full, len(self))]:
            start = batch * self.batch_size
            yield list(range(start, min(start + self.batch_size, self.rows)))
