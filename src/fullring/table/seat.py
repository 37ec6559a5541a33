"""A player in a seat."""

from typing import Literal

from msgspec import Struct

from fullring.game import PlayerId

UNANSWERED_TURNS = 3
"""This many in a row sit a player out (C7)."""


class Seat(Struct, omit_defaults=True):
    player: PlayerId
    nickname: str
    stack: int
    """Changes only between hands, so giving up a hand gives every chip back (C15)."""
    bank: int
    bot: bool = False
    online: bool = True
    auto_bank: bool = True
    hands: int = 0
    unanswered: int = 0
    away_since: int | None = None
    sit_out: Literal["next-hand", "next-big-blind"] | None = None
    leaving: bool = False

    @property
    def away(self) -> bool:
        return self.away_since is not None

    def go_away(self, now: int) -> None:
        self.sit_out = None
        if self.away_since is None:
            self.away_since = now

    def come_back(self) -> None:
        self.away_since, self.unanswered = None, 0

    def miss_turn(self, now: int) -> None:
        self.unanswered += 1
        if self.unanswered >= UNANSWERED_TURNS:
            self.go_away(now)
