"""What is kept of a long calculation, and the edges that follow from it at once.

The calculation depends on a game's main pay table alone. So a change of limits or of a side bet's table needs no other.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import combinations
from math import comb
from operator import mul

from msgspec import Struct, json

from fullring.housegames.settings import CasinoHoldemPays, HouseGameRules, Pays, TexasSwitchPays

Progress = Callable[[float], None]
"""Is told the share that is done."""

HANDS = tuple(combinations(range(52), 2))
DEFAULTS_FILE = "defaults.json"


class Edges(Struct):
    """What the house keeps under the player's best play. Below 0 the player has the edge."""

    ante: float
    """For each ante, with no side bet."""
    error: float | None
    """The standard error of `ante` if it is sampled, and None if it is exact."""
    side: float
    """For each unit of the side bet, played for that bet alone."""
    together: float
    """For each ante, with the side bet within the limits that suits the player best, which may be none."""

    @property
    def player_has_edge(self) -> bool:
        return min(self.ante, self.side, self.together) < 0


class CasinoHoldemOdds(Struct, frozen=True, tag="casino-holdem"):
    """Net results in antes, summed over every deal."""

    table: tuple[int, ...]
    deals: int
    best_play: int
    never_folding_a_winner: int
    """Of the AA bet."""
    always_calling: int
    spots: int
    """How many hands and flops there are."""
    folded: int
    aa_rows: tuple[int, ...]
    """How many of the spots each row pays."""


class Opening(Struct, frozen=True, array_like=True):
    """One of Texas Switch's 169 starting hands. Values are in antes, and a list has one for each pre-flop stake."""

    kept: list[float]
    switch: float
    drawn: list[float]
    """If the player has switched to it, before allowing for the discards."""
    discard_effects: list[list[int]]
    """What one discard adds to those, in thousandths, by `discard_class`."""
    kept_rows: list[int]
    """On how many boards it makes each row of the Bonus."""
    switch_rows: list[int]
    """The same for the sets of seven cards without it."""

    def bonus(self, pays: TexasSwitchPays) -> tuple[Fraction, Fraction]:
        """What a unit of the Bonus is worth if the hand is kept, and if it is switched."""
        kept = side_bet_value(pays.bonus, self.kept_rows, comb(50, 5))
        return kept, side_bet_value(pays.bonus, self.switch_rows, comb(50, 7))


class TexasSwitchOdds(Struct, frozen=True, tag="texas-switch"):
    table: tuple[int, ...]
    openings: list[Opening]
    """By `hand_class`."""
    error: float

    @property
    def share_switched(self) -> float:
        openings = (self.openings[hand_class(hand)] for hand in HANDS)
        return sum(it.switch > max(it.kept) for it in openings) / len(HANDS)


Odds = CasinoHoldemOdds | TexasSwitchOdds


def hand_class(hand: Sequence[int]) -> int:
    """A place in the usual chart of 13 by 13, with suited hands on one side of the pairs."""
    low, high = sorted(hand)
    return (high >> 2) * 13 + (low >> 2) if low & 3 == high & 3 else (low >> 2) * 13 + (high >> 2)


def discard_class(hand: Sequence[int], discard: int) -> int:
    """Its rank, and whether it has the suit of the hand's higher card, of the lower, or of neither."""
    return (discard >> 2) * 3 + [max(hand) & 3, min(hand) & 3, discard & 3].index(discard & 3)


def main_table(pays: Pays) -> tuple[int, ...]:
    """The key of its odds. The two games' tables differ in length."""
    return pays.ante if isinstance(pays, CasinoHoldemPays) else pays.ante_bonus


@cache
def shipped() -> dict[tuple[int, ...], Odds]:
    """The default tables' odds, which scripts/generate-odds writes."""
    stored = (files("fullring.housegames.odds") / DEFAULTS_FILE).read_bytes()
    return {odds.table: odds for odds in json.decode(stored, type=list[Odds])}


def side_bet_value(table: Sequence[int], rows: Sequence[int], out_of: int) -> Fraction:
    return Fraction(sum(map(mul, table, rows)) + sum(rows) - out_of, out_of)


def edges_of(rules: HouseGameRules, odds: Odds) -> Edges:
    """Best play's value is convex in the side bet's size, so the best is none or the most that the limits allow."""
    pays, most = rules.pays, rules.most / rules.least
    if isinstance(odds, CasinoHoldemOdds) and isinstance(pays, CasinoHoldemPays):
        alone, side = odds.best_play / odds.deals, float(side_bet_value(pays.aa, odds.aa_rows, odds.spots))
        return Edges(-alone, None, -side, -max(alone, odds.never_folding_a_winner / odds.deals + most * side))
    if isinstance(odds, TexasSwitchOdds) and isinstance(pays, TexasSwitchPays):
        values = [(max(it.kept), it.switch, *map(float, it.bonus(pays))) for it in odds.openings]

        def best(ante: float, bonus: float) -> float:
            by_class = [max(ante * a + bonus * c, ante * b + bonus * d) for a, b, c, d in values]
            return sum(by_class[hand_class(hand)] for hand in HANDS) / len(HANDS)

        alone = best(1, 0)
        return Edges(-alone, odds.error, -best(0, 1), -max(alone, best(1, most)))
    raise TypeError("these are the odds of another game")
