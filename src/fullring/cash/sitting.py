"""What a cash game knows about a player, beyond their seat."""

from msgspec import Struct

AWAY_MS = 15 * 60_000
AWAY_ORBITS = 3
"""A player who sits out keeps the seat until both have passed (C6)."""

RETURN_MS = 7_200_000
"""How long blinds owed stay with a player who has left (C4)."""


class Owed(Struct, frozen=True, omit_defaults=True):
    big_blind: bool = False
    """Posted live."""
    small_blind: bool = False
    """Posted dead."""

    def __bool__(self) -> bool:
        return self.big_blind or self.small_blind


class Sitting(Struct, omit_defaults=True):
    new: bool = True
    """Not yet dealt in."""
    owed: Owed = Owed()
    wait_for_big_blind: bool = False
    orbits_missed: int = 0
    chips_coming: int = 0
    auto_top_up: int | None = None


class Departure(Struct):
    at: int
    owed: Owed
