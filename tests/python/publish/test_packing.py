"""The packer, against a plain count of collisions."""

import random

import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardneg.publish.packing import pack

KEYS = pa.list_(pa.int64())


def packed(rows, size):
    documents, answers = ([row[side] for row in rows] for side in (0, 1))
    order = pack(pa.array(documents, KEYS), pa.array(answers, KEYS), size)
    assert sorted(order) == list(range(len(rows)))
    return [rows[row] for row in order]


def colliding_batches(rows, size):
    def collides(batch):
        return any(
            set(holder[0]) & set(asker[1])
            for here, holder in enumerate(batch)
            for there, asker in enumerate(batch)
            if here != there
        )

    return sum(collides(rows[start : start + size]) for start in range(0, len(rows), size))


def test_rows_that_do_not_collide_keep_their_order():
    rows = [([row, 1000], [row]) for row in range(10)]
    assert packed(rows, 4) == rows


@pytest.mark.parametrize(
    "rival", [([1], [1]), ([9, 1], [9]), ([9], [9, 2])], ids=["positive", "negative", "reverse"]
)
def test_a_document_is_kept_from_the_row_that_it_answers(rival):
    rows = [([1, 2], [1]), rival, ([3], [3]), ([4], [4])]
    assert colliding_batches(rows, 2) == 1
    assert colliding_batches(packed(rows, 2), 2) == 0


def test_rivals_at_the_very_end_are_swapped_into_earlier_batches():
    rows = [([row], [row]) for row in range(1, 91)] + [([0], [0])] * 10
    assert colliding_batches(packed(rows, 10), 10) == 0


def test_a_tight_set_reaches_zero():
    rows = [([page], [page]) for page in range(40) for _ in range(9)]
    random.Random(0).shuffle(rows)
    assert colliding_batches(rows, 32) == 12
    assert colliding_batches(packed(rows, 32), 32) == 0


def test_what_cannot_be_avoided_is_gathered_in_one_batch():
    rows = [([0], [0])] * 15 + [([row], [row]) for row in range(1, 86)]
    random.Random(0).shuffle(rows)
    assert colliding_batches(packed(rows, 10), 10) == 1


keys = st.lists(st.integers(0, 12), min_size=1, max_size=3)


@given(st.lists(st.tuples(keys, keys), max_size=30), st.integers(1, 8))
def test_no_row_is_lost_and_the_order_repeats(rows, size):
    assert packed(rows, size) == packed(rows, size)
