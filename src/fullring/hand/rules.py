"""The settings of a hand."""

from __future__ import annotations

from typing import Final, SupportsIndex

from fullring.cards.variant import STRAIGHT_OVER_TRIPS, Variant, find_variant
from fullring.hand.chips import at_least
from fullring.hand.limit import LIMITS, Limit
from fullring.hand.record import Record


class Rules(Record):
    """A variant, a limit and the stakes. Make it once and share it between hands.

    `ante` is paid by each player, or with `big_blind_ante` once by the big blind. For antes alone, set both blinds to
    0 and name a `min_bet`, which is otherwise the big blind (H7). `straddle` is posted by position 2.
    `straight_over_trips` is the Six Plus setting of H6. `bet_cap` is the most bets in a fixed-limit round (0: any).
    """

    def __init__(
        self,
        variant: str = "holdem",
        limit: str = "no-limit",
        small_blind: SupportsIndex = 1,
        big_blind: SupportsIndex = 2,
        ante: SupportsIndex = 0,
        straddle: SupportsIndex = 0,
        big_blind_ante: object = False,
        min_bet: SupportsIndex = 0,
        straight_over_trips: object = False,
        bet_cap: SupportsIndex = 4,
    ) -> None:
        game = find_variant(variant)
        if limit not in LIMITS:
            raise ValueError(f"unknown limit {limit!r}: choose from {', '.join(LIMITS)}")
        self.variant: Final = variant
        self.limit: Final = limit
        self.small_blind: Final = at_least(0, small_blind, "small_blind")
        self.big_blind: Final = at_least(0, big_blind, "big_blind")
        self.ante: Final = at_least(0, ante, "ante")
        self.straddle: Final = at_least(0, straddle, "straddle")
        self.big_blind_ante: Final = _switch(big_blind_ante, "big_blind_ante")
        self.min_bet: Final = at_least(0, min_bet, "min_bet") or self.big_blind
        self.straight_over_trips: Final = _switch(straight_over_trips, "straight_over_trips")
        self.bet_cap: Final = at_least(0, bet_cap, "bet_cap")
        self.game: Final[Variant] = STRAIGHT_OVER_TRIPS.get(variant, game) if self.straight_over_trips else game
        self.structure: Final[Limit] = LIMITS[limit]
        self._check_stakes()

    def _check_stakes(self) -> None:
        if self.small_blind > self.big_blind:
            raise ValueError(f"the small blind ({self.small_blind}) is larger than the big blind ({self.big_blind})")
        if not self.big_blind and not (self.ante and self.min_bet):
            raise ValueError("a game without a big blind needs an ante and a min_bet")
        if not self.big_blind and (self.big_blind_ante or self.straddle):
            raise ValueError("a big-blind ante or a straddle needs a big blind")
        if 0 < self.straddle <= self.big_blind:
            raise ValueError(f"the straddle ({self.straddle}) must be more than the big blind ({self.big_blind})")
        if self.straddle and self.structure.fixed_steps:
            raise ValueError(f"{self.limit} has no straddle")

    def fields(self) -> dict[str, object]:
        return {
            "variant": self.variant,
            "limit": self.limit,
            "small_blind": self.small_blind,
            "big_blind": self.big_blind,
            "ante": self.ante,
            "straddle": self.straddle,
            "big_blind_ante": self.big_blind_ante,
            "min_bet": self.min_bet,
            "straight_over_trips": self.straight_over_trips,
            "bet_cap": self.bet_cap,
        }


def _switch(setting: object, name: str) -> bool:
    """Also NumPy's booleans, which compiled code would refuse as a `bool`."""
    on = bool(setting)
    if setting not in (0, 1):
        raise ValueError(f"{name} is True or False, not {setting!r}")
    return on


def cards_needed(rules: Rules, players: int, boards: int = 1) -> int:
    """How many cards from the top of the deck a hand can use."""
    return rules.game.cards_needed(players, boards)
