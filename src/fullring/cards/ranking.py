"""How sets of cards rank (H3, H5, H6).

A high value is `category << 26 | made << 13 | kickers`: the category's place in the ranking, then two masks of ranks.
Masks with equally many ranks compare as numbers just as hands compare from the top card down, so no table of hands is
needed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

SUIT: Final = 0x1FFF
ACE: Final = 0x1000
NO_LOW: Final = 0

_COUNT: Final = bytes([ranks.bit_count() for ranks in range(SUIT + 1)])


class Ranking:
    """An order of the categories, weakest first, for a deck whose ranks start at `lowest_rank` (0 is the deuce)."""

    def __init__(self, categories: str, lowest_rank: int = 0) -> None:
        order = categories.split()
        self.categories: Final = tuple(order)
        self.lowest_rank: Final[i64] = lowest_rank
        self._pair: Final[i64] = order.index("pair") << 26
        self._two_pair: Final[i64] = order.index("two-pair") << 26
        self._trips: Final[i64] = order.index("three-of-a-kind") << 26
        self._straight: Final[i64] = order.index("straight") << 26
        self._flush: Final[i64] = order.index("flush") << 26
        self._full_house: Final[i64] = order.index("full-house") << 26
        self._quads: Final[i64] = order.index("four-of-a-kind") << 26
        self._straight_flush: Final[i64] = order.index("straight-flush") << 26

    def value(self, cards: i64) -> i64:
        """The value of the best five in a mask of at most seven cards. Greater wins."""
        clubs = cards & SUIT
        diamonds = cards >> 13 & SUIT
        hearts = cards >> 26 & SUIT
        spades = cards >> 39
        ranks = clubs | diamonds | hearts | spades
        straight: i64 = 0
        if _count(ranks) >= 5:
            # Five of seven cards in one suit leave too few for a full house or four of a kind.
            suited = flush_ranks(cards)
            if suited:
                top = self._straight_top(suited)
                return self._straight_flush | top << 13 if top else self._flush | _highest(suited, 5)
            top = self._straight_top(ranks)
            if top:
                straight = self._straight | top << 13
        twice = clubs & diamonds | hearts & spades | (clubs | diamonds) & (hearts | spades)
        thrice = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
        if thrice:
            value = self._three_or_more(ranks, twice, thrice, clubs & diamonds & hearts & spades)
        elif twice & (twice - 1):
            pairs = _highest(twice, 2)
            value = self._two_pair | pairs << 13 | _highest(ranks ^ pairs, 1)
        elif twice:
            value = self._pair | twice << 13 | _highest(ranks ^ twice, 3)
        else:
            value = _highest(ranks, 5)
        return value if value > straight else straight

    def category(self, value: i64) -> str:
        if value == self._straight_flush | ACE << 13:
            return "royal-flush"
        return self.categories[value >> 26]

    def _three_or_more(self, ranks: i64, twice: i64, thrice: i64, quads: i64) -> i64:
        if quads:
            return self._quads | quads << 13 | _highest(ranks ^ quads, 1)
        trips = _highest(thrice, 1)
        if twice != trips:
            return self._full_house | trips << 13 | _highest(twice ^ trips, 1)
        return self._trips | trips << 13 | _highest(ranks ^ trips, 2)

    def _straight_top(self, ranks: i64) -> i64:
        """The bit of the best straight's top rank, or 0."""
        ladder = ranks << 1 | ranks >> 12 << self.lowest_rank  # the ace again, one step under the lowest rank
        runs = ladder & ladder >> 1 & ladder >> 2 & ladder >> 3 & ladder >> 4
        return _highest(runs, 1) << 3 if runs else 0


def flush_ranks(cards: i64) -> i64:
    """The ranks of the suit that has five or more cards in the mask, or 0."""
    while cards:
        if _count(cards & SUIT) >= 5:
            return cards & SUIT
        cards >>= 13
    return 0


def low_value(cards: i64) -> i64:
    """The value of five cards as an eight-or-better low, or NO_LOW. Greater wins."""
    ranks = (cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT
    low_ranks = (ranks << 1 | ranks >> 12) & 0xFF
    return 0x100 - low_ranks if _count(low_ranks) == 5 else NO_LOW


def _count(ranks: i64) -> i64:
    return _COUNT[ranks]


def _highest(ranks: i64, wanted: i64) -> i64:
    spare = _count(ranks) - wanted
    while spare > 0:
        ranks &= ranks - 1
        spare -= 1
    return ranks


STANDARD: Final = Ranking(
    "high-card pair two-pair three-of-a-kind straight flush full-house four-of-a-kind straight-flush"
)
SIX_PLUS: Final = Ranking(
    "high-card pair two-pair straight three-of-a-kind full-house flush four-of-a-kind straight-flush", lowest_rank=4
)
SIX_PLUS_STRAIGHT_OVER_TRIPS: Final = Ranking(
    "high-card pair two-pair three-of-a-kind straight full-house flush four-of-a-kind straight-flush", lowest_rank=4
)
