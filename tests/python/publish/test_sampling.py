"""The batch sampler on its own. test_loaders.py has it in a real trainer."""

import pickle
import sys
from types import SimpleNamespace

import pytest

from hardneg.sampling import KeepBatches

ROWS = range(42)
BATCHES = [list(ROWS[start : start + 4]) for start in range(0, 42, 4)]


def test_each_epoch_has_the_same_batches_in_a_new_order():
    sampler = KeepBatches(8)(ROWS, batch_size=4)
    first, second = list(sampler), list(sampler)
    assert sorted(first) == sorted(second) == BATCHES
    assert first != second
    assert first[-1] == second[-1] == [40, 41]
    assert len(sampler) == 11


def test_an_epoch_can_be_resumed_and_depends_on_the_seed():
    def epoch_three(seed):
        sampler = pickle.loads(pickle.dumps(KeepBatches(4)))(ROWS, batch_size=4, seed=seed)
        sampler.set_epoch(3)
        return list(sampler)

    assert epoch_three(1) == epoch_three(1) != epoch_three(2)


def test_the_short_batch_can_be_dropped():
    sampler = KeepBatches(4)(ROWS, batch_size=4, drop_last=True)
    assert sorted(sampler) == BATCHES[:-1]
    assert len(sampler) == 10


@pytest.mark.parametrize("batch_size", [3, 16])
def test_batches_that_would_straddle_the_packed_ones_are_refused(batch_size):
    with pytest.raises(ValueError, match=f"batch_size: {batch_size}"):
        KeepBatches(8)(ROWS, batch_size=batch_size)


@pytest.mark.parametrize(("gpus", "per_device", "size"), [(2, 8, 8), (3, 4, 4), (2, 4, 8)])
def test_gpus_that_pool_their_batches_stay_within_a_packed_one(monkeypatch, gpus, per_device, size):
    torch = SimpleNamespace(cuda=SimpleNamespace(device_count=lambda: gpus))
    monkeypatch.setitem(sys.modules, "torch", torch)
    assert KeepBatches(8)(ROWS, batch_size=gpus * per_device).batch_size == size
    monkeypatch.setenv("LOCAL_RANK", "0")  # under torchrun, each process asks for its own batch
    with pytest.raises(ValueError, match="straddle"):
        KeepBatches(8)(ROWS, batch_size=16)
