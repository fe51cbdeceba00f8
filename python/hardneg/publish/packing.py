"""Orders rows so that no batch holds a document that answers another of its rows.

Which documents answer which rows is decided in SQL. Here both are only integer keys.
"""

from collections import deque
from itertools import cycle, islice

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

LOOKAHEAD = 32  # batches' worth of rows that one batch may refuse before it has to take some
PARTNERS = 32  # tried for a colliding row in each round of swaps
ROUNDS = 8
TRIES = 50_000  # rows weighed for swaps in all: a set that needs more is too dense to reach zero

Integers = NDArray[np.int64]


def pack(documents: pa.ListArray, answers: pa.ListArray, batch_size: int) -> list[int]:
    """The rows' numbers in their new order, which stays close to the given one.

    `documents` lists the keys that each row brings to a batch, and `answers` those that answer it.
    Collisions that cannot be avoided are gathered in as few batches as possible.
    """
    held, wanted = _Keys(documents), _Keys(answers)
    order, forced = _fill(held, wanted, batch_size)
    if not forced or len(order) <= batch_size:
        return order
    batches = _Batches(order, batch_size, held, wanted)
    for _ in range(ROUNDS):
        forced = [suspect for row in forced for suspect in batches.move_out(row)]
    return batches.order


class _Keys:
    """A list of keys for each row."""

    def __init__(self, lists: pa.ListArray) -> None:
        self.keys: Integers = lists.flatten().to_numpy()
        self.lengths: Integers = lists.value_lengths().to_numpy()
        self._starts: list[int] = [0, *self.lengths.cumsum().tolist()]

    def __getitem__(self, row: int) -> list[int]:
        keys: list[int] = self.keys[self._starts[row] : self._starts[row + 1]].tolist()
        return keys


class _Index:
    """The rows that list each key."""

    def __init__(self, lists: _Keys) -> None:
        by_key = lists.keys.argsort()
        self._keys = lists.keys[by_key]
        self._rows = np.arange(len(lists.lengths)).repeat(lists.lengths)[by_key]

    def rows_of(self, keys: list[int]) -> list[Integers]:
        sought = np.array(keys, self._keys.dtype)
        starts, ends = self._keys.searchsorted(sought), self._keys.searchsorted(sought, "right")
        return [self._rows[start:end] for start, end in zip(starts, ends, strict=True)]


def _fill(documents: _Keys, answers: _Keys, batch_size: int) -> tuple[list[int], list[int]]:
    """Gives each batch the first rows that fit. Also returns those that it took without fitting."""
    waiting = deque(range(len(documents.lengths)))
    order: list[int] = []
    forced: list[int] = []
    while waiting:
        held: set[int] = set()
        wanted: set[int] = set()
        refused: list[int] = []
        room = batch_size
        while waiting and room and len(refused) < LOOKAHEAD * batch_size:
            row = waiting.popleft()
            own_documents, own_answers = documents[row], answers[row]
            if held.isdisjoint(own_answers) and wanted.isdisjoint(own_documents):
                held.update(own_documents)
                wanted.update(own_answers)
                order.append(row)
                room -= 1
            else:
                refused.append(row)
        order += refused[:room]
        forced += refused[:room]
        waiting.extendleft(reversed(refused[room:]))
    return order, forced


class _Batches:
    """An order that swaps improve. No swap brings a collision to a batch that had none."""

    def __init__(self, order: list[int], size: int, documents: _Keys, answers: _Keys) -> None:
        self.order = order
        self._size = size
        self._count = -(-len(order) // size)
        self._positions = np.argsort(order)
        self._documents, self._answers = documents, answers
        self._holders, self._askers = _Index(documents), _Index(answers)
        self._turn = 0
        self._tries = 0

    def move_out(self, row: int) -> list[int]:
        """Swaps a colliding row into a batch that it fits. Returns the row that still collides."""
        if self._tries > TRIES:
            return []
        home = self._positions[row] // self._size
        clashes = self._clashes(row)
        if not clashes[home]:
            return []
        self._turn += 1
        free = np.roll(np.flatnonzero(clashes == 0), self._turn)
        for batch in islice(cycle(free), PARTNERS):
            self._turn += 1
            members = self.order[batch * self._size : (batch + 1) * self._size]
            partner = members[self._turn * 7919 % len(members)]  # a prime, to vary the member
            # An even trade counts, as the partner may fit where this row does not.
            left = self._clashes(partner)[home]
            if left <= clashes[home]:
                self._swap(row, partner)
                return [partner] if left else []
        return [row]

    def _clashes(self, row: int) -> Integers:
        """How many collisions the row would have in each batch."""
        self._tries += 1
        holders = self._holders.rows_of(self._answers[row])
        rivals = np.concatenate(holders + self._askers.rows_of(self._documents[row]))
        batches = self._positions[rivals[rivals != row]] // self._size
        return np.bincount(batches, minlength=self._count)

    def _swap(self, row: int, partner: int) -> None:
        here, there = self._positions[[row, partner]]
        self._positions[[row, partner]] = there, here
        self.order[here], self.order[there] = partner, row
