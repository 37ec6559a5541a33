"""The values of seven cards by their ranks alone, asked of the ranking once and then looked up.

Ranks have a key that adds up: how many there are of each, in base five, with the nine and above in the upper bits. Each
half of a key has a place, and the sum of the two places numbers all sets of seven ranks without gaps.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.cards.ranking import SUIT, Ranking

if TYPE_CHECKING:
    from mypy_extensions import i64

_LOWER_RANKS: Final = 7
_UPPER_RANKS: Final = 6
_LOWER_KEYS: Final = 5**_LOWER_RANKS
_LOWER_BITS: Final = 17
_LOWER: Final = 0x1FFFF

_KEY: Final[list[int]] = [5 ** (rank % _LOWER_RANKS) << rank // _LOWER_RANKS * _LOWER_BITS for rank in range(13)]


def rank_key(rank: i64) -> i64:
    return _KEY[rank]


class _Value:
    """Compiled, an attribute is a machine integer, where an item of a list has to be unboxed."""

    def __init__(self, number: i64) -> None:
        self.number: Final = number


def packed(numbers: list[int]) -> str:
    """A table to read with `ord`. Compiled, text is the one array of 16-bit numbers that is read without a call."""
    return "".join([chr(number) for number in numbers])


class Values:
    def __init__(self, ranking: Ranking) -> None:
        lower, upper = [0] * _LOWER_KEYS, [0] * 5**_UPPER_RANKS
        places = 0
        for lows, highs in zip(_keys_by_size(_LOWER_RANKS), _keys_by_size(_UPPER_RANKS)[::-1], strict=True):
            for place, key in enumerate(lows):
                lower[key] = place
            for key in highs:
                upper[key] = places
                places += len(lows)
        self._ranking: Final = ranking
        self._lower: Final = packed(lower)
        self._upper: Final = packed(upper)
        self._plain: Final = [_Value(0)] * places
        self._suited: Final = [_Value(0)] * (SUIT + 1)
        self._shared: Final[dict[int, _Value]] = {}  # one object for each value, so that all fit the processor's cache

    def plain(self, key: i64) -> i64:
        """The value of seven cards that make no flush."""
        lower: i64 = ord(self._lower[key & _LOWER])
        upper: i64 = ord(self._upper[key >> _LOWER_BITS])
        return self._plain[lower + upper].number or self._learn(self._plain, lower + upper, _rainbow(key))

    def suited(self, ranks: i64) -> i64:
        """The value of a mask of five to seven ranks in one suit."""
        return self._suited[ranks].number or self._learn(self._suited, ranks, ranks)

    def _learn(self, table: list[_Value], place: i64, cards: i64) -> i64:
        number = self._ranking.value(cards)
        table[place] = self._shared.setdefault(number, _Value(number))
        return number


_VALUES: Final[dict[Ranking, Values]] = {}


def values_of(ranking: Ranking) -> Values:
    values = _VALUES.get(ranking)
    if values is None:
        values = _VALUES[ranking] = Values(ranking)
    return values


def _keys_by_size(ranks: int) -> list[list[int]]:
    """The keys of the sets of none to seven cards, among so many ranks."""
    keys: list[list[int]] = [[0], [], [], [], [], [], [], []]
    for _ in range(ranks):
        keys = [[key * 5 + n for n in range(min(size, 4) + 1) for key in keys[size - n]] for size in range(8)]
    return keys


def _rainbow(key: i64) -> i64:
    """A mask of the key's ranks, with the suits in rotation."""
    counts: i64 = (key >> _LOWER_BITS) * _LOWER_KEYS + (key & _LOWER)
    cards: i64 = 0
    suit: i64 = 0
    rank: i64 = 1
    while counts:
        for _ in range(counts % 5):
            cards |= rank << 13 * suit
            suit = (suit + 1) & 3
        counts //= 5
        rank <<= 1
    return cards
