"""Who wins on a board of which only the ranks are known, and who has the best flush in a suit.

A board is its ranks, four bits each. A lead is `value << SEATS | winners`, with a bit for each player who has that
value, and 0 if nobody has a hand of the kind.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.cards.ranking import Ranking, low_value
from fullring.cards.variant import Variant

if TYPE_CHECKING:
    from mypy_extensions import i64

SEATS: Final = 10
WINNERS: Final = 0x3FF

_DEUCES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
_UNRATED: Final = -1


class Showdown:
    """Hands that play any five of two hole cards and the board."""

    def __init__(self, holes: list[list[int]], ranking: Ranking) -> None:
        self.holes: Final = holes
        self.ranking: Final = ranking
        self._ranks: Final = [hole[0] >> 2 << 4 | hole[1] >> 2 for hole in holes]
        self._suited: list[int] = []

    def plain(self, board: i64) -> i64:
        """The lead for high, leaving flushes aside."""
        # At most two of a suit, so that two more cards make no flush.
        rainbow = _with_rank(_rainbow(board) | _bit(39 + (board >> 12 & 15)), board >> 16)
        lead: i64 = 0
        seat: i64 = 1
        for ranks in self._ranks:
            hole: i64 = ranks
            value = self.ranking.value(_with_rank(_with_rank(rainbow, hole & 15), hole >> 4))
            lead = _better(lead, value << SEATS | seat)
            seat <<= 1
        return lead

    def low(self, board: i64) -> i64:
        return 0

    def turn_to(self, suit: i64, most: i64) -> i64:
        """Makes `flush` judge this suit. Returns how many of it a board needs; `most` is all that one can have."""
        needed: i64 = 5
        for hole in self.holes:
            needed = min(needed, 5 - _in_suit(hole[0], suit) - _in_suit(hole[1], suit))
        if needed <= most:
            self._suited = [
                _in_suit(hole[0], suit) << (hole[0] >> 2) | _in_suit(hole[1], suit) << (hole[1] >> 2)
                for hole in self.holes
            ]
        return needed

    def flush(self, board: i64, size: i64) -> i64:
        """The lead among flushes, given the `size` cards of the board that are in the suit."""
        shared: i64 = 0
        for place in range(size):
            shared |= _bit(board >> 4 * place & 15)
        lead: i64 = 0
        seat: i64 = 1
        for ranks in self._suited:
            own: i64 = ranks
            if size == 5 or (own if size == 4 else own & (own - 1)):
                lead = _better(lead, self.ranking.value(shared | own) << SEATS | seat)
            seat <<= 1
        return lead


class OmahaShowdown(Showdown):
    """Hands that play two hole cards and three of the board."""

    def __init__(self, holes: list[list[int]], ranking: Ranking, has_low: bool) -> None:
        super().__init__(holes, ranking)
        self._plain: Final = _Pairs(holes, ranking)
        self._low: Final = _Pairs(holes, ranking, low=True) if has_low else None
        self._flush = self._plain

    def plain(self, board: i64) -> i64:
        return self._plain.lead(board, 5)

    def low(self, board: i64) -> i64:
        return 0 if self._low is None else self._low.lead(board, 5)

    def turn_to(self, suit: i64, most: i64) -> i64:
        if most >= 3:
            suited = [[card for card in hole if card & 3 == suit] for hole in self.holes]
            self._flush = _Pairs(suited, self.ranking, suited=True)
            if self._flush.pairs:
                return 3
        return most + 1

    def flush(self, board: i64, size: i64) -> i64:
        return self._flush.lead(board, size)


class _Pairs:
    """Every two cards that a player holds. A board's lead is the best over its triples, and each is rated once."""

    def __init__(self, holes: list[list[int]], ranking: Ranking, low: bool = False, suited: bool = False) -> None:
        owners: dict[int, int] = {}
        for seat, hole in enumerate(holes):
            ranks = sorted([card >> 2 for card in hole])
            for second in range(len(ranks)):
                for first in range(second):
                    pair = ranks[first] << 4 | ranks[second]
                    owners[pair] = owners.get(pair, 0) | 1 << seat
        self.pairs: Final = [pair << SEATS | seats for pair, seats in owners.items()]
        self._ranking: Final = ranking
        self._low: Final = low
        self._suited: Final = suited
        self._leads: Final = [_UNRATED] * 13**3

    def lead(self, board: i64, size: i64) -> i64:
        lead: i64 = 0
        for third in range(2, size):
            c = board >> 4 * third & 15
            for second in range(1, third):
                b = board >> 4 * second & 15
                for first in range(second):
                    a = board >> 4 * first & 15
                    triple = (a * 13 + b) * 13 + c
                    known: i64 = self._leads[triple]
                    if known == _UNRATED:
                        self._leads[triple] = known = self._rate(a, b, c)
                    lead = _better(lead, known)
        return lead

    def _rate(self, a: i64, b: i64, c: i64) -> i64:
        triple = _bit(a) | _bit(b) | _bit(c) if self._suited else _rainbow(a << 8 | b << 4 | c)
        lead: i64 = 0
        for entry in self.pairs:
            pair: i64 = entry
            cards = _with_rank(_with_rank(triple, pair >> SEATS & 15), pair >> SEATS + 4)
            value = low_value(cards) if self._low else self._ranking.value(cards)
            if value:
                lead = _better(lead, value << SEATS | pair & WINNERS)
        return lead


def showdown_of(holes: list[list[int]], variant: Variant) -> Showdown:
    if variant.hole_played:
        return OmahaShowdown(holes, variant.ranking, variant.has_low)
    return Showdown(holes, variant.ranking)


def _better(lead: i64, other: i64) -> i64:
    if lead ^ other <= WINNERS:
        return lead | other
    return lead if lead > other else other


def _rainbow(board: i64) -> i64:
    """A mask of three of the ranks, each in another suit."""
    return _bit(board & 15) | _bit(13 + (board >> 4 & 15)) | _bit(26 + (board >> 8 & 15))


def _with_rank(cards: i64, rank: i64) -> i64:
    """The mask with one more card of the rank, in the lowest suit that lacks it."""
    deuces: i64 = _DEUCES
    free = deuces << rank & ~cards
    return cards | free & -free


def _in_suit(card: i64, suit: i64) -> i64:
    return 1 if card & 3 == suit else 0


def _bit(place: i64) -> i64:
    one: i64 = 1
    return one << place
