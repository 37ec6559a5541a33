"""Every hand against every dealer's hand, on every board, by kinds.

The dealer cannot hold a card that is out. So from the count of all hands on a board go those that hold each such card,
and back come those that hold two.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from msgspec import Struct

from fullring.housegames.odds.kinds import Array, Kinds

BOARDS_AT_A_TIME = 1024  # so that the work stays in the processor's cache
_IN_A_BYTE = 15  # a kind of hand can be dealt in 16 ways at most


class Showdowns(Struct):
    """Arrays are by hand and board."""

    kinds: Kinds
    boards: slice
    left: Array
    """By kind and board, the cards that are not on it."""
    levels: Array
    wins: Array
    losses: Array
    """How many of the dealer's hands it beats, and how many beat it."""

    @classmethod
    def on(cls, kinds: Kinds, boards: slice) -> "Showdowns":
        left, levels = kinds.left(kinds.stock, kinds.boards.kinds[:, boards]), kinds.levels(boards)
        counts = _under_and_over(levels, levels, kinds.hand_ways(left))
        square = levels[kinds.hand]
        holding = _under_and_over(square, square[:, :, None], _partners(left)[:, :, None])
        counts -= holding[:, kinds.first, kinds.second] + holding[:, kinds.second, kinds.first]
        return cls(kinds, boards, left, levels, *counts)

    def without(self, dead: Sequence[int]) -> "Showdowns":
        """With cards of these kinds out of the deck."""
        kinds, levels, counts = self.kinds, self.levels, np.array([self.wins, self.losses])
        both = [levels[kinds.hand[pair]] for pair in combinations(dead, 2)]
        for kind in dead:
            holding = levels[kinds.hand[kind]]
            counts -= _under_and_over(levels, holding, _partners(self.left)[:, kind])
            both += [holding[kinds.first], holding[kinds.second]]
        for theirs in both:
            counts[0] += theirs < levels
            counts[1] += theirs > levels
        return Showdowns(kinds, self.boards, self.left, levels, *counts)

    def under(self, floor: int) -> Array:
        """How many of the dealer's hands are under this level, with no dead cards."""
        kinds, weak = self.kinds, self.levels < floor
        everyone = (weak * kinds.hand_ways(self.left)).sum(axis=0, dtype=np.int16)
        holding = (weak[kinds.hand] * _partners(self.left)).sum(axis=0, dtype=np.int16)
        under: Array = everyone - holding[kinds.first] - holding[kinds.second] + weak
        return under


def _partners(left: Array) -> Array:
    """By partner's kind, own kind and board: with how many cards one card can make a hand."""
    partners: Array = left[:, None] - np.eye(len(left), dtype=np.int8)[:, :, None]
    return partners


def _under_and_over(levels: Array, rivals: Array, ways: Array) -> Array:
    """How many rivals are under each level, and how many over. Sums in bytes are several times as quick."""
    counts, ways = np.zeros((2, *levels.shape), np.int16), ways.astype(np.uint8)
    found = np.empty(levels.shape, bool)
    weighted = found.view(np.uint8)
    for count, compare in zip(counts, (np.less, np.greater), strict=True):
        for start in range(0, len(rivals), _IN_A_BYTE):
            some = np.zeros(levels.shape, np.uint8)
            for rival in range(start, min(start + _IN_A_BYTE, len(rivals))):
                compare(rivals[rival], levels, out=found)
                weighted *= ways[rival]
                some += weighted
            count += some
    return counts
