"""Many seven-card hands at once, by tables that are filled from the ranking.

Without a flush only the ranks matter. Each card adds to a key that counts the low ranks, the high ranks and the suits,
and the two counts of ranks together give a place in a table of all 49,205 ways to hold seven ranks.
"""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fullring.cards.card import card_bit
from fullring.cards.ranking import SUIT
from fullring.cards.variant import Variant, find_variant

Numbers = NDArray[np.int64]

_CARDS: Final = 7
_ROWS: Final = 16_384  # at a time, so that the work stays in the processor's cache
_LOW_RANKS: Final = 7
_HIGH_SHIFT: Final = 40  # a key is: high ranks in base five << 40 | low ranks in base five << 16 | 4 bits for each suit
_LOW_SHIFT: Final = 16
_NO_CARDS: Final = 0x3333  # each suit counts from three, so that its fifth card sets its top bit
_FLUSH: Final = 0x8888


def evaluate_many(cards: ArrayLike, variant: str | Variant = "holdem") -> NDArray[np.int32]:
    """What `evaluate` gives for each row of an (n, 7) array of cards, in Hold'em or Six Plus."""
    game = find_variant(variant)
    if game.hole_played:
        raise ValueError(f"{game.name} needs to know which cards are the board: use evaluate")
    hands = np.asarray(cards)
    if hands.ndim != 2 or hands.shape[1] != _CARDS:
        raise ValueError(f"give one row of {_CARDS} cards for each hand, not an array of shape {hands.shape}")
    if hands.dtype.kind not in "iu":
        raise ValueError(f"cards are the whole numbers from 0 to 51, not {hands.dtype}")
    tables, values = _tables(game), np.empty(len(hands), np.int32)
    for start in range(0, len(hands), _ROWS):
        rows = hands[start : start + _ROWS]
        masks, keys = tables.add_up(rows)
        # A card outside the deck adds no bit, and a repeated one carries.
        short = np.bitwise_count(masks) != _CARDS
        if short.any():
            row = start + int(short.argmax())
            try:
                game.read(hands[row].tolist())
            except ValueError as error:
                raise ValueError(f"row {row}: {error}") from None
        values[start : start + _ROWS] = tables.values(masks, keys)
    return values


class _Tables:
    def __init__(self, game: Variant) -> None:
        one = np.zeros((256, 2), np.int64)  # by card, its mask and its key
        for card in game.deck:
            rank, suit = divmod(card, 4)
            count = 5**rank << _LOW_SHIFT if rank < _LOW_RANKS else 5 ** (rank - _LOW_RANKS) << _HIGH_SHIFT
            one[card] = card_bit(card), count | 1 << 4 * suit
        self._one = one + np.array([0, _NO_CARDS])
        # Two cards side by side read as one 16-bit number, which halves the look-ups.
        self._two = (one[:, None] + one).reshape(-1, 2)
        value = game.ranking.value
        flushes = [value(ranks) if 5 <= ranks.bit_count() <= _CARDS else 0 for ranks in range(SUIT + 1)]
        self._flush = np.array(flushes, np.int32)

        self._start, self._place = np.zeros(5**_LOW_RANKS, np.int64), np.zeros(5 ** (13 - _LOW_RANKS), np.int64)
        lows, highs = _rank_counts(_LOW_RANKS), _rank_counts(13 - _LOW_RANKS)
        low_sizes, high_sizes = lows.sum(axis=1), highs.sum(axis=1)
        unsuited: list[int] = []
        for size in range(_CARDS + 1):
            low, high = np.flatnonzero(low_sizes == size), np.flatnonzero(high_sizes == _CARDS - size)
            self._start[low] = len(unsuited) + np.arange(len(low)) * len(high)
            self._place[high] = np.arange(len(high))
            masks = np.add.outer(_rainbow(lows[low], 0, 0), _rainbow(highs[high], _LOW_RANKS, size))
            unsuited += map(value, masks.ravel().tolist())
        self._unsuited = np.array(unsuited, np.int32)

    def add_up(self, rows: NDArray[np.integer]) -> tuple[Numbers, Numbers]:
        """Each row's mask and key."""
        if rows.dtype != np.uint8:
            rows = rows.astype(np.int64).clip(-1, 255)  # so that no bad number wraps round to a card
        cards = np.ascontiguousarray(rows, np.uint8)
        sums = self._one.take(cards[:, -1], axis=0, mode="wrap")  # the quickest mode; nothing is out of range
        for column in cards[:, :-1].view(np.uint16).T:
            sums += self._two.take(column, axis=0, mode="wrap")
        return sums[:, 0], sums[:, 1]

    def values(self, masks: Numbers, keys: Numbers) -> NDArray[np.int32]:
        places = self._start.take(keys >> _LOW_SHIFT & (1 << _HIGH_SHIFT - _LOW_SHIFT) - 1, mode="wrap")
        places += self._place.take(keys >> _HIGH_SHIFT, mode="wrap")
        values = self._unsuited.take(places, mode="wrap")
        flushes = np.flatnonzero(keys & _FLUSH != 0)
        suits = masks[flushes] >> np.arange(0, 52, 13)[:, None] & SUIT
        values[flushes] = self._flush.take(suits).max(axis=0)
        return values


@cache
def _tables(game: Variant) -> _Tables:
    return _Tables(game)


def _rank_counts(ranks: int) -> NDArray[np.uint8]:
    """Row k is the digits of k in base five, lowest first: how many cards there are of each rank."""
    return np.indices((5,) * ranks, np.uint8).reshape(ranks, -1)[::-1].T


def _rainbow(counts: NDArray[np.uint8], first_rank: int, dealt: int) -> Numbers:
    """A mask for each row of counts. The suits go round in turn, after `dealt` cards, so that there is no flush."""
    masks = np.zeros(len(counts), np.int64)
    suit = np.full(len(counts), dealt)
    for rank, count in enumerate(counts.T, first_rank):
        for copy in range(4):
            masks |= np.where(copy < count, 1 << (suit + copy) % 4 * 13 + rank, 0)
        suit += count
    return masks
