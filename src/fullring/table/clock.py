"""The action clock and the time bank (C7), and the pace of a table."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

Seconds = Annotated[int, Meta(ge=0, le=3600)]

GRACE_MS = 30_000
"""Added to every clock after a restart, for the players to find their way back."""
AWAY_TURN_MS = 1500
"""A player who is sitting out still has a moment to act, which brings them back."""


class Timing(Struct, frozen=True, forbid_unknown_fields=True):
    turn_seconds: Annotated[int, Meta(ge=5, le=3600)] = 20
    bank_seconds: Seconds = 20
    bank_gain_seconds: Seconds = 10
    bank_gain_hands: Annotated[int, Meta(ge=1, le=10_000)] = 50
    bank_most_seconds: Seconds = 90
    called_seconds: Seconds = 0
    """If not 0, there is no clock and no bank: a player has this long once another calls time."""
    pause_ms: Annotated[int, Meta(ge=0, le=60_000)] = 2500
    """Between hands. A showdown stays up twice as long."""
    bot_ms: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """If not 0, house bots take this long to act, as people would."""

    def bank_after(self, hands: int, bank: int) -> int:
        """A player's bank, in milliseconds, once they have been dealt their `hands`th hand."""
        if hands % self.bank_gain_hands:
            return bank
        return max(bank, min(bank + self.bank_gain_seconds * 1000, self.bank_most_seconds * 1000))

    def thinking(self, chance: Random, against_people: bool) -> int:
        """How long a house bot takes, whatever its cards. Among themselves they hurry."""
        if self.bot_ms:
            return self.bot_ms
        pace = min(self.pause_ms, 2500)
        return chance.randint(pace // 5, pace * 2 // 5) if against_people else pace // 8
