"""What a cash game knows about a player, beyond their seat."""

from typing import Literal

from msgspec import Struct, field

from fullring.cash.commands import Wishes
from fullring.game.durations import MINUTE
from fullring.game.till import Purse

AWAY_MS = 15 * MINUTE
AWAY_ORBITS = 3
"""A player who sits out keeps the seat until both have passed (C6)."""


class Owed(Struct, frozen=True, omit_defaults=True):
    big_blind: bool = False
    """Posted live."""
    small_blind: bool = False
    """Posted dead."""

    def __bool__(self) -> bool:
        return self.big_blind or self.small_blind


class FreeBlind(Struct):
    """A ticket that has been handed in (C12). Its value lies in the escrow."""

    ticket: int
    value: int
    unpaid: list[int]
    """The blinds that it has yet to pay."""
    in_play: int = 0
    """What it has put on the player's stack for this hand."""


class Sitting(Struct, omit_defaults=True):
    purse: Purse = field(default_factory=Purse)
    wishes: Wishes = Wishes()
    new: bool = True
    """Not yet dealt in."""
    owed: Owed = Owed()
    wait_for_big_blind: bool = False
    orbits_missed: int = 0
    """How often the big blind has passed them. The first time may come at once."""
    chips_coming: int = 0
    auto_top_up: int | None = None
    short_buy: Literal["unused", "coming", "used"] = "unused"
    free_blind: FreeBlind | None = None
