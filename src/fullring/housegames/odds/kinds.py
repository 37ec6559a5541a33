"""Cards by kind, so that many deals are counted as one.

Unless the board has three of a suit only ranks matter, and there are 13 kinds of card. If it has, there are 26: each
rank out of that suit, and then each rank in it. A hand's `level` is its value's place among all 7,462.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fullring.cards.batch import evaluate_many
from fullring.cards.card import card_mask
from fullring.housegames.definition import HOLDEM, ROWS

Array = NDArray[Any]

FLUSH_DRAW = 3
"""The fewest cards of a suit on a board that lets anyone make a flush."""
_RANK_KEY = 5 ** np.arange(13, dtype=np.int64)
_SUITED_SHIFT = 32
KEY = np.concatenate([_RANK_KEY, _RANK_KEY + (1 << np.arange(13, dtype=np.int64) + _SUITED_SHIFT)])
"""By kind. A set's key is the sum of its cards': the ranks in base five, under a mask of those in the suit."""


def ranks_key(keys: Array) -> Array:
    return keys & (1 << _SUITED_SHIFT) - 1


def kind_of(cards: ArrayLike, suit: int | None) -> Array:
    numbers = np.asarray(cards, np.int64)
    return numbers >> 2 if suit is None else (numbers >> 2) + 13 * (numbers & 3 == suit)


class Sets:
    """Every way to hold so many cards by kind, with at least `suited` of them in the suit."""

    def __init__(self, stock: Array, size: int, suited: int = 0) -> None:
        kinds = repeats = np.zeros((1, 0), np.int8)
        for place in range(size):
            last = kinds[:, -1:] if place else np.full((1, 1), -1)
            again = np.where(np.arange(len(stock)) == last, repeats[:, -1:] + 1 if place else 0, 0)
            least = np.maximum(last, 13 if place >= size - suited else 0)
            rows, added = np.nonzero((np.arange(len(stock)) >= least) & (again < stock))
            kinds, repeats = np.c_[kinds[rows], added], np.c_[repeats[rows], again[rows, added]]
        keys = KEY[kinds].sum(axis=1)
        order = keys.argsort()
        self.keys: Array = keys[order]
        self.kinds: Array = kinds[order].T.copy()
        """One row for each card."""
        self._repeats = repeats[order].T.copy()
        self._orders = (self._repeats + 1).prod(axis=0)

    def find(self, keys: Array) -> Array:
        """Each one's place, or -1."""
        places = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[places] == keys, places, -1)

    def ways(self, stock: Array) -> Array:
        """In how many ways each can be dealt from so many cards of each kind."""
        ways: Array = (stock[self.kinds] - self._repeats).prod(axis=0) // self._orders
        return ways


class Kinds:
    def __init__(self, suited: bool) -> None:
        self.suited = suited
        self.stock = np.array([3] * 13 + [1] * 13 if suited else [4] * 13, np.int8)
        self.first, self.second = np.triu_indices(len(self.stock))
        """Of each hand, or any other two cards."""
        self.hand = np.zeros((len(self.stock),) * 2, np.intp)
        self.hand[self.first, self.second] = self.hand[self.second, self.first] = np.arange(len(self.first))
        self.hand_keys = KEY[self.first] + KEY[self.second]
        self.boards = Sets(self.stock, 5, FLUSH_DRAW * suited)

    @cached_property
    def plain_hands(self) -> Array:
        """Each hand by its ranks alone."""
        hands: Array = kinds_for(None).hand[self.first % 13, self.second % 13]
        return hands

    @cached_property
    def plain_boards(self) -> Array:
        return kinds_for(None).boards.find(ranks_key(self.boards.keys))

    def without(self, kinds: Iterable[int]) -> Array:
        stock: Array = self.stock - np.bincount(np.fromiter(kinds, int), minlength=len(self.stock)).astype(np.int8)
        return stock

    def left(self, stock: Array, dealt: Array) -> Array:
        """By kind and set, what stays of the stock once that set is dealt."""
        kinds = np.arange(len(stock))[:, None, None]
        left: Array = stock[:, None] - (kinds == dealt).sum(axis=1, dtype=np.int8)
        return left

    def hand_ways(self, left: Array) -> Array:
        """By hand and set, in how many ways it can be dealt from what is left."""
        paired = (self.first == self.second).astype(np.int8)[:, None]
        ways: Array = left[self.first] * (left[self.second] - paired) >> paired
        return ways

    def levels(self, boards: Array | slice, hands: Array | slice = slice(None)) -> Array:
        """By hand and board. What cannot be dealt has some level too."""
        plain: Array = ladder().sevens[self.plain_hands[hands]].take(self.plain_boards[boards], axis=1)
        if self.suited:
            masks = (self.hand_keys[hands, None] >> _SUITED_SHIFT) | (self.boards.keys[boards] >> _SUITED_SHIFT)
            np.maximum(plain, ladder().flushes.take(masks, mode="wrap"), out=plain)
        return plain


def kinds_for(suit: int | None) -> Kinds:
    """For boards that allow a flush in this suit, or in none."""
    return _kinds(suit is not None)


_kinds = cache(Kinds)


class Ladder:
    """The levels of hands, taken from the evaluator."""

    def __init__(self) -> None:
        value, plain = HOLDEM.ranking.value, kinds_for(None)
        fives = [value(card_mask(cards)) for cards in _rainbow(plain.boards).tolist()]
        flushes = [value(ranks) if 5 <= ranks.bit_count() <= 7 else 0 for ranks in range(1 << 13)]
        self._values = np.unique([it for it in fives + flushes if it])
        self.fives = self._level(fives)
        """By plain board."""
        self.flushes = self._level(flushes)
        """By the mask of one suit's ranks, and 0 for too few."""
        sevens = Sets(plain.stock, 7)
        self.sevens = self._level(evaluate_many(_rainbow(sevens)))[
            sevens.find(plain.boards.keys + plain.hand_keys[:, None])
        ]
        """By plain hand and plain board."""
        names = map(HOLDEM.ranking.category, self._values.tolist())
        self.rows = np.array([ROWS.index(name) if name in ROWS else len(ROWS) for name in names])
        """By level, its place in `ROWS`, or one past the end."""

    def least_pair(self, rank: int) -> int:
        return int(self._level(HOLDEM.ranking.value(card_mask([rank * 4, rank * 4 + 1]))))

    def paid(self, table: Sequence[int], otherwise: int) -> Array:
        """By level, what a table of the first so many `ROWS` pays."""
        paid: Array = np.array([*table, otherwise])[self.rows.clip(max=len(table))]
        return paid

    def _level(self, values: object) -> Array:
        return np.asarray(self._values.searchsorted(np.asarray(values)), np.int16)


ladder = cache(Ladder)


def _rainbow(sets: Sets) -> Array:
    """Cards of those ranks, with the suits in rotation."""
    cards: Array = sets.kinds.T * 4 + np.arange(len(sets.kinds)) % 4
    return cards
