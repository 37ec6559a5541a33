"""One hand against every dealer's hand, on every board that can still come."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from fullring.housegames.definition import ROWS
from fullring.housegames.odds.kinds import FLUSH_DRAW, KEY, Array, kind_of, kinds_for, ladder


class Spot:
    """For a board of two cards or more. Each array has an entry for each run-out."""

    def __init__(self, hand: Sequence[int], board: Sequence[int], dead: Sequence[int] = (), floor: int = 0) -> None:
        self.unseen = np.setdiff1d(np.arange(52), [*hand, *board, *dead])
        self.runouts = _choices(len(self.unseen), 5 - len(board))
        """As places in `unseen`."""
        self.dealer_hands = comb(len(self.unseen) - 5 + len(board), 2)
        boards = np.c_[np.tile(board, (len(self.runouts), 1)), self.unseen[self.runouts]]
        counts = np.zeros((4, len(boards)), np.int64)
        flushing = [(boards & 3 == suit).sum(axis=1) >= FLUSH_DRAW for suit in range(4)]
        for suit, among in [*enumerate(flushing), (None, ~np.any(flushing, axis=0))]:
            counts[:, among] = _showdowns(hand, boards[among], dead, floor, suit)
        self.levels, self.wins, self.losses, self.under_floor = counts
        """The hand's level, and how many of the dealer's hands are under it, over it, and under the level `floor`."""


@cache
def _choices(cards: int, size: int) -> Array:
    return np.array(list(combinations(range(cards), size)))


def _showdowns(hand: Sequence[int], boards: Array, dead: Sequence[int], floor: int, suit: int | None) -> Array:
    kinds = kinds_for(suit)
    keys, places = np.unique(KEY[kind_of(boards, suit)].sum(axis=1), return_inverse=True)
    alike = kinds.boards.find(keys)
    ways = kinds.hand_ways(kinds.left(kinds.without(kind_of([*hand, *dead], suit)), kinds.boards.kinds[:, alike]))
    theirs = kinds.levels(alike)
    ours = theirs[kinds.hand[tuple(kind_of(hand, suit))]]
    counts = [(ways * it).sum(axis=0, dtype=np.int16) for it in (theirs < ours, theirs > ours, theirs < floor)]
    showdowns: Array = np.array([ours, *counts])[:, places]
    return showdowns


def boards_by_row(hand: Sequence[int], dead: Sequence[int] = ()) -> list[int]:
    """On how many of all boards the hand makes each of `ROWS`."""
    plain, rows = kinds_for(None), ladder().rows
    by_ranks = rows[plain.levels(slice(None), plain.hand[tuple(kind_of(hand, None))][None])[0]]
    counts = np.zeros(len(ROWS) + 1)
    for suit in (None, *range(4)):
        kinds = kinds_for(suit)
        ways = kinds.boards.ways(kinds.without(kind_of([*hand, *dead], suit)))
        made = rows[kinds.levels(slice(None), kinds.hand[tuple(kind_of(hand, suit))][None])[0]]
        counts += np.bincount(made, ways, len(counts))
        if suit is not None:  # these have been counted by their ranks
            counts -= np.bincount(by_ranks[kinds.plain_boards], ways, len(counts))
    return [int(count) for count in counts[:-1]]
