"""Who wins on a board of which only the ranks are known, and who has the best flush in a suit.

A board is its ranks, four bits each. A lead is `value << SEATS | winners`, with a bit for each player who has that
value, and 0 if nobody has a hand of the kind.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.cards.card import card_bit
from fullring.cards.equity_values import rank_key, values_of
from fullring.cards.ranking import SUIT, Ranking, low_value
from fullring.cards.variant import Variant

if TYPE_CHECKING:
    from mypy_extensions import i64

SEATS: Final = 10
WINNERS: Final = 0x3FF

_DEUCES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
_UNRATED: Final = -1


class Showdown:
    """One way to form hands, for the hole cards of one deal."""

    def plain(self, board: i64) -> i64:
        """The lead for high, leaving flushes aside."""
        raise NotImplementedError

    def low(self, board: i64) -> i64:
        """The lead for low."""
        return 0

    def turn_to(self, suit: i64, most: i64) -> i64:
        """Makes `flush` judge this suit. Returns how many of it a board needs; `most` is all that one can have."""
        raise NotImplementedError

    def flush(self, board: i64, size: i64) -> i64:
        """The lead among flushes, given the `size` cards of the board that are in the suit."""
        raise NotImplementedError


class _Holding:
    """Two hole cards, linked to the next player's: compiled, that is quicker to walk than a list."""

    def __init__(self, first: i64, second: i64, following: _Holding | None) -> None:
        self.cards: Final = card_bit(first) | card_bit(second)
        self.key: Final = rank_key(first >> 2) + rank_key(second >> 2)
        self.following: Final = following
        self.suited: i64 = 0  # the ranks in the suit that is being judged
        self.needed: i64 = 5


class _HoldemShowdown(Showdown):
    """Hands that play any five of two hole cards and the board."""

    def __init__(self, holes: list[list[int]], ranking: Ranking) -> None:
        first: _Holding | None = None
        for hole in reversed(holes):
            first = _Holding(hole[0], hole[1], first)
        self._first: Final = first
        self._values: Final = values_of(ranking)
        self._turn: i64 = -1  # boards come in runs that differ only in their last card
        self._turn_key: i64 = 0

    def plain(self, board: i64) -> i64:
        turn = board >> 4
        if turn != self._turn:
            self._turn = turn
            self._turn_key = (
                rank_key(turn & 15) + rank_key(turn >> 4 & 15) + rank_key(turn >> 8 & 15) + rank_key(turn >> 12)
            )
        key = self._turn_key + rank_key(board & 15)
        lead: i64 = 0
        seat: i64 = 1
        holding = self._first
        while holding is not None:
            lead = _better(lead, self._values.plain(key + holding.key) << SEATS | seat)
            seat <<= 1
            holding = holding.following
        return lead

    def turn_to(self, suit: i64, most: i64) -> i64:
        needed: i64 = 5
        holding = self._first
        while holding is not None:
            holding.suited = ranks = holding.cards >> 13 * suit & SUIT
            holding.needed = 3 if ranks & (ranks - 1) else 4 if ranks else 5
            needed = min(needed, holding.needed)
            holding = holding.following
        return needed

    def flush(self, board: i64, size: i64) -> i64:
        shared: i64 = 0
        for place in range(size):
            shared |= _bit(board >> 4 * place & 15)
        lead: i64 = 0
        seat: i64 = 1
        holding = self._first
        while holding is not None:
            if size >= holding.needed:
                lead = _better(lead, self._values.suited(shared | holding.suited) << SEATS | seat)
            seat <<= 1
            holding = holding.following
        return lead


class _OmahaShowdown(Showdown):
    """Hands that play two hole cards and three of the board."""

    def __init__(self, holes: list[list[int]], ranking: Ranking, has_low: bool) -> None:
        self._holes: Final = holes
        self._ranking: Final = ranking
        self._plain: Final = _Pairs(holes, ranking)
        self._low: Final = _Pairs(holes, ranking, low=True) if has_low else None
        self._flush = self._plain

    def plain(self, board: i64) -> i64:
        return self._plain.lead(board, 5)

    def low(self, board: i64) -> i64:
        return 0 if self._low is None else self._low.lead(board, 5)

    def turn_to(self, suit: i64, most: i64) -> i64:
        if most >= 3:
            suited = [[card for card in hole if card & 3 == suit] for hole in self._holes]
            self._flush = _Pairs(suited, self._ranking, suited=True)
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
        apart: i64 = 0 if self._suited else 13  # in three suits, two more cards make no flush
        triple = _bit(a) | _bit(b + apart) | _bit(c + 2 * apart)
        lead: i64 = 0
        for entry in self.pairs:
            pair: i64 = entry
            cards = _with_rank(_with_rank(triple, pair >> SEATS & 15), pair >> SEATS + 4)
            value = low_value(cards) if self._low else self._ranking.value(cards)
            if value:
                lead = _better(lead, value << SEATS | pair & WINNERS)
        return lead


def showdown_of(holes: list[list[int]], variant: Variant) -> Showdown:
    if (variant.hole_played or variant.hole_cards) != 2 or (variant.has_low and not variant.hole_played):
        raise ValueError(f"equity covers hands that are formed as in Hold'em or Omaha, and {variant.name}'s are not")
    if variant.hole_played:
        return _OmahaShowdown(holes, variant.ranking, variant.has_low)
    return _HoldemShowdown(holes, variant.ranking)


def _better(lead: i64, other: i64) -> i64:
    # Arithmetic, because the processor cannot guess who wins: a sign bit masks the side that is behind.
    return lead & ~((lead | WINNERS) - other >> 63) | other & ~((other | WINNERS) - lead >> 63)


def _with_rank(cards: i64, rank: i64) -> i64:
    """The mask with one more card of the rank, in the lowest suit that lacks it."""
    deuces: i64 = _DEUCES
    free = deuces << rank & ~cards
    return cards | free & -free


def _bit(place: i64) -> i64:
    one: i64 = 1
    return one << place
