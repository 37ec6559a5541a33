"""Casino Hold'em, exactly (G3 to G5)."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np

from fullring.housegames.casino_holdem import ACE, FLUSH_OR_BETTER, FOUR, CasinoHoldem
from fullring.housegames.odds.edges import CasinoHoldemOdds, Progress
from fullring.housegames.odds.flops import HAND_CARDS, HOLDS, Deck, FlopSums
from fullring.housegames.odds.kinds import KEY, Array, kinds_for, ladder
from fullring.housegames.odds.showdowns import Showdowns
from fullring.housegames.odds.spot import Spot

_CALL = CasinoHoldem.stages[0].antes["call"]
_DEALER_HANDS = comb(45, 2)
_ENDINGS = comb(47, 2) * _DEALER_HANDS
"""Of one hand and flop."""


def call_value(table: Sequence[int], hand: Sequence[int], flop: Sequence[int], dead: Sequence[int] = ()) -> Fraction:
    """The net result of a call, in antes. A fold's is -1."""
    spot = Spot(hand, flop, dead, ladder().least_pair(FOUR))
    net = _net(_paid(table), spot.levels, spot.wins, spot.losses, spot.under_floor, spot.dealer_hands)
    return Fraction(int(net.sum()), len(net) * spot.dealer_hands)


def work_out(table: tuple[int, ...], progress: Progress) -> CasinoHoldemOdds:
    paid, qualifying = _paid(table), ladder().least_pair(FOUR)

    def score(it: Showdowns) -> list[Array]:
        return [_net(paid, it.levels, it.wins, it.losses, it.under(qualifying), _DEALER_HANDS)]

    flops, alike = _distinct_flops()
    sums = FlopSums(Deck(lambda done: progress(0.7 * done)), score)
    call = sums.on(flops)[:, 0].round().astype(np.int64)
    ways = alike[:, None] * ~HOLDS[flops].any(axis=1)
    best, aa = np.maximum(call, -_ENDINGS), _aa_rows(flops)

    def total(each: Array) -> int:
        return int((each * ways).sum())

    spots = int(ways.sum())
    return CasinoHoldemOdds(
        table=table,
        deals=spots * _ENDINGS,
        best_play=total(best),
        never_folding_a_winner=total(np.where(aa[0] | aa[1], call, best)),
        always_calling=total(call),
        spots=spots,
        folded=total(call < best),
        aa_rows=tuple(map(total, aa)),
    )


def _paid(table: Sequence[int]) -> Array:
    """In doubles, which hold these whole numbers exactly."""
    return ladder().paid(table[:-1], table[-1]).astype(np.float64)


def _net(paid: Array, levels: Array, wins: Array, losses: Array, unqualified: Array, dealer_hands: int) -> Array:
    """Summed over the dealer's hands."""
    wins, losses = np.maximum(wins, unqualified), np.minimum(losses, dealer_hands - unqualified)
    net: Array = paid.take(levels) * wins + (_CALL * (wins - unqualified) - (1 + _CALL) * losses)
    return net


def _distinct_flops() -> tuple[Array, Array]:
    """The 1,755 that differ by more than the names of their suits, and how many each stands for."""
    flops = np.array(list(combinations(range(52), 3)))
    suits = np.sort([((flops & 3 == suit) << (flops >> 2)).sum(axis=1) for suit in range(4)], axis=0)
    keys = (suits << np.arange(0, 52, 13)[:, None]).sum(axis=0)
    _, firsts, counts = np.unique(keys, return_index=True, return_counts=True)
    return flops[firsts], counts


def _aa_rows(flops: Array) -> tuple[Array, Array]:
    """By flop and hand, whether each row is the one that pays."""
    plain = kinds_for(None)
    fives = ladder().fives[plain.boards.find(KEY[flops >> 2].sum(axis=1)[:, None] + plain.hand_keys)]
    levels = fives[:, plain.hand[tuple(HAND_CARDS.T >> 2)]]
    flop_suits, hand_suits = (np.bitwise_or.reduce(1 << (cards & 3), axis=1) for cards in (flops, HAND_CARDS))
    top = (np.bitwise_count(flop_suits[:, None] | hand_suits) == 1) | (ladder().rows[levels] < FLUSH_OR_BETTER)
    return top, ~top & (levels >= ladder().least_pair(ACE))
