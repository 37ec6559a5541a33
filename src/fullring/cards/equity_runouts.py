"""Shares out the pot over every way to finish the board.

Boards with the same ranks have the same winners unless there is a flush. So each group of them is settled once, as if
there were none. Then, as at most one suit of a board can make a flush, each suit in turn takes over the boards on which
its best flush beats that result. Before the flop this judges 6,175 groups in place of 1.7 million boards.
"""

from __future__ import annotations

from math import comb
from typing import TYPE_CHECKING, Final

from fullring.cards.equity_showdown import SEATS, WINNERS, showdown_of
from fullring.cards.variant import Variant

if TYPE_CHECKING:
    from mypy_extensions import i64

_HALF_POT: Final = 2520  # divides evenly among up to ten winners
_PORTION: Final = [_HALF_POT // max(1, winners.bit_count()) for winners in range(WINNERS + 1)]
_CHOOSE: Final = bytes([comb(cards, taken) for cards in range(5) for taken in range(8)])
_CATEGORY: Final = SEATS + 26  # where a lead has its category
_SPLIT: Final = WINNERS + 1


class _Groups:
    """Numbers the multisets of up to `size` ranks from 0, the empty one, whatever order the ranks come in."""

    def __init__(self, size: int) -> None:
        self.with_rank: Final[list[int]] = []  # at `group * 13 + rank`
        numbers = {0: 0}
        newest = [0]
        for _ in range(size):
            known = len(numbers)
            for counts in newest:
                for rank in range(13):
                    self.with_rank.append(numbers.setdefault(counts + (1 << 3 * rank), len(numbers)))
            newest = list(numbers)[known:]
        self.count: Final = len(numbers)


_GROUPS: Final[dict[int, _Groups]] = {}


class Runouts:
    def __init__(self, holes: list[list[int]], board: list[int], gone: i64, variant: Variant) -> None:
        """`gone` is the mask of the cards that cannot come. All the cards must have been checked."""
        to_come = variant.board_cards - len(board)
        groups = _GROUPS.get(to_come)
        if groups is None:
            groups = _GROUPS[to_come] = _Groups(to_come)
        self._board: Final = board
        self._to_come: Final[i64] = to_come
        self._gone: Final = gone
        self._lowest: Final = variant.ranking.lowest_rank
        self._showdown: Final = showdown_of(holes, variant)
        self._with_rank: Final = groups.with_rank
        self._results: Final = [0] * groups.count  # category, whether a low takes half, winners
        self._shares: Final = [0] * len(holes)
        self._halves: Final = [0] * (1 << len(holes))  # half pots won by each set of winners
        self._stock: i64 = 0  # how many cards of each rank can be dealt, four bits each
        self._flush: i64 = 0  # the lead that is being tried against each group, or 0 while they are settled
        self._taken: i64 = 0  # the half pots that it has won

    def shares(self) -> list[int]:
        """What each player wins over all the boards, in proportion."""
        stock: i64 = 0
        for suit in range(4):
            stock += self._live(suit)
        ranks: i64 = 0
        for card in self._board:
            ranks = ranks << 4 | card >> 2
        self._stock = stock
        self._deal(ranks, 0, self._to_come, self._lowest, 1)
        for suit in range(4):
            ranks = 0
            size: i64 = 0
            for card in self._board:
                if card & 3 == suit:
                    ranks = ranks << 4 | card >> 2
                    size += 1
            needed = self._showdown.turn_to(suit, size + self._to_come)
            if needed <= size + self._to_come:
                live = self._live(suit)
                self._stock = stock - live
                self._deal_suit(ranks, size, needed, 0, self._to_come, self._lowest, live)
        shares = self._shares
        for winners, halves in enumerate(self._halves):
            if halves:
                for seat in range(len(shares)):
                    if winners >> seat & 1:
                        shares[seat] += halves * _PORTION[winners]
        return shares

    def _live(self, suit: i64) -> i64:
        """A suit's part of the stock."""
        cards = ~self._gone >> 13 * suit
        live: i64 = 0
        for rank in range(self._lowest, 13):
            live |= (cards >> rank & 1) << 4 * rank
        return live

    def _deal(self, board: i64, group: i64, to_come: i64, lowest: i64, ways: i64) -> None:
        """Finishes the board from the stock with ranks from `lowest` up. `ways` counts the choices of suits."""
        if not to_come:
            if self._flush:
                self._try_flush(group, ways)
            else:
                self._settle(board, group, ways)
            return
        for rank in range(lowest, 13):
            cards = self._stock >> 4 * rank & 15
            longer, larger = board, group
            taken: i64 = 0
            while taken < cards and taken < to_come:
                taken += 1
                longer = longer << 4 | rank
                larger = self._with_rank[larger * 13 + rank]
                self._deal(longer, larger, to_come - taken, rank + 1, ways * _CHOOSE[cards * 8 + taken])

    def _settle(self, board: i64, group: i64, ways: i64) -> None:
        high = self._showdown.plain(board)
        low = self._showdown.low(board)
        result = high >> _CATEGORY << SEATS + 1 | high & WINNERS
        if low:
            result |= _SPLIT
            self._halves[low & WINNERS] += ways
        self._halves[high & WINNERS] += ways if low else 2 * ways
        self._results[group] = result

    def _deal_suit(self, suited: i64, size: i64, needed: i64, group: i64, to_come: i64, lowest: i64, live: i64) -> None:
        """Tries the boards with just these `size` cards of the suit, and then those with more."""
        if size >= needed:
            self._flush = self._showdown.flush(suited, size)
            self._taken = 0
            self._deal(0, group, to_come, self._lowest, 1)
            if self._taken:
                self._halves[self._flush & WINNERS] += self._taken
        if to_come:
            for rank in range(lowest, 13):
                if live >> 4 * rank & 1:
                    larger: i64 = self._with_rank[group * 13 + rank]
                    self._deal_suit(suited << 4 | rank, size + 1, needed, larger, to_come - 1, rank + 1, live)

    def _try_flush(self, group: i64, ways: i64) -> None:
        result: i64 = self._results[group]
        if (result ^ self._flush) & WINNERS and self._flush >> _CATEGORY > result >> SEATS + 1:
            halves = ways if result & _SPLIT else 2 * ways
            self._halves[result & WINNERS] -= halves
            self._taken += halves
