"""A player in a seat."""

from typing import Literal

from msgspec import Struct

from fullring.game import PlayerId

UNANSWERED_TURNS = 3
"""This many in a row sit a player out (C7)."""

Absence = Literal["chosen", "timed-out", "no-chips"]


class Seat(Struct, omit_defaults=True):
    player: PlayerId
    nickname: str
    stack: int
    """Changes only between hands, so giving up a hand gives every chip back (C15)."""
    bank: int
    bot: bool = False
    arriving: bool = False
    """The seat is kept, unseen, while the wallet is asked."""
    offline_since: int | None = None
    auto_bank: bool = True
    hands: int = 0
    unanswered: int = 0
    away: Absence | None = None
    away_since: int | None = None
    sit_out: Literal["next-hand", "next-big-blind"] | None = None
    leaving: bool = False
    folded_ahead: bool = False
    """Has folded before their turn. No view shows it until the turn comes (C13)."""

    @property
    def online(self) -> bool:
        return self.offline_since is None

    def connect(self, online: bool, now: int) -> None:
        self.offline_since = None if online else now

    def go_away(self, why: Absence, now: int) -> None:
        if why == "chosen":
            self.sit_out, self.away = None, why
        self.away, self.away_since = self.away or why, self.away_since or now

    def come_back(self, why: Absence | None) -> None:
        """End an absence of this kind: a move answers a time-out, and new chips an empty stack."""
        if self.away == why:
            self.away = self.away_since = None

    def restart_absence(self, now: int) -> None:
        self.away_since, self.offline_since = self.away_since and now, self.offline_since and now

    def answer_turn(self) -> None:
        self.unanswered = 0
        self.come_back("timed-out")

    def miss_turn(self, now: int) -> None:
        self.unanswered += 1
        if self.unanswered >= UNANSWERED_TURNS:
            self.go_away("timed-out", now)
