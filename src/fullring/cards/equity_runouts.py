"""Shares out the pot over every way to finish the board.

Boards with the same ranks have the same winners unless there is a flush. So each group of them is settled once, as if
there were none. Then, as at most one suit of a board can make a flush, each suit in turn takes over the boards on which
its best flush beats that result. Before the flop this judges 6,175 groups in place of 1.7 million boards.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from fullring.cards.equity_showdown import SEATS, WINNERS, Showdown, showdown_of
from fullring.cards.equity_values import packed
from fullring.cards.variant import Variant

if TYPE_CHECKING:
    from mypy_extensions import i64

_HALF_POT: Final = 2520  # divides evenly among up to ten winners
_PORTION: Final = [_HALF_POT // max(1, winners.bit_count()) for winners in range(WINNERS + 1)]
_CATEGORY: Final = SEATS + 26  # where a lead has its category


class _Groups:
    """Numbers the multisets of up to `size` ranks from 0, the empty one, whatever order the ranks come in."""

    def __init__(self, size: int) -> None:
        with_rank: list[int] = []
        numbers = {0: 0}
        newest = [0]
        for _ in range(size):
            known = len(numbers)
            for counts in newest:
                for rank in range(13):
                    with_rank.append(numbers.setdefault(counts + (1 << 3 * rank), len(numbers)))
            newest = list(numbers)[known:]
        self.with_rank: Final = packed(with_rank)  # at `group * 13 + rank`
        self.count: Final = len(numbers)


_GROUPS: Final[dict[int, _Groups]] = {}


class _Tally:
    """The half pots that one set of winners shares. Unlike a number in a list, it grows without allocating."""

    def __init__(self, winners: i64) -> None:
        self.winners: Final = winners
        self.halves: i64 = 0


class Runouts:
    def __init__(self, holes: list[list[int]], board: list[int], gone: i64, variant: Variant) -> None:
        """`gone` is the mask of the cards that cannot come. All the cards must have been checked."""
        to_come = variant.board_cards - len(board)
        groups = _GROUPS.get(to_come)
        if groups is None:
            groups = _GROUPS[to_come] = _Groups(to_come)
        self._players: Final[i64] = len(holes)
        self._board: Final = board
        self._to_come: Final[i64] = to_come
        self._gone: Final = gone
        self._lowest: Final = variant.ranking.lowest_rank
        self._has_low: Final = variant.has_low
        self._showdown: Final[Showdown] = showdown_of(holes, variant)
        self._with_rank: Final = groups.with_rank
        self._results: Final = [0] * groups.count  # `winners << 5 | category << 1`, plus 1 if no low takes half
        self._tallies: Final = [_Tally(0)]  # few sets of winners occur, so the others share this empty one
        self._by_winners: Final = self._tallies * (1 << len(holes))

    def shares(self) -> list[int]:
        """What each player wins over all the boards, in proportion."""
        stock = self._stock(0) + self._stock(1) + self._stock(2) + self._stock(3)
        ranks: i64 = 0
        for card in self._board:
            ranks = ranks << 4 | card >> 2
        if self._to_come:
            self._deal(ranks, 0, self._to_come, stock, self._lowest, 0, 1)
        else:
            self._settle(ranks, 0, 1)
        for suit in range(4):
            self._overturn(suit, stock)
        return [self._share(seat) for seat in range(self._players)]

    def _stock(self, suit: i64) -> i64:
        """How many cards of each rank can come in the suit, in four bits a rank."""
        cards = ~self._gone >> 13 * suit
        stock: i64 = 0
        rank: i64 = self._lowest
        while rank < 13:
            stock |= (cards >> rank & 1) << 4 * rank
            rank += 1
        return stock

    def _share(self, seat: i64) -> i64:
        share: i64 = 0
        for tally in self._tallies:
            if tally.winners >> seat & 1:
                portion: i64 = _PORTION[tally.winners]
                share += tally.halves * portion
        return share

    def _award(self, winners: i64, halves: i64) -> None:
        tally = self._by_winners[winners]
        if not tally.winners:
            tally = self._by_winners[winners] = _Tally(winners)
            self._tallies.append(tally)
        tally.halves += halves

    def _deal(self, board: i64, group: i64, to_come: i64, stock: i64, rank: i64, copies: i64, ways: i64) -> None:
        """Deals from `rank` up, of which `copies` have come already. `ways` counts the choices of suits so far."""
        one: i64 = 1
        while rank < 13:
            choices = ways * (stock >> 4 * rank & 15)
            if choices:
                if copies:
                    choices //= copies + 1  # the order of cards of one rank makes no new board
                larger: i64 = ord(self._with_rank[group * 13 + rank])
                if to_come > 1:
                    left = stock - (one << 4 * rank)
                    self._deal(board << 4 | rank, larger, to_come - 1, left, rank, copies + 1, choices)
                else:
                    self._settle(board << 4 | rank, larger, choices)
            rank += 1
            copies = 0

    def _settle(self, board: i64, group: i64, ways: i64) -> None:
        high = self._showdown.plain(board)
        low = self._showdown.low(board) if self._has_low else 0
        scoops: i64 = 1
        if low:
            scoops = 0
            self._award(low & WINNERS, ways)
        self._award(high & WINNERS, ways << scoops)
        self._results[group] = (high & WINNERS) << 5 | high >> _CATEGORY << 1 | scoops

    def _overturn(self, suit: i64, stock: i64) -> None:
        """Moves the high half of each board that a flush in this suit wins."""
        ranks: i64 = 0
        size: i64 = 0
        for card in self._board:
            if card & 3 == suit:
                ranks = ranks << 4 | card >> 2
                size += 1
        needed = self._showdown.turn_to(suit, size + self._to_come)
        if needed <= size + self._to_come:
            suited = self._stock(suit)
            self._deal_suit(ranks, size, needed, 0, self._lowest, suited, stock - suited, self._to_come)

    def _deal_suit(
        self, board: i64, size: i64, needed: i64, group: i64, rank: i64, suited: i64, others: i64, to_come: i64
    ) -> None:
        """Tries the boards with just these `size` cards of the suit, and then those with more, from `rank` up."""
        if size >= needed:
            flush = self._showdown.flush(board, size)
            taken = self._take_boards(flush >> _CATEGORY, group, to_come, others)
            self._award(flush & WINNERS, taken)
        while to_come > 0 and rank < 13:
            if suited >> 4 * rank & 1:
                larger: i64 = ord(self._with_rank[group * 13 + rank])
                self._deal_suit(board << 4 | rank, size + 1, needed, larger, rank + 1, suited, others, to_come - 1)
            rank += 1

    def _take_boards(self, category: i64, group: i64, to_come: i64, others: i64) -> i64:
        """The half pots that a flush takes from the group's boards. At most two cards of other suits are to come."""
        if not to_come:
            return self._take(category, group, 1)
        taken: i64 = 0
        rank: i64 = self._lowest
        while rank < 13:
            cards = others >> 4 * rank & 15
            larger: i64 = ord(self._with_rank[group * 13 + rank])
            if to_come == 1:
                taken += self._take(category, larger, cards)
            elif cards:
                river = rank
                ways = cards * (cards - 1) >> 1
                while river < 13:
                    taken += self._take(category, ord(self._with_rank[larger * 13 + river]), ways)
                    river += 1
                    ways = cards * (others >> 4 * river & 15)
            rank += 1
        return taken

    def _take(self, category: i64, group: i64, ways: i64) -> i64:
        result: i64 = self._results[group]
        if category <= result >> 1 & 15:
            return 0
        halves = ways << (result & 1)
        self._by_winners[result >> 5].halves -= halves
        return halves
